"""Building a company."""

from random import Random

import pytest

from engine.protocol.prompt import Action, checked
from engine.rules.kit_builder import LONGEST_CODE
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.rulesets.frames_scenes import RULES, opened, refused

HANGAR = RULES.kit_builder


def built(kit, *changes):
    draft = HANGAR.draft(kit)
    for name, *args in (change.split() for change in changes):
        action = Action(
            action=name, args={"frame" if name == "choose" else "system": value for value in args}
        )
        draft = HANGAR.rework(draft, checked(action, HANGAR.builder(draft, 2).options))
    return draft


def test_a_built_company_takes_the_field_as_it_was_built():
    draft = built("veterans", "choose 3", "strip spotting", "fit movement", "promote", "add")

    battle = opened(HANGAR.code(draft), "line")

    assert battle.systems("13") == battle.systems("15") == "defence movement artillery artillery"
    assert battle.say(battle["13"].name) == "Mortar 13"
    assert battle.say(battle.position.companies[0].kit) == "Own company"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_bench_shows_the_starting_scores_that_a_battle_then_gives(players):
    draft = built("fist", "strip melee")
    rows = HANGAR.builder(draft, players).slates[-1].rows

    for kit, row in zip(RULES.content.kits, rows, strict=True):
        scores = opened(HANGAR.code(draft), *[kit] * (players - 1)).scores
        assert [row.value, row.note.args["score"]] == scores[:2]


def test_the_bench_shows_the_lowest_and_the_highest_score_that_any_rival_could_leave():
    [line] = HANGAR.builder(HANGAR.draft("veterans"), 2).detail

    assert line.text.args["low"] == opened("veterans", "0.0.0.0").scores[0] == 28
    assert line.text.args["high"] == opened("veterans", "line").scores[0] == 49


def test_no_change_makes_a_company_illegal():
    with refused("frames-refusal-full"):
        built("veterans", "fit melee")
    with refused("refusal-bad-argument"):
        built("veterans", "strip direct", "fit defence")
    with refused("frames-flaw-frames"):
        built("veterans", "scrap")
    with refused("frames-flaw-frames"):
        built("swarm", "add")


def test_any_run_of_taps_gives_a_code_that_has_a_card_and_reopens_as_itself():
    rng, draft = Random(1), HANGAR.draft(None)
    for step in range(60):
        builder = HANGAR.builder(draft, 3)
        taps = [
            Action(action=tap.action, args=tap.args)
            for slate in builder.slates
            for row in slate.rows
            for tap in row.taps
        ]
        taps += [
            Action(action=option.action) for option in builder.options if option.enabled and not option.params
        ]
        draft = HANGAR.rework(draft, checked(rng.choice(taps), builder.options))
        code = HANGAR.code(draft)

        assert len(taps) <= 40
        assert len(code) <= LONGEST_CODE
        assert HANGAR.card(code).id == HANGAR.code(HANGAR.draft(code)) == code
        assert step % 20 or all(Speaker(language).json(builder) for language in LANGUAGES)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "line",
        "d.d.d",
        "d.d.d.d.d.d.d",
        "ddd.d.d.d",
        "dmsfa.d.d.d",
        "fd.d.d.d",
        "x.d.d.d",
        "d..d.d",
        "d.d.d.d\n",
    ],
)
def test_an_illegal_code_has_no_card(code):
    assert HANGAR.card(code) is None
