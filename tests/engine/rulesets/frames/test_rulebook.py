"""The rulebook fits a chat message, and its figures are those that the engine plays by."""

import re

import pytest

from locales import LANGUAGES, Translator
from locales.speaker import Speaker
from tests.support.rulesets.frames_scenes import RULES, drawn

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def sections(language):
    return Translator(language).rulebook("frames").split("\n## ")


@in_every_language
def test_every_section_fits_a_message_and_the_published_game_is_credited(language):
    assert max(map(len, sections(language))) < 3000
    assert "Mobile Frame Zero: Rapid Attack" in sections(language)[1]


@in_every_language
def test_the_ready_companies_are_listed_as_they_are(language):
    for number, card in enumerate(Speaker(language).json(RULES.catalogue)["kits"], 1):
        frames = ", ".join(item["name"] for item in card["items"])
        assert f"**{number}. {card['name']}:** {frames}." in sections(language)[2]


@in_every_language
def test_the_worked_cascade_is_what_the_engine_does(language):
    [example] = [section for section in sections(language) if "6 − 3" in section]
    battle = drawn(
        "11 . . . 21 . . 2 31",
        systems={
            "11": "defence movement spotting direct",
            "21": "defence movement direct direct",
            "31": "defence direct",
        },
    )

    battle.attacks("11", "21", [1, 1, 3, 4, 6, 1, 4])
    battle.does("stay")
    battle.attacks("21", "31", [2, 1, 3, 2, 4, 3, 7, 5, 2, 1])
    battle.does("lose", system="movement")
    battle.does("stay")
    battle.attacks("31", "21", [1, 1, 2, 3, 2, 6, 5, 5, 4, 1])
    assert (battle.systems("31"), battle.position.ground.strengths) == ("", {})
    battle.does("stay", [6, 3, 2, 2])

    attacks = [event for event in battle.events if event.line and event.line.sums]
    assert len(attacks) == 3
    for event in attacks:
        [working], faces = event.line.sums, ", ".join(str(die.value) for die in event.line.dice)
        terms = " + ".join(str(term.value) for term in working.terms).replace("+ -", "− ")
        assert re.search(rf"{re.escape(terms)} = {working.total}\D+{faces}\D+{event.cue.amount} ", example)
    assert all(battle.say(frame.name, language) in example for frame in battle.position.frames)
