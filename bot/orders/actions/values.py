"""Picks out of a clause's tokens the numbers, cells and choices that a parameter may take."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bot.orders.actions import ways
from bot.orders.actions.situation import Situation
from bot.orders.scanning.tokens import Token
from bot.orders.syntax.clauses import Clause
from bot.orders.words.choices import choices_of, chosen_by, family_of, name_of
from bot.orders.words.props import markers_named
from bot.orders.words.roles import Role
from engine.battle.intents import apart, whereabouts
from engine.board.grid import Cell, Direction, direction_to
from engine.protocol.prompt import Choice, Param
from engine.protocol.text import CellName, Phrase, Series, Text, phrase
from engine.protocol.view import View


class Value(NamedTuple):
    value: object
    label: Text


def figure(number: int, of: Text | None = None) -> Value:
    bare = phrase("orders-figure", figure=number)
    return Value(number, Series(items=[of, bare], separator=" ") if of else bare)


def take_named(param: Param, left: list[Token], here: Situation, view: View) -> list[Value]:
    """What is said beside the parameter's own name. The tokens that say it are taken out of `left`."""
    for place, word in enumerate(left):
        if param.name not in word.means(Role.PARAM):
            continue
        if word.number is not None and (values := _values(param, word, here, view)):
            del left[place]
            return values
        if param.kind == "number" and not (param.min or param.default or word.acts):
            del left[place]
            return [figure(1)]
        if (
            param.kind != "number"
            and left[place + 1 :]
            and (values := _values(param, left[place + 1], here, view))
        ):
            del left[place : place + 2]
            return values
    return []


def take(param: Param, left: list[Token], here: Situation, view: View) -> list[Value]:
    """The first thing of the parameter's kind that no other has claimed."""
    for token in sorted(left, key=lambda token: (token.acts, param.kind == "cell" and _vagueness(token))):
        is_claimed = token.has(Role.PARAM) and token.number is not None and not token.acts
        if not is_claimed and (values := _values(param, token, here, view)):
            left.remove(token)
            return _narrowed(values, param, left, here, view) if param.kind == "choice" else values
    return []


def take_measured(left: list[Token], clause: Clause, here: Situation) -> list[Value]:
    """The cell of "3 cells east". After a comma, those words would more likely be a walk."""
    words = clause.phrase.tokens
    own = [token for token in left if words[0].start <= token.start < words[-1].end]
    heading = next((token for token in own if token.is_direction), None)
    distance = next((token for token in own if token.has(Role.PACES) or token.is_figure), None)
    if not (heading and distance and distance.number and here.cell):
        return []
    left[:] = [token for token in left if token not in (heading, distance)]
    lines = (ways.line(here.cell, way, distance.number) for way in ways.directions(heading, here.facing))
    return [Value(line[-1], CellName(cell=line[-1])) for line in lines]


def _vagueness(token: Token) -> int:
    """As the name of a cell."""
    return 0 if token.cell else 1 if token.is_direction else 2


def _narrowed(
    values: list[Value], param: Param, left: list[Token], here: Situation, view: View
) -> list[Value]:
    """One choice may take several words: "the red 5"."""
    for token in [] if param.compass else list(left):
        if agreed := [value for value in _values(param, token, here, view) if value in values]:
            left.remove(token)
            values = agreed
    return values


def _numbered(choices: list[Choice], number: int | None) -> list[Choice]:
    """By the figures on their buttons; failing any, by their values."""
    figures = {
        choice.value: [*choice.label.args.values()] for choice in choices if isinstance(choice.label, Phrase)
    }
    if any(isinstance(arg, int) for args in figures.values() for arg in args):
        return [choice for choice in choices if number in figures.get(choice.value, [])]
    return [choice for choice in choices if choice.value == str(number)]


def _values(param: Param, token: Token, here: Situation, view: View) -> list[Value]:
    things = token.means(Role.THING)
    if param.kind == "cell":
        return [Value(cell, CellName(cell=cell)) for cell in _cells(param, token, here, view)]
    if param.kind == "number":
        return [] if token.number is None else [figure(token.number, param.label)]
    if param.kind != "choice":
        return []
    choices = choices_of(param)
    if param.compass:
        named = _bearings(param, token, here, view)
        return [
            Value(choice.value, choice.label) for way in named for choice in choices if choice.value == way
        ]
    chosen = chosen_by(things, param) or _numbered(choices, token.number)
    if not things:
        return [Value(choice.value, choice.label) for choice in chosen]
    # What is on offer may change on the way, so a thing of the same family is left to the preview.
    families = {family_of(choice) for choice in choices} - {""}
    unlisted = [
        Value(thing.removeprefix(family), phrase(thing))
        for family, thing in product(sorted(families), sorted(things - set(map(name_of, choices))))
        if thing.startswith(family)
    ]
    return [Value(choice.value, choice.label) for choice in chosen] + unlisted


def _cells(param: Param, token: Token, here: Situation, view: View) -> list[Cell]:
    """A direction names a cell only where no farther one could be meant."""
    if token.cell:
        return [token.cell]
    if token.units:
        units = (unit for unit in view.units if unit.id in token.units)
        return [cell for unit in units if (cell := here.cell if unit.id == here.unit else whereabouts(unit))]
    offered = [cell for cell in param.values() if isinstance(cell, tuple)]
    if token.is_direction and (own := here.cell) and all(apart(own, cell) <= 1 for cell in offered):
        return [ways.line(own, way, 1)[0] for way in ways.directions(token, here.facing)]
    return [marker.cell for marker in markers_named(view, token.means(Role.THING)) if marker.cell in offered]


def _bearings(param: Param, token: Token, here: Situation, view: View) -> Sequence[str]:
    named = ways.directions(token, here.facing) or _towards(param, token, here, view)
    return [ways.turned(way, "back") for way in named] if token.after is Role.AVERTED else named


def _towards(param: Param, token: Token, here: Situation, view: View) -> list[Direction]:
    # "Freeze at F7" says where to stand rather than where to look.
    if here.cell is None or (param.optional and token.after not in (Role.FACING, Role.AVERTED)):
        return []
    cells = [token.cell, *(whereabouts(unit) for unit in view.units if unit.id in token.units)]
    cells += [marker.cell for marker in markers_named(view, token.means(Role.THING))]
    return list(dict.fromkeys(direction_to(here.cell, cell) for cell in cells if cell and cell != here.cell))
