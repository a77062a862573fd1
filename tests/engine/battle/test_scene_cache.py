"""Scenes are remembered, and no viewer can tell."""

from unittest.mock import patch

from engine.battle.referee import Referee
from tests.support.scenes import scene


def test_an_action_builds_a_scene_once_and_only_for_those_whose_knowledge_changed():
    battle = scene("A . . B", facing={"B": "e"})
    rules, switch = battle.referee.rules, battle.A.order("switch")

    with patch.object(rules, "describe", wraps=rules.describe) as built:
        battle.referee.act(0, switch, now=0)
        battle.views()
        Referee(rules, battle.referee.battle).view(0)

    assert sorted(call.args[0].viewer for call in built.call_args_list) == [0]


def test_a_remembered_scene_does_not_follow_the_state_that_it_was_made_from():
    battle = scene("A . . B")
    referee, hp = battle.referee, battle.referee.state.fighters[0].hp
    earlier = referee.scenes()
    referee.view(0)

    referee.state.fighters[0].hp = 1

    assert referee.view(0).units[0].gauges["hp"].value == 1
    assert earlier.known_to(0).me.hp == hp
