"""The parts of a scene that an action leaves alone are the same objects, and nothing else is shared."""

import pytest

from engine.protocol.codec import deep_copy
from engine.rulesets.arena.actions.weapons import Reload
from engine.rulesets.arena.decisions import Decision
from tests.support.scenes import scene


def scene_of_first_seat(battle):
    return battle.referee.rules.scene(deep_copy(battle.referee.state), 0)


def options_of(seen):
    return {option.action: option for option in seen.prompt.options}


def test_what_a_step_does_not_change_is_not_made_again():
    battle = scene("A . . # B . C", teams="AC B")
    battle.A.turns("e")
    before = scene_of_first_seat(battle)

    battle.A.moves("B1")
    after = scene_of_first_seat(battle)

    old, new = options_of(before), options_of(after)
    assert [action for action in old if old[action] is not new[action]] == [
        "move",
        "look_around",
        "freeze",
        "end_turn",
    ]
    assert [unit.seat for unit in after.units if unit is not before.units[unit.seat]] == [0]
    assert after.units[0].items is before.units[0].items
    assert after.order is before.order
    assert after.lottery is before.lottery


def test_an_option_cannot_read_a_fact_that_it_is_not_cached_by():
    class Careless(Reload):
        reads = ("armed", "half_empty")

    battle = scene("A # B")
    known = battle.referee.rules.knowledge(battle.referee.state, 0)

    with pytest.raises(AttributeError, match="full"):
        Careless("reload").offered(Decision(known))
