"""The rulebook fits a chat message, and its figures are those that the engine plays by."""

import re

import pytest

from locales import LANGUAGES, Translator
from tests.support.rulesets.stack_melees import SHIPPED, melee


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Translator(request.param)


def figures(text):
    return [float(figure.replace(",", ".")) for figure in re.findall(r"\d+(?:[.,]\d)?", text)]


def line_with(words, text):
    [line] = [line for line in words.rulebook("stack").splitlines() if text in line]
    return line


def test_each_section_fits_a_message(words):
    assert max(map(len, words.rulebook("stack").split("\n## "))) < 3000


def test_the_kits_are_the_shipped_ones(words):
    for number, (name, kit) in enumerate(SHIPPED.kits.items(), 1):
        skills = [kit.attack, kit.dodge, kit.block, kit.reaction, kit.wits]
        line = line_with(words, f"**{number}. {words.say(f'stack-kit-{name}')}.**")

        assert figures(line) == [number, *skills, kit.armour, SHIPPED.weapons[kit.weapon].multiplier]


def test_the_prices_are_the_shipped_ones(words):
    for effect, price in SHIPPED.numbers.prices:
        assert figures(line_with(words, f"**{words.say(f'stack-action-{effect}')}**"))[0] == price


def test_the_worked_round_is_what_the_engine_plays(words):
    battle = melee(A="spearman", B="knight")

    battle.A.attacks("B", 14, stance=4)
    battle.B.does("block", 7)
    (annas, her_total), (his, his_total), (shifts, margin) = battle.public.working
    whole_blow = battle.A.option("damage").label.args["damage"]
    battle.A.spends_on("knockdown")

    [told] = [section for section in words.rulebook("stack").split("\n## ") if " = 16" in section]
    assert figures(told) == [
        *(4, 14, 2, 7),
        *(14, *map(abs, annas.values()), her_total, 7, *his.values(), his_total),
        *(*map(abs, shifts.values()), margin),
        *(margin, 3, 2, whole_blow, 3, margin - 3, 3, 2, 30 - battle.B.hp),
        *(battle.B.hp, 3),
    ]
