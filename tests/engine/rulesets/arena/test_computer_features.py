"""The computer player with bursts, ranges and noise, among doors and hazards, and after an objective."""

from random import Random

import pytest

from engine.protocol.prompt import checked
from engine.rules.computer import LEVELS
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from tests.support.arena_computer import ARENA, decision, every_level, plays_turn, suspected
from tests.support.gear import FIELD, geared
from tests.support.scenes import MISS, assert_sound

GUNS = {
    "weapons": {
        "hose": {"name": "Hose", "damage": 40, "magazine": 12, "head": False, "burst": 4},
        "stub": {"name": "Stub", "damage": 100, "magazine": 4, "range": 2},
    }
}


def test_it_fires_bursts_when_they_do_more_harm():
    battle = geared("A . . . + B", own=GUNS, guns={"A": "hose"}, dice=MISS * 8)

    assert plays_turn(battle, "normal")[:2] == ["burst", "burst"]


@every_level
def test_it_closes_to_its_guns_range(level):
    battle = geared("A . . . + B", own=GUNS, guns={"A": "stub"}, dice=MISS * 3)

    assert plays_turn(battle, level)[:2] == ["move", "aimed_shot"]


def test_it_switches_to_a_gun_that_reaches_when_it_cannot_close():
    battle = geared("A + . . . B", own=GUNS, guns={"A": "stub"}, dice=MISS * 3)

    assert plays_turn(battle, "normal")[:2] == ["switch", "aimed_shot"]


def test_it_looks_where_a_shot_at_somebody_else_was_heard():
    def suspects(noise):
        battle = geared(". . . # A # B . C", own={"noise": noise}, turn="B", dice=MISS)
        battle.B.aims_at("C")
        battle.passes(2)
        return suspected(battle)[0]

    assert suspects(noise=True) == {"G1", "H1", "I1"} < suspects(noise=False)


@every_level
def test_it_opens_a_door_to_look_behind_it(level):
    assert plays_turn(geared("A . | . B", dice=None), level)[:3] == ["move", "open_door", "aimed_shot"]


def test_it_goes_through_two_doors_to_the_objective():
    battle = geared("A | . | . . * # B", goal="hold")

    assert plays_turn(battle).count("open_door") == 2
    assert battle.A.cell in ("F1", "G1")


@every_level
def test_it_goes_round_a_hazard(level):
    battle = geared("A ! . . * # B\n. ! . # # # #\n. . . # # # #", goal="hold")

    plays_turn(battle, level)

    assert (battle.A.cell in ("D1", "E1"), battle.A.damage_taken) == (True, 0)


def test_it_goes_round_a_mine_only_if_it_knows_of_it():
    def damage(detects):
        picture = "A . ^ . . * # B\n# . # . # # # #\n# . . . # # # #"
        battle = geared(picture, goal="hold", items={"A": {"detector": 1} if detects else {}}, dice=None)
        if detects:
            battle.A.uses("detector")
        plays_turn(battle, "normal")
        return battle.A.damage_taken

    assert damage(detects=True) == 0 < damage(detects=False)


def test_it_crosses_a_hazard_that_cannot_be_gone_round_unless_that_would_kill_it():
    def cell_after(hp):
        battle = geared("A ! . * # B", goal="hold", hp={"A": hp})
        plays_turn(battle)
        return battle.A.cell

    assert cell_after(140) in ("C1", "D1")
    assert cell_after(20) == "A1"


@every_level
def test_it_holds_the_objective_until_it_has_won(level):
    battle = geared("A . . . . * . . . . . . # B", goal="hold")

    for _ in range(3):
        plays_turn(battle, level)
        battle.B.ends_turn()

    assert battle.referee.state.victor == 0


def test_a_hider_leaves_the_objective_alone_but_fires_at_whoever_it_sees():
    battle = geared("A . . . . * . . . . . . # B", goal="hold")

    plays_turn(battle, "hider")

    assert battle.A.cell == "A1"
    assert "aimed_shot" in plays_turn(geared("A . B", dice=None), "hider")


@every_level
def test_it_waits_for_the_artefact_and_carries_it_out(level):
    battle = geared("> . . . . . . . * . . A # B", goal="extract", in_round=2)

    turns = []
    while not battle.referee.state.over and len(turns) < 4:
        turns.append(plays_turn(battle, level))
        if battle.turn:
            battle.B.ends_turn()

    assert turns[1][-1] == "take_artefact"
    assert battle.referee.state.victor == 0


def test_a_bearer_who_can_get_out_does_not_stop_to_fight():
    battle = geared("> . . A . . B", goal=None)
    battle.referee.state.fighters[0].bearer = True

    assert decision(battle).args["path"][-1] == battle.cells["A1"]


@pytest.mark.parametrize(
    ("ground", "goal", "sides"),
    [("building", "extract", range(4)), ("marsh", "hold", [0, 1] * 3), ("depot", "last_standing", range(6))],
)
def test_it_plays_the_field_set_to_a_win(ground, goal, sides):
    kits, rng = [*ARENA.kit_sets["field"]["kits"]], Random(3)
    entrants = [Entrant(kit=kits[seat], side=side) for seat, side in enumerate(sides)]
    context = ActionContext(SeededDice(seed="03", salt=""), len(entrants))
    state = FIELD.start(Setup(map=ground, entrants=entrants, house_rules={"goal": goal}), context)

    while not state.over:
        seat = state.turn.seat
        answer = FIELD.decide(FIELD.knowledge(state, seat), LEVELS[seat % 3], rng)
        FIELD.act(state, seat, checked(answer, FIELD.scene(state, seat).prompt.options), context)
        assert_sound(state)

    assert FIELD.outcome(state).winners
