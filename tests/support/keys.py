"""Checks what a prompt's keys say against what their actions do, by carrying those out on copies.

Nothing here reads a ruleset's own reckoning of odds, costs or dangers.
"""

from itertools import product
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, Option, checked
from engine.rules.context import ActionContext
from tests.support.traits import traits_of
from tests.support.twins import twin_state

TRIALS = 96
"""It is a multiple of 6 and of 8, so that each face of those dice comes up equally often."""
MOST_STEPS = 24


class Key(NamedTuple):
    """An option as it is shown for one answer."""

    option: Option
    action: Action
    odds: float | None


class _Spread:
    """Over all the trials, the nth die shows each of its faces equally often."""

    def __init__(self, rng):
        self._rng, self._columns = rng, []
        self._trial = self._rolled = 0

    def for_trial(self, trial):
        self._trial, self._rolled = trial, 0
        return self

    def roll(self, sides):
        if self._rolled == len(self._columns):
            self._columns.append(self._rng.sample(range(TRIALS), TRIALS))
        self._rolled += 1
        return self._columns[self._rolled - 1][self._trial] * sides // TRIALS + 1


class _Leaning:
    """Dice that fall low or high, but not always the same, or a tie could be thrown again for ever."""

    def __init__(self, pick):
        self._pick, self._rng = pick, Random(0)

    def roll(self, sides):
        return self._pick(self._rng.randint(1, sides) for _ in range(6))


def keys_of(prompt):
    """Every option that one tap sends, once for each target."""
    for option in (option for option in prompt.options if option.enabled and not option.draft):
        needed = [param for param in option.params if not param.optional or param.kind == "unit"]
        if not needed:
            yield Key(option, Action(option.action), option.odds)
        elif len(needed) == 1 and needed[0].kind == "unit":
            odds = {choice.value: choice.odds for choice in needed[0].labelled() if choice.odds is not None}
            for unit in needed[0].values():
                yield Key(option, Action(option.action, {needed[0].name: unit}), odds.get(unit, option.odds))


def assert_odds_are_true(rules, state, seat, key, rng):
    """Says whether the action was put to the test at all: its target may always get away first."""
    traits, dice, results = traits_of(rules.id), _Spread(rng), []
    options = rules.scene(state, seat).prompt.options
    for trial in range(TRIALS):
        # What the player does not know is drawn anew, so odds that allowed for it would be wrong.
        copy = twin_state(rules, state, seat, rng) if traits.hides_dice else deep_copy(state)
        context = ActionContext(dice.for_trial(trial), rules.seats(state))
        results.append(traits.succeeds(rules, copy, seat, checked(key.action, options), context))
    if not (results := [result for result in results if result is not None]):
        return False
    share, leeway = sum(results) / len(results), 3.5 * sqrt(key.odds * (1 - key.odds) / len(results))
    assert abs(share - key.odds) <= leeway + (0 < key.odds < 1) / len(results), (
        f"wrong odds: {key.action} shows {key.odds:.2f}, and comes off {share:.2f} of the time"
    )
    return True


def strikes(context):
    return [event.cue for event in context.events if event.cue and event.cue.kind in ("shot", "strike")]


def assert_cost_is_true(rules, state, seat, key, rng):
    """Says whether the gauges could be read, which they cannot once the turn has passed on."""
    before = rules.scene(state, seat)
    copy, context = deep_copy(state), ActionContext(_Spread(rng), rules.seats(state))
    rules.act(copy, seat, checked(key.action, before.prompt.options), context)
    if paid := traits_of(rules.id).pays:
        return paid(state, copy, key)
    if rules.waiting(copy).get(seat) != rules.waiting(state)[seat]:
        return False
    then, now = (_gauges(scene) for scene in (before, rules.scene(copy, seat)))
    shown = {before.prompt.budget: key.option.cost or 0, **key.option.also_costs}
    taken = {gauge: max(then[gauge] - now[gauge], 0) for gauge in shown if gauge in then and gauge in now}
    assert all(shown[gauge] == taken[gauge] for gauge in taken), f"wrong cost: {key.action} takes {taken}"
    return any(taken.values())


def _gauges(scene):
    return {name: gauge.value for unit in scene.units if unit.mine for name, gauge in unit.gauges.items()}


def assert_defeat_asks_first(rules, state, seat, rng):
    """Returns how many of the answers tried were sure to end the seat's battle, where another was not."""
    prompt, known = rules.scene(state, seat).prompt, rules.knowledge(state, seat)
    keys = {repr(key.action): key for key in keys_of(prompt)}
    answers = [*(key.action for key in keys.values()), *_other_answers(prompt, rng)]
    fatal = [answer for answer in answers if _is_fatal(rules, state, seat, checked(answer, prompt.options))]
    for answer in fatal if len(fatal) < len(answers) else []:
        assert rules.preview(known, [answer]).confirm, f"no question: the preview of {answer}"
        if key := keys.get(repr(answer)):
            assert key.option.question_for(answer.args), f"no question: the key of {answer}"
    return len(fatal) if len(fatal) < len(answers) else 0


def _other_answers(prompt, rng):
    """A few of those that take a path, a cell or a choice."""
    for option in (option for option in prompt.options if option.enabled and not option.draft):
        needed = [param for param in option.params if not param.optional]
        if needed and [param.kind for param in needed] != ["unit"]:
            every = [*product(*(param.values() for param in needed))]
            for values in rng.sample(every, min(len(every), 6)):
                yield Action(option.action, dict(zip((param.name for param in needed), values, strict=True)))


def _is_fatal(rules, state, seat, action):
    """Whether the seat is out or has lost before it is next asked, however the dice fall and though nobody
    lifts a finger against it."""
    for dice in (_Leaning(min), _Leaning(max)):
        copy, context = deep_copy(state), ActionContext(dice, rules.seats(state))
        rules.act(copy, seat, action, context)
        for _ in range(MOST_STEPS):
            waiting = rules.waiting(copy)
            if not waiting or seat in waiting or not (idle := _idle_answer(rules, copy, min(waiting))):
                break
            rules.act(copy, min(waiting), idle, context)
        if outcome := rules.outcome(copy):
            is_defeated = bool(outcome.winners) and seat not in outcome.winners
        else:
            is_defeated = traits_of(rules.id).is_down(copy, seat)
        if not is_defeated:
            return False
    return True


def _idle_answer(rules, state, seat):
    options = rules.scene(state, seat).prompt.options
    names = {option.action for option in options if option.enabled}
    name = next((name for name in traits_of(rules.id).idle_actions if name in names), None)
    return name and checked(Action(name), options)
