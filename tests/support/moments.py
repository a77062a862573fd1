"""Seeded random battles of each ruleset, saved before every action, for the conformance suite."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from engine.battle.referee import Referee
from engine.battle.state import Battle
from engine.protocol.codec import from_json, to_json
from engine.protocol.prompt import Action
from tests.support.playing import MOST_ACTIONS, begin, next_move, random_setup
from tests.support.traits import traits_of


class Moment(NamedTuple):
    """A saved battle, and what was done next."""

    saved: str
    seat: int
    action: Action


class Record(NamedTuple):
    moments: list[Moment]
    referee: Referee


@cache
def records(rules):
    """Random battles, each played by one referee that was never saved or loaded."""
    return [record(rules, Random(seed), *context) for seed, context in enumerate(traits_of(rules.id).tables)]


def record(rules, rng, *context):
    referee = begin(rules, random_setup(rules, rng, *context), rng)
    moments = []
    while not referee.battle.over and len(moments) < MOST_ACTIONS:
        moments.append(Moment(to_json(referee.battle), *next_move(referee, rng)))
        referee.act(moments[-1].seat, moments[-1].action, now=0.0)
        traits_of(rules.id).assert_sound(referee.state)
    return Record(moments, referee)


def most_seats(rules):
    return max(card.max_seats for card in rules.catalogue.maps)


def load(rules, saved):
    return Referee(rules, from_json(saved, Battle))


def moments_of(rules, count):
    """About so many moments, evenly spread over the recorded battles, and one for each kind of action."""
    moments = [moment for record in records(rules) for moment in record.moments]
    by_kind = {moment.action.action: moment for moment in moments}
    return [*moments[:: max(len(moments) // count, 1)], *by_kind.values()]


def values_of(param, view):
    """Every value of a parameter, and None if it may be left out."""
    if param.kind == "number":
        values = list(range(param.min, param.max + 1))
    elif param.choices is None:
        values = list(product(range(len(view.board.rows[0])), range(len(view.board.rows))))
    else:
        values = [[value] if param.kind == "path" else value for value in param.values()]
    return [*values, None] if param.optional else values


def answers_to(option, view):
    names = [param.name for param in option.params]
    return [
        Action(action=option.action, args={k: v for k, v in zip(names, values, strict=True) if v is not None})
        for values in product(*(values_of(param, view) for param in option.params))
    ]


def any_answer(option, view, rng):
    values = {param.name: rng.choice(values_of(param, view)) for param in option.params}
    return Action(option.action, {name: value for name, value in values.items() if value is not None})
