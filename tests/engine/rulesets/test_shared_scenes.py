"""What an action leaves alone, or what viewers see alike, is made once."""

from random import Random

import pytest

from engine.protocol.events import PUBLIC
from engine.rulesets import RULESETS
from tests.support.playing import begin, next_move, random_setup

pytestmark = pytest.mark.parametrize("ruleset", ["rollkeep", "stack", "frames"])


def battle_of(ruleset, rng):
    rules = RULESETS[ruleset]
    return begin(rules, random_setup(rules, rng, 4, on="duel" if ruleset == "rollkeep" else None), rng)


def test_a_player_and_a_spectator_share_the_order_and_the_tracks(ruleset):
    scenes = battle_of(ruleset, Random(1)).scenes()

    assert scenes.seen_by(0).order is scenes.seen_by(PUBLIC).order
    assert scenes.seen_by(0).tracks is scenes.seen_by(PUBLIC).tracks


def test_the_items_of_a_unit_outlast_an_action_that_changes_the_scene(ruleset):
    rng = Random(1)
    referee = battle_of(ruleset, rng)
    before = referee.scenes().seen_by(PUBLIC)

    referee.act(*next_move(referee, rng), now=0.0)

    after = referee.scenes().seen_by(PUBLIC)
    assert after != before
    assert {id(unit.items) for unit in after.units} & {id(unit.items) for unit in before.units}
