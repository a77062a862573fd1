"""Scenes are remembered, and no viewer can tell."""

from unittest.mock import patch

from engine.battle.referee import Referee
from engine.battle.scene_cache import scene_cache_of
from tests.support.scenes import scene


def test_an_action_builds_each_viewers_scene_once_however_often_it_is_viewed():
    battle = scene("A . . B")
    rules, draw = battle.referee.rules, battle.A.order("switch")

    with patch.object(rules, "scene", wraps=rules.scene) as built:
        battle.referee.act(0, draw, now=0)
        battle.views()
        Referee(rules, battle.referee.battle).view(0)

    assert sorted(call.args[1] for call in built.call_args_list) == [-1, 0, 1]


def test_a_remembered_scene_does_not_follow_the_state_that_it_was_made_from():
    battle = scene("A . . B")
    referee, hp = battle.referee, battle.referee.state.fighters[0].hp
    earlier = referee.state.model_dump_json()
    referee.view(0)

    referee.state.fighters[0].hp = 1

    assert referee.view(0).units[0].gauges["hp"].value == 1
    assert scene_cache_of(referee.rules, earlier).seen_by(0).known.me.hp == hp
