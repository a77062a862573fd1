"""What the computer player does, on scenes small enough to have a right answer."""

from random import Random

import pytest

from engine.board.grid import cell_label
from engine.board.paths import within_reach
from engine.board.sight import is_clear
from engine.protocol.prompt import checked
from engine.rules.computer import LEVELS
from engine.rules.content_overlay import extended
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rulesets.arena.computer.anticipation import search_by
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.spreading import spread_by_step
from tests.support.arena_computer import (
    ARENA,
    Steady,
    decision,
    every_level,
    knowledge_of,
    plays_turn,
    suspected,
)
from tests.support.scenes import BODY, HIT, MISS, assert_sound, mastered, scene


@every_level
def test_it_draws_before_anything_else(level):
    assert decision(scene("A . # B", unarmed="A", in_round=1), level).action == "draw"


@every_level
def test_it_fires_at_an_enemy_in_sight(level):
    assert decision(scene("A . . . . B"), level).action == "aimed_shot"


def test_easy_fires_fewer_and_worse_shots():
    corridor = "A . . . . B"

    assert plays_turn(scene(corridor, dice=MISS * 3), "normal", 0.3).count("aimed_shot") == 3
    assert plays_turn(scene(corridor, dice=MISS * 3), "easy").count("aimed_shot") == 2
    assert decision(scene(corridor), "easy", 0.3).action == "snap_shot"


@pytest.mark.parametrize("kit", ARENA.content.kits)
def test_it_draws_in_the_truce_whatever_its_kit(kit):
    assert decision(scene("A . # B", kits={"A": kit}, unarmed="A", in_round=1)).action == "draw"


def test_a_sniper_reloads_between_shots_and_for_the_next_turn():
    battle = scene("A . . . + B", kits={"A": "sniper"}, dice=MISS * 2)

    assert plays_turn(battle) == ["aimed_shot", "reload", "aimed_shot", "reload"]


def test_a_stalker_closes_in_with_the_knife():
    battle = scene("A . B", kits={"A": "stalker"}, dice=MISS * 4)

    assert plays_turn(battle)[:5] == ["move", *["knife"] * 4]


@every_level
def test_it_searches_round_a_corner_and_keeps_enough_to_fire(level):
    battle = scene(
        """
        A . . .
        # # # .
        . B . .
        """,
        dice=None,
    )

    assert "aimed_shot" in plays_turn(battle, level)


def test_it_looks_behind_itself():
    assert "aimed_shot" in plays_turn(scene("B . . . A .", dice=None))


def test_it_does_not_suspect_what_it_has_just_looked_at():
    battle = scene(". . A . . # B")

    battle.A.turns("w")

    assert suspected(battle)[1] == {"G1"}


def test_it_goes_on_to_ground_that_it_did_not_search_last_turn():
    battle = scene("""
        . . . . A . . . . # B
        # # # # . # # # # # .
        # # # # . . . . . . .
    """)
    battle.A.turns("w")
    battle.A.turns("n")
    battle.passes(2)

    assert not suspected(battle)[0] & {"A1", "B1", "G1", "H1"}
    assert {"A1", "H1"} <= suspected(battle, "easy")[0]


def test_it_hunts_where_it_lost_sight_of_the_enemy():
    battle = scene(
        """
        . . . . . . . . . . .
        . # # # # . # # # # .
        . . . . . A . . . . B
        """,
        turn="B",
        dice=None,
    )
    battle.B.moves("K2", "K1")
    battle.B.ends_turn()

    assert suspected(battle)[0] == {"K2", "K1", "J1", "I1"}
    assert "aimed_shot" in plays_turn(battle)


def test_it_works_out_where_a_shot_came_from():
    battle = scene(
        """
        . . . . . . .
        # # # # # # .
        B . . . A . .
        """,
        turn="B",
        dice=MISS,
    )
    battle.B.aims_at("A")
    battle.B.ends_turn()

    assert suspected(battle)[0] == {"A3", "B3", "C3", "D3"}


def test_it_steps_out_of_the_line_of_fire_after_shooting():
    picture = """
        . . . # . . . . . . . .
        . # . # . . . . . . . .
        . # A . . . . . . . . B
    """
    wary, careless = (scene(picture, facing={"B": "w"}, dice=MISS * 3) for _ in range(2))

    assert "aimed_shot" in plays_turn(wary)
    plays_turn(careless, "easy")

    assert not is_clear(wary.referee.state.field, wary.A.me.cell, wary.B.me.cell)
    assert is_clear(careless.referee.state.field, careless.A.me.cell, careless.B.me.cell)


def test_hard_searches_no_further_than_leaves_it_enough_to_fire_and_get_away():
    picture = "A . . . . . . .\n# # # # # # # .\n# # # # # # # B"

    assert "aimed_shot" in plays_turn(scene(picture, dice=None), "normal")
    assert "aimed_shot" not in plays_turn(scene(picture, dice=None))


