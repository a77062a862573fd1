"""Gear against a scene's hidden enemies."""

from engine.protocol.codec import to_json
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from tests.support.gear import geared
from tests.support.scenes import HIT


def with_enemy(picture, cell, **terms):
    battle = geared(picture, gm="overseer", against_gm=True, **terms)
    battle.gm.commands("resume")
    battle.gm.commands("spawn", kit="rifleman", cell=cell)
    return battle


def test_an_enemy_whom_the_thrower_sees_on_turning_is_met_before_the_blast():
    battle = with_enemy("A . . .", "D1", facing={"A": "w"}, items={"A": {"grenade": 1}}, dice=HIT)

    battle.A.uses("grenade", "D1")
    battle.A.ends_turn()

    assert [cue.target for cue in battle.A.cues("harm")] == ["u2"]
    assert any("50 damage" in line for line in battle.public.log)


def test_a_mine_that_goes_off_unseen_stays_on_its_owners_map_until_the_gms_turn_ends():
    battle = with_enemy(
        "A . .", "C1", statuses={"A": {"blinded": 3}}, facing={"A": "w"}, items={"A": {"mine": 1}}
    )
    battle.A.uses("mine", "B1")
    battle.A.turns("w")
    battle.A.ends_turn()
    before = to_json(battle.A.view)

    for action in (Action("move", {"path": [(1, 0)]}), Action("end_turn")):
        battle.referee.act(GM, action, battle.now)
    assert to_json(battle.A.view) == before

    battle.referee.act(GM, Action("end_turn"), battle.now)
    assert battle.A.marked("trap") == set()
