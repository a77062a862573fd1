"""The rulebook fits a chat message, and its figures are those that the engine plays by."""

import re

import pytest

from engine.rulesets.rollkeep.cards import TRAITS
from engine.rulesets.rollkeep.fighter import GUARDS, TRICKS
from locales import LANGUAGES, Translator
from tests.support.rulesets.rollkeep_scenes import RULES, fight

KITS = RULES.content.kits


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Translator(request.param)


def sections(words):
    return words.rulebook("rollkeep").split("\n## ")[1:]


def test_each_section_fits_a_message_and_has_no_table(words):
    assert max(map(len, sections(words))) < 3000
    assert "|" not in words.rulebook("rollkeep")


def test_the_heroes_are_listed_as_they_are_played(words):
    for number, (name, kit) in enumerate(KITS.items(), 1):
        traits = ", ".join(str(kit.rank(trait)) for trait in TRAITS)
        known = [skill for skill in ("attack", *GUARDS, *TRICKS) if kit.rank(skill)]
        skills = ", ".join(f"{words.say(f'rollkeep-skill-{skill}')} {kit.rank(skill)}" for skill in known)
        title, weapon = words.say(f"rollkeep-kit-{name}"), words.say(f"rollkeep-weapon-{kit.weapon}")

        assert f"**{number}. {title}.** {traits}. {weapon}. {skills}." in words.rulebook("rollkeep")


def test_the_worked_round_is_what_the_engine_makes_of_its_dice(words):
    [worked] = [section for section in sections(words) if "27" in section]
    throws = re.findall(r"(?:\d[kк]\d|10): ([^.]+)\.", worked)
    dice = [int(digits) for digits in re.findall(r"\d+", re.sub("a ten|десятка", "10", " ".join(throws)))]
    battle = fight(A=dict(KITS["fencer"]), B=dict(KITS["maestro"]) | {"tn": 27}, defended=False, dice=dice)

    battle.A.does("parry")
    odds = round(100 * battle.A.option("attack").odds)
    battle.A.does("beat", "B", dice=3)
    battle.A.tries("strike", "B")
    battle.B.does("parry")
    battle.B.does("attack", "A")

    labels, (parry, beat, *rest, answer, riposte) = zip(*battle.public.sums, strict=True)
    played = [parry, odds, beat, int(labels[2].split()[-1]), *rest, battle.B.health, answer, riposte]
    assert [int(digits) for digits in re.findall(r"\*\*(\d+)%?\*\*", worked)] == played
    assert battle.dice.left == []