def test_hard_expects_a_search_to_begin_where_it_was_last_seen():
    battle = scene(". . . . . . . .\n. # # # # # # .\nA . . . . . . B", facing={"B": "w"})
    known = knowledge_of(battle, "A")

    glimpses = search_by(known, 1, Steady())

    def left_on_seeing(label):
        return next(ap for _, sight, ap in glimpses if known.field.covers(sight, battle.cells[label]))

    assert left_on_seeing("A3") == 12 > left_on_seeing("B1") >= 4


def test_it_stops_hiding_from_an_enemy_whom_it_has_all_but_killed():
    def fear_after(dice):
        battle = scene("A . . . B", kits={"A": "breacher", "B": "gunner"}, facing={"B": "w"}, dice=dice * 2)
        battle.A.aims_at("B")
        battle.A.aims_at("B")
        assessment = Assessment(knowledge_of(battle, "A"), DIFFICULTIES["hard"], Steady())
        return assessment.risk_at(assessment.here)

    assert fear_after(HIT + BODY) < fear_after(MISS) / 3


def test_it_sets_an_ambush_towards_the_way_in():
    battle = scene("# . A . . . . . # B\n# # # # # # # . . .", facing={"A": "w"})

    action = decision(battle, chance=0)

    assert action.action == "freeze"
    assert "e" in action.args["facing"]


def test_badly_hurt_it_waits_in_ambush_where_a_sound_fighter_would_search():
    picture = "A . . # B\n# # . . ."

    assert decision(scene(picture, hp={"A": 30}), chance=0.5).action == "freeze"
    assert decision(scene(picture), chance=0.5).action == "move"


def test_it_goes_round_the_cone_of_an_enemy_who_may_be_in_ambush():
    picture = """
        # # . . . . C
        # # . # # # .
        . . A # . . B
        # # . # # # .
        # # . . . . .
    """

    def first_walk(facing):
        battle = scene(picture, teams="AC B", facing={"B": facing, "C": "s"})
        return {cell_label(cell, "latin") for cell in decision(battle).args["path"]}

    assert "C4" in first_walk("n")
    assert "C2" in first_walk("s")


@every_level
def test_it_leaves_the_ring(level):
    battle = scene("A.......\n" + "........\n" * 5 + "......##\n......#B", in_round=11)

    plays_turn(battle, level)

    assert battle.A.damage_taken == 0


def test_it_takes_a_better_gun_from_the_fallen_and_keeps_it():
    battle = scene("A . B . # C", kits={"A": "scout", "B": "gunner"}, hp={"B": 5}, dice=HIT + BODY)
    battle.A.aims_at("B")

    assert plays_turn(battle).count("pick_up") == 1
    assert battle.A.in_hand[0] == "machine_gun"


def test_it_goes_for_an_enemy_whom_only_a_teammate_sees():
    battle = scene("A . . .\n# # # .\nC . B .", teams="AC B", dice=None)

    assert plays_turn(battle)[:2] == ["move", "aimed_shot"]


def test_of_two_targets_it_finishes_the_one_that_it_has_hurt():
    battle = scene("A . . B\n. . . C", kits={"A": "gunner"}, dice=HIT + BODY + HIT + BODY)
    battle.A.aims_at("C")
    battle.A.aims_at("C")

    assert decision(battle).args == {"target": "u3"}


def test_it_plays_a_fighter_whom_the_gm_has_brought_in():
    battle = mastered("A . . . . .", against_gm=True, dice=None)
    battle.gm.commands("spawn", kit="gunner", cell="F1")
    battle.gm.commands("resume")
    battle.A.ends_turn()

    assert "aimed_shot" in plays_turn(battle)


def test_its_quick_reckoning_of_distance_agrees_with_the_rules():
    for arena in ARENA.content.maps.values():
        field = arena.field
        for start in arena.starts:
            assert spread_by_step(field, field.bit(start), 9)[-1] == within_reach(
                field, start, 9
            ) | field.bit(start)


@pytest.mark.parametrize(
    ("numbers", "sides"),
    [
        ({}, range(5)),
        ({}, [0, 1] * 2),
        ({"action_points": 2, "ring_round": 2}, range(3)),
        ({"costs": {"aimed_shot": 1, "snap_shot": 9, "reload": 1, "switch": 1, "turn": 13}}, range(3)),
    ],
)
def test_it_plays_any_table_to_the_end_by_any_numbers(numbers, sides):
    rules, rng = extended(ARENA, {"numbers": numbers}), Random(3)
    kits = rules.catalogue.kits
    entrants = [Entrant(kit=kits[seat % len(kits)].id, side=side) for seat, side in enumerate(sides)]
    context = ActionContext(SeededDice(seed="03", salt=""), len(entrants))
    state = rules.start(Setup(map="yard", entrants=entrants, house_rules={}), context)

    while not state.over:
        seat = state.turn.seat
        view = rules.scene(state, seat)
        rules.act(
            state,
            seat,
            checked(rules.decide(rules.knowledge(state, seat), LEVELS[seat % 3], rng), view.prompt.options),
            context,
        )
        assert_sound(state)
