"""No ruleset leaks: twin battles look alike to whoever cannot tell them apart."""

from copy import copy
from itertools import cycle
from random import Random
from zlib import crc32

import pytest
from msgspec.structs import replace

from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC, Line
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Track
from engine.protocol.text import phrase
from engine.rules.computer import LEVELS
from engine.rulesets import RULESETS
from tests.support.moments import load, moments_of
from tests.support.traits import traits_of
from tests.support.twins import assert_secrets_go_unnoticed, assert_twins_look_alike, twin_state


@pytest.fixture(params=[name for name in RULESETS if traits_of(name).secrets])
def secretive(request):
    return RULESETS[request.param]


def compare_twins(rules, moments, rng):
    """Returns how many pairs of twins differed, and how many of the actions were hidden from somebody."""
    differed = hidden = 0
    for moment in moments:
        referee = load(rules, moment.saved)
        for viewer in dict.fromkeys([moment.seat, rng.randrange(referee.battle.seats), PUBLIC]):
            differed += assert_twins_look_alike(referee, viewer, rng)
        hidden += bool(assert_secrets_go_unnoticed(referee, moment.seat, moment.action))
    return differed, hidden


def test_twin_battles_look_the_same_to_whoever_cannot_tell_them_apart(secretive, rng):
    differed, hidden = compare_twins(secretive, moments_of(secretive, 25), rng)

    assert differed > 0
    assert hidden > 0 or not traits_of(secretive.id).hides_actions


def test_what_a_computer_player_cannot_see_never_changes_its_move(secretive, rng):
    differed = 0
    for moment, level in zip(moments_of(secretive, 25), cycle(LEVELS)):
        state = load(secretive, moment.saved).state
        twin = twin_state(secretive, state, moment.seat, rng)
        differed += twin != state

        one, other = (
            secretive.decide(secretive.knowledge(version, moment.seat), level, Random(2))
            for version in (state, twin)
        )

        assert one == other
    assert differed > 0


def secret_of(state):
    return crc32(to_json(state))


def leak_into_a_view(rules, leaky):
    def describe(known):
        return replace(
            rules.describe(known[0]), tracks=[Track(id="leak", label=phrase("leak"), value=known[1])]
        )

    leaky.knowledge = lambda state, viewer: (rules.knowledge(state, viewer), secret_of(state))
    leaky.describe = describe


def leak_into_a_refusal(rules, leaky):
    def act(state, seat, action, context):
        raise Refusal("leak", secret=secret_of(state))

    leaky.act = act


def leak_into_ones_own_log(rules, leaky):
    def act(state, seat, action, context):
        rules.act(state, seat, action, context)
        context.tell([seat], Line(text=phrase("leak", secret=secret_of(state))))

    leaky.act = act


def leak_into_a_counter(rules, leaky):
    def act(state, seat, action, context):
        rules.act(state, seat, action, context)
        context.tell(context.everyone, Line(text=phrase("leak")))

    leaky.act = act


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        (leak_into_a_view, "a view leaks"),
        (leak_into_a_refusal, "a refusal leaks"),
        (leak_into_ones_own_log, "own action leaks"),
        (leak_into_a_counter, "a hidden action leaks"),
    ],
)
def test_the_twins_catch_a_planted_leak(rng, plant, caught):
    rules = RULESETS["arena"]
    leaky = copy(rules)
    plant(rules, leaky)

    with pytest.raises(AssertionError, match=caught):
        compare_twins(leaky, moments_of(rules, 25), rng)


def test_the_twins_of_every_ruleset_differ_enough_to_catch_a_leak(secretive, rng):
    leaky = copy(secretive)
    leak_into_a_view(secretive, leaky)

    with pytest.raises(AssertionError, match="a view leaks"):
        compare_twins(leaky, moments_of(secretive, 25), rng)
