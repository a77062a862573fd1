"""A plan is played out over what its author knows, and nothing is changed."""

import pytest

from engine.protocol.prompt import Action
from tests.support.scenes import MISS, scene

ROOM = """
    A . . . B
    . # # # .
    . . . . .
"""


def test_a_preview_gives_the_path_the_costs_and_the_cone_that_playing_it_does():
    battle = scene(ROOM, unarmed="A", dice=MISS)
    A = battle.A
    plan = [A.order("draw"), A.order("move", "B1"), A.order("snap_shot", target="B"), A.order("move", "A3")]
    before = battle.views()

    preview = A.previews(*plan)

    assert battle.views() == before
    assert (preview.costs, preview.refusal) == ([2, 1, 3, 2], None)
    assert list(map(battle.label, preview.path)) == ["B1", "A2", "A3"]
    for action in plan:
        battle.referee.act(0, action, now=0)
    assert (preview.left, preview.facing) == (A.ap, A.facing)
    assert battle.marked(preview.overlays[0].rows) == A.overlay("cone")


@pytest.mark.parametrize(
    ("actions", "costs", "reason"),
    [
        (["snap_shot", "snap_shot"], [3], "empty"),
        (["snap_shot", "reload", "snap_shot", "reload", "snap_shot"], [3, 2, 3, 2], "no-ap"),
        (["snap_shot", "switch", "snap_shot", "knife"], [3, 2, 3], "not-adjacent"),
        (["switch", "freeze"], [2], "whole-turn"),
        (["look_around", "switch"], [12], "turn-over"),
        (["end_turn", "end_turn"], [0], "turn-over"),
    ],
)
def test_a_preview_stops_at_the_first_refusal(actions, costs, reason):
    A = scene(ROOM, kits={"A": "sniper"}).A

    preview = A.previews(
        *(A.order(name, target="B" if name in ("snap_shot", "knife") else None) for name in actions)
    )

    assert (preview.costs, preview.refusal.key) == (costs, f"arena-refusal-{reason}")


def test_ending_a_turn_that_has_ended_by_itself_is_no_mistake():
    A = scene(ROOM).A

    assert A.previews(A.order("freeze"), A.order("end_turn")).refusal is None


def test_a_plan_may_pick_a_gun_up_and_fire_it():
    battle = scene("A C . B", unarmed="A")
    battle.C.resigns()
    A = battle.A

    preview = A.previews(A.order("move", "B1"), A.order("pick_up"), A.order("aimed_shot", target="B"))

    assert (preview.costs, preview.refusal) == ([1, 2, 4], None)
    assert A.drops == [("B1", "arena-weapon-rifle")]


@pytest.mark.parametrize("junk", [None, 7, "u0", "u", "north", [], [[]], [[1]], [1.5, 0], {"a": 1}, [[9, 9]]])
def test_rubbish_in_any_argument_of_a_later_action_is_refused_and_never_raises(junk):
    A = scene(ROOM).A

    for action, name in [("move", "path"), ("snap_shot", "target"), ("turn", "facing"), ("switch", "weapon")]:
        preview = A.previews(A.order("move", "B1"), Action(action=action, args={name: junk}))

        assert preview.costs == [1]
        assert preview.refusal is not None


def test_only_the_mover_gets_a_preview():
    battle = scene(ROOM)

    for viewer in (1, -1):
        assert (
            battle.referee.preview(viewer, [Action(action="end_turn")]).refusal.key == "refusal-not-your-turn"
        )
