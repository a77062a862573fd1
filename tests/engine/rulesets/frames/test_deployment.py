"""The four stages of deployment, clause by clause."""

from random import Random

import pytest

from engine.board.grid import distance
from engine.rules.context import ActionContext
from engine.rulesets.frames import deployment
from engine.rulesets.frames.deployment import sensible_cell
from tests.support.rulesets.frames_scenes import PLAYERS, RULES, at, opened, refused

EVERYWHERE = {(x, y) for x in range(24) for y in range(24)}
BASES, SENTRIES = ["C3", "F3", "C7"], ["J3", "B9"]


def duel(*cells):
    """B's veterans defend against A's line company."""
    battle = opened("line", "veterans")
    for cell in cells:
        battle.does("place", cell=cell)
    return battle


def free(battle):
    return set(battle.position.field.cells(battle.position.free))


def away(cell, others):
    return min(distance(cell, at(other) if isinstance(other, str) else other) for other in others)


def by_a_barricade(battle, cell):
    return away(cell, battle.position.ground.strengths) == 1


def placed_in_turn(battle):
    turns = []
    while battle.position.placings:
        before, player = len(battle.position.bases), battle.asked[0]
        battle.does("place", cell=sensible_cell(battle.position))
        turns.append(player.lower() if len(battle.position.bases) > before else player)
    return "".join(turns)


def test_the_highest_starting_score_defends_and_deploys_first():
    battle = duel()

    assert battle.scores == [24, 49]
    assert battle.asked == ("B", "place")


def test_lots_pick_the_defender_among_equal_scores_and_are_shown_only_then():
    battles = [opened("line", "line", seed=seed) for seed in range(6)]

    for battle in battles:
        totals = [[sum(throw) for throw in lot] for lot in battle.position.lots]
        assert battle.asked[0] == PLAYERS[totals.index(max(totals))]
        assert len(battle.scene().lottery) == 2
    assert {battle.asked[0] for battle in battles} == {"A", "B"}
    assert duel().scene().lottery == []


def test_the_first_base_goes_anywhere():
    battle = duel()

    assert battle.cells("place") == free(battle)


def test_the_second_base_goes_2_to_7_from_the_first():
    battle = duel("C3")

    assert battle.cells("place") == {cell for cell in free(battle) if 2 <= away(cell, ["C3"]) <= 7}


def test_the_third_base_goes_2_to_7_from_any_that_is_placed():
    battle = duel("C3", "J3")

    assert {at("Q3"), at("C10"), at("D3")} <= battle.cells("place")
    with refused("refusal-bad-argument"):
        battle.does("place", cell="R3")


def test_the_perimeter_is_everything_within_7_of_any_of_the_defenders_bases():
    [zone] = duel(*BASES).scene().overlays

    assert zone.kind == "zone"
    assert {(x, y) for x, y in EVERYWHERE if zone.rows[y][x] == "1"} == {
        cell for cell in EVERYWHERE if away(cell, BASES) <= 7
    }


def test_the_defender_places_two_frames_inside_the_perimeter():
    battle = duel(*BASES)

    for cell in SENTRIES:
        assert battle.asked == ("B", "place")
        assert battle.cells("place") == {cell for cell in free(battle) if away(cell, BASES) <= 7}
        battle.does("place", cell=cell)

    assert battle.asked == ("A", "place")


def test_the_main_attackers_first_frame_is_unsheltered_and_as_near_to_a_defender_as_may_be():
    battle = duel(*BASES, *SENTRIES)

    assert battle.cells("place") == {
        cell
        for cell in free(battle)
        if away(cell, BASES) > 7 and away(cell, SENTRIES) == 7 and not by_a_barricade(battle, cell)
    }
    assert at("Q4") not in battle.cells("place")


def test_attackers_frames_stand_outside_the_perimeter_and_at_least_7_from_the_defenders():
    battle = duel(*BASES, *SENTRIES, "Q1")

    assert battle.cells("place") == {
        cell for cell in free(battle) if away(cell, BASES) > 7 and away(cell, SENTRIES) >= 7
    }
    assert at("Q4") in battle.cells("place")


def test_attackers_bases_go_anywhere_outside_the_perimeter():
    battle = duel(*BASES, *SENTRIES, "Q1", "R1", "S1", "T1", "U1")

    assert battle.cells("place") == {cell for cell in free(battle) if away(cell, BASES) > 7}


def test_the_defenders_last_frames_go_inside_the_perimeter_or_by_a_barricade_but_not_by_an_enemy_base():
    outposts = ["N3", "V20", "X24"]
    battle = duel(*BASES, *SENTRIES, "Q1", "R1", "S1", "T1", "U1", *outposts)

    assert battle.asked == ("B", "place")
    assert battle.cells("place") == {
        cell
        for cell in free(battle)
        if (away(cell, BASES) <= 7 or by_a_barricade(battle, cell)) and away(cell, outposts) > 1
    }


def test_the_lowest_score_goes_second_and_then_attackers_alternate_frames_first_and_bases_after():
    battle = opened("battery", "line", "veterans")

    assert battle.scores == [24, 18, 35]
    assert placed_in_turn(battle) == "cc" + "CC" + "B" + "BABABAA" + "baba" + "C"
    assert battle.asked == ("C", "pick")


def test_the_defender_may_not_leave_the_attackers_without_room():
    battle = duel((3, 5), (10, 12), (16, 5))
    with refused("refusal-bad-argument"):
        for cell in [(6, 19), (17, 17)]:
            battle.does("place", cell=cell)

    assert battle.asked == ("B", "place")


def test_a_player_may_say_which_frame_goes_next():
    battle = duel(*BASES)

    battle.does("place", cell="D3", frame="24")

    assert (battle.where("24"), battle["21"].post) == ("D3", None)


def test_one_tap_deploys_the_rest_each_piece_in_its_turn():
    battle = duel("C3")

    battle.does("deploy")
    assert (battle.asked, len(battle.position.fielded)) == (("A", "place"), 2)
    battle.does("deploy")

    assert (battle.asked, len(battle.position.fielded), battle.owners) == (("B", "pick"), 9, "bbbaaa")


def test_the_deployment_goes_on_without_a_defender_who_resigns():
    battle = opened("battery", "line", "veterans")
    battle.does("place", cell="C3")

    battle.resigns("C")

    assert placed_in_turn(battle) == "BBABABAAbaba"
    assert battle.owners[0] == "o"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("field", RULES.content.maps)
def test_deployment_never_reaches_a_dead_end_even_against_a_greedy_defender(field, players):
    rng = Random(players)
    for greed in (1, 4, 40):
        position = opened(*["swarm"] * players, on=field).position
        while position.placings:
            cells = list(position.field.cells(deployment.lawful_cells(position)))
            assert cells
            taken = [piece.cell for piece in [*position.bases, *position.fielded]] or [(0, 0), (29, 29)]
            cell = max(rng.choices(cells, k=greed), key=lambda cell: away(cell, taken))
            deployment.place(position, ActionContext(None, players), cell)
