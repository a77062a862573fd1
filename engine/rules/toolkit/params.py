"""The parameters that actions and GM edits have in common."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from engine.board.grid import Cell
from engine.protocol.prompt import Choice, Param
from engine.protocol.text import Text, phrase
from engine.rules.content import Named
from engine.rules.toolkit.sides import Member

LONGEST_NAME = 24

_Value = TypeVar("_Value", bound=str | int)


def choices(labels: Mapping[_Value, Text]) -> list[Choice]:
    return [Choice(value=str(value), label=label) for value, label in labels.items()]


def choice(
    name: str, key: str, labels: Mapping[_Value, Text], optional: bool = False, **fields: Any
) -> Param:
    return Param(name, "choice", phrase(key), choices(labels), optional=optional, **fields)


def number(name: str, key: str, least: int, most: int, relative: bool = False, **fields: Any) -> Param:
    return Param(name, "number", phrase(key), min=least, max=most, relative=relative, **fields)


def unit(name: str, key: str, units: Iterable[str | Choice], **fields: Any) -> Param:
    """`units` are ids, bare or labelled, and `fields` are a Param's."""
    return Param(name=name, kind="unit", label=phrase(key), choices=list(units), **fields)


def path(ruleset: str, cells: Iterable[Cell]) -> Param:
    return Param(name="path", kind="path", label=phrase(f"{ruleset}-param-path"), choices=list(cells))


def cell(ruleset: str) -> Param:
    return Param(name="cell", kind="cell", label=phrase(f"{ruleset}-param-cell"))


def gauge(ruleset: str, labels: Mapping[str, Text]) -> Param:
    return choice("gauge", f"{ruleset}-param-gauge", labels)


def gauge_value(ruleset: str, most: int) -> Param:
    """A figure, or a change such as "+5"."""
    return number("value", f"{ruleset}-param-value", 0, most, relative=True)


def newcomer_name(ruleset: str) -> Param:
    label = phrase(f"{ruleset}-param-name")
    return Param(name="name", kind="text", label=label, max=LONGEST_NAME, optional=True)


def kit(ruleset: str, kits: Mapping[str, Named]) -> Param:
    names = {kit_id: kit.called(f"{ruleset}-kit-{kit_id}") for kit_id, kit in kits.items()}
    return choice("kit", f"{ruleset}-param-kit", names)


def player(members: Iterable[Member], optional: bool = False) -> Param:
    seats = choices({member.seat: member.name for member in members})
    label = phrase("gm-param-player")
    return Param(name="player", kind="choice", label=label, choices=seats, optional=optional, people=True)


def side(ruleset: str, names: Mapping[int, Text], default: int) -> Param:
    """The side that a newcomer joins. People count sides from 1, and `chosen_side` counts from 0 again."""
    sides = choices({side + 1: name for side, name in names.items()})
    label = phrase(f"{ruleset}-param-side")
    return Param(
        name="side", kind="choice", label=label, choices=sides, optional=True, default=str(default + 1)
    )


def chosen_side(argument: str | None, default: int) -> int:
    return default if argument is None else int(argument) - 1
