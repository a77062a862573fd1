"""The rulebook fits a chat message, and its figures are those that the engine plays by."""

import re

import pytest
from markdown_it import MarkdownIt

from locales import LANGUAGES, Translator
from locales.speaker import Speaker
from tests.support.rulesets.energy_scenes import ENERGY, scene

NUMBERS = ENERGY.content.numbers


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Translator(request.param)


def sections(words):
    return words.rulebook("energy").split("\n## ")[1:]


def figures(text):
    return [int(figure) for figure in re.findall(r"\d+", text)]


def line_with(words, bold):
    [line] = [line for line in words.rulebook("energy").splitlines() if f"**{bold}**" in line]
    return line


def test_it_uses_only_markup_that_a_chat_can_show(words):
    blocks = MarkdownIt().enable("table").parse(words.rulebook("energy"))
    tokens = [*blocks, *(child for block in blocks for child in block.children or [])]

    assert {token.tag for token in tokens} <= {"h1", "h2", "p", "ul", "li", "strong", "em", ""}
    assert max(map(len, sections(words))) < 3000


def test_it_lists_every_kit_as_the_content_has_it(words):
    speak = Speaker(words.language)
    for number, card in enumerate(ENERGY.catalogue.kits, 1):
        line, kit = line_with(words, f"{number}. {speak(card.name)}."), ENERGY.content.kits[card.id]

        assert figures(line)[1:] == [
            figure for figure in (NUMBERS.allowance(kit.level), kit.medicines) if figure
        ]
        assert all(speak(item.name).lower() in line.lower() for item in card.items)


def test_it_prices_every_action_under_the_name_on_its_button(words):
    def priced(action):
        return figures(line_with(words, words.say(f"energy-action-{action}")))

    for action, deed in (NUMBERS.attacks | NUMBERS.remedies).items():
        prices = [price for price in (deed.tp, deed.energy) if price]
        assert priced(action) == [*prices, *sorted({deed.least, deed.most})]
    for action, dodge in NUMBERS.dodges.items():
        assert priced(action) == [dodge.tp, dodge.energy, dodge.needs, round(100 * dodge.odds)]


def test_its_other_figures_are_the_engines(words):
    _, gauges, characters, _, _, fainting, _, _, end, gm = map(figures, sections(words))
    it = NUMBERS

    assert gauges == [it.health, it.energy, it.turn_points, 1, it.turn_points_a_level, it.first_leftover]
    assert characters[:2] == [it.armour, it.heavy_armour_drain]
    assert fainting == [
        *(it.tired, it.exhausted, 0, it.rest, it.healing_turns),
        *(it.critical, it.critical_rises_from, it.critical_rises_by, it.grave_wound),
    ]
    assert end == [2, 8, it.last_round, it.time_outs]
    assert gm == [it.mishap]


def test_its_worked_round_plays_out_as_it_says(words):
    fails, works, damage = 2, 5, [13, 10, 15, 11]
    first, second, third, fourth = (figure - 9 for figure in damage)
    dice = [fails, first, second, third, works, fourth]
    battle = scene("A . B", kits={"A": "duellist", "B": "knight"}, tp={"B": 5}, dice=dice)
    anna, boris = battle.A, battle.B
    told = [anna.tp]

    anna.does("move B1")
    told += [anna.tp, anna.energy]
    anna.does("weapon_attack B")
    told += [boris.tp]
    boris.does("dodge")
    told += [100 - boris.energy, fails, damage[0], 100 - boris.hp]
    anna.does("weapon_attack B; weapon_attack B; end_turn")
    told += [*damage[1:3], boris.hp, anna.energy, anna.tp, anna.tp // 5, 95 - boris.energy, works]
    for answer in ("dodge", "take_hit"):
        boris.does("weapon_attack A")
        anna.does(answer)
    boris.does("energy_magic; end_turn")
    told += [damage[3], anna.hp, anna.energy, boris.energy, boris.tp]

    assert figures(sections(words)[6]) == told
