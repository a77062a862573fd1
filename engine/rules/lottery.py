"""Drawing lots: the order of play, and a fair shuffle."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from engine.protocol.events import Seat
from engine.protocol.text import PlayerName, Series, phrase
from engine.rules.context import ActionContext

Throws = list[list[int]]
"""One seat's throws of two dice; each after the first broke a tie."""

_Thing = TypeVar("_Thing")


def draw_lots(context: ActionContext, seats: int) -> list[Throws]:
    """Everyone throws, and those who are tied throw again among themselves until nobody is."""
    lots: list[Throws] = [[] for _ in range(seats)]
    while True:
        totals = [_totals(throws) for throws in lots]
        tied = [seat for seat in range(seats) if totals.count(totals[seat]) > 1]
        if not tied:
            return lots
        for seat in tied:
            lots[seat].append([context.roll(), context.roll()])


def order_of_play(lots: Sequence[Throws], sides: Sequence[int]) -> list[Seat]:
    """The highest goes first, and the sides alternate for as long as each has somebody left."""
    by_side: dict[int, list[Seat]] = {}
    for seat in sorted(range(len(lots)), key=lambda seat: _totals(lots[seat]), reverse=True):
        by_side.setdefault(sides[seat], []).append(seat)
    return [seat for lap in zip_longest(*by_side.values()) for seat in lap if seat is not None]


def announce_order(ruleset: str, context: ActionContext, order: Sequence[Seat]) -> None:
    names = Series([PlayerName(seat) for seat in order])
    context.announce(phrase(f"{ruleset}-log-order", names=names), "journal")


def shuffled(context: ActionContext, things: Sequence[_Thing]) -> list[_Thing]:
    left = list(things)
    return [left.pop(context.roll(len(left)) - 1) for _ in things]


def _totals(throws: Throws) -> list[int]:
    return [sum(throw) for throw in throws]
