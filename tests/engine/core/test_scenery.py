"""Scenes are remembered, and no viewer can tell."""

from unittest.mock import patch

from engine.core.scenery import scene_of
from tests.support.scenes import scene


def test_an_action_builds_each_viewers_scene_once_however_often_it_is_viewed():
    battle = scene("A . . B")
    rules, draw = battle.referee.rules, battle.A.order("switch")

    with patch.object(rules, "scene", wraps=rules.scene) as built:
        battle.referee.act(0, draw, now=0)
        battle.views()

    assert sorted(call.args[1] for call in built.call_args_list) == [-1, 0, 1]


def test_a_remembered_scene_does_not_follow_the_state_that_it_was_made_from():
    battle = scene("A . . B")
    rules, state = battle.referee.rules, battle.referee.state
    earlier, hp = state.model_copy(deep=True), state.fighters[0].hp
    scene_of(rules, state, 0)

    state.fighters[0].hp = 1

    assert scene_of(rules, state, 0).units[0].gauges["hp"].value == 1
    assert scene_of(rules, earlier, 0).known.me.hp == hp
