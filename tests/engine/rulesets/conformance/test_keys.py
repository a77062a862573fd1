"""In every ruleset a key has the odds and cost of its action, and asks before a sure defeat."""

from collections import Counter, defaultdict
from copy import copy
from functools import cache

import pytest
from msgspec.structs import replace

from engine.battle.state import Battle
from engine.protocol.codec import from_json
from engine.rulesets import RULESETS
from tests.support import keys
from tests.support.moments import records
from tests.support.perils import perils
from tests.support.twins import state_of


@cache
def spread_moments(rules):
    """Moments, each as its state and its seat. Those of the battles with most seats come first."""
    found = []
    for moments, _ in sorted(records(rules), key=lambda record: -record.referee.battle.seats):
        for moment in moments[:: max(len(moments) // 60, 1)]:
            state = state_of(rules, from_json(moment.saved, Battle))
            found.append((state, moment.seat))
    return found


def odds_by_action(prompt):
    found = defaultdict(set)
    for key in keys.keys_of(prompt):
        if key.odds is not None:
            found[key.action.action].add(key.odds)
    return found


def check_odds(rules, moments, rng):
    """Tries each action in two prompts, and in two more where its odds differ by target."""
    tried = Counter()
    for state, seat in moments:
        prompt = rules.scene(state, seat).prompt
        for action, odds in odds_by_action(prompt).items():
            if tried[kind := "several odds" if len(odds) > 1 else action] < 2:
                aimed = [key for key in keys.keys_of(prompt) if key.action.action == action]
                checks = [keys.assert_odds_are_true(rules, state, seat, key, rng) for key in aimed]
                tried[kind] += any(checks)
    return tried


def check_costs(rules, moments, rng):
    tried = Counter()
    for state, seat in moments:
        for key in keys.keys_of(rules.scene(state, seat).prompt):
            if tried[key.action.action] < 6:
                tried[key.action.action] += keys.assert_cost_is_true(rules, state, seat, key, rng)
    return tried.total()


def check_defeats(rules, moments, rng):
    return sum(keys.assert_defeat_asks_first(rules, state, seat, rng) for state, seat in moments)


@cache
def last_moments(rules):
    """The last ones of each seat in each battle, and the drawn ones in which a wrong key loses."""
    found = []
    for moments, referee in records(rules):
        for seat in range(referee.battle.seats):
            own = [moment for moment in moments if moment.seat == seat][-2:]
            found += [(state_of(rules, from_json(moment.saved, Battle)), seat) for moment in own]
    return [*((state, *rules.waiting(state)) for state in perils(rules.id)), *found]


def test_the_odds_on_a_key_are_those_of_its_action_for_each_target(rules, rng):
    tried = check_odds(rules, spread_moments(rules), rng)

    assert tried.total() >= 2
    assert tried["several odds"] or rules.id in ("arena", "frames"), "no prompt had targets of differing odds"


def test_the_cost_on_a_key_is_what_its_action_takes_for_each_target(rules, rng):
    has_costs = any(
        key.option.cost
        for state, seat in spread_moments(rules)
        for key in keys.keys_of(rules.scene(state, seat).prompt)
    )

    assert bool(check_costs(rules, spread_moments(rules), rng)) == has_costs


def test_an_action_that_surely_ends_its_own_players_battle_asks_first(rules, rng):
    assert check_defeats(rules, last_moments(rules), rng) >= len(perils(rules.id))


def with_options(rules, change):
    """A copy of the rules, each of whose prompts' options is changed."""

    def describe(known):
        scene = rules.describe(known)
        prompt = scene.prompt and replace(scene.prompt, options=[*map(change, scene.prompt.options)])
        return replace(scene, prompt=prompt)

    faulty = copy(rules)
    faulty.describe = describe
    return faulty


def one_targets_odds_for_all(option):
    bare = [
        replace(param, choices=param.values()) if param.kind == "unit" else param for param in option.params
    ]
    return replace(option, params=bare)


def test_the_check_of_odds_catches_a_key_that_promises_too_much(rules, rng):
    def boastful(option):
        return replace(one_targets_odds_for_all(option), odds=option.odds and 1.0)

    with pytest.raises(AssertionError, match="wrong odds"):
        check_odds(with_options(rules, boastful), spread_moments(rules), rng)


@pytest.mark.parametrize("ruleset", ["energy", "rollkeep"])
def test_the_check_of_odds_catches_a_key_that_keeps_another_targets(ruleset, rng):
    rules = RULESETS[ruleset]
    several = [
        (state, seat)
        for state, seat in spread_moments(rules)
        if any(len(odds) > 1 for odds in odds_by_action(rules.scene(state, seat).prompt).values())
    ]

    with pytest.raises(AssertionError, match="wrong odds"):
        check_odds(with_options(rules, one_targets_odds_for_all), several, rng)


@pytest.mark.parametrize("ruleset", ["arena", "energy", "stack"])
def test_the_check_of_costs_catches_a_key_that_is_too_cheap(ruleset, rng):
    rules = RULESETS[ruleset]
    cheap = with_options(rules, lambda option: replace(option, cost=option.cost and option.cost - 1))

    with pytest.raises(AssertionError, match="wrong cost"):
        check_costs(cheap, spread_moments(rules), rng)


@pytest.mark.parametrize("ruleset", ["arena", "energy", "frames", "stack"])
def test_the_check_of_defeats_catches_a_key_or_a_preview_that_does_not_ask(ruleset, rng):
    rules = RULESETS[ruleset]
    silent_keys, silent_previews = (
        with_options(rules, lambda option: replace(option, confirm=None)),
        copy(rules),
    )
    silent_previews.preview = lambda known, actions: replace(rules.preview(known, actions), confirm=None)

    for faulty, caught in (
        (silent_keys, "no question: the key"),
        (silent_previews, "no question: the preview"),
    ):
        with pytest.raises(AssertionError, match=caught):
            check_defeats(faulty, last_moments(rules), rng)
