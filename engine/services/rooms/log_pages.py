"""Reads as much of a battle's log as a page of it, or an undo, needs."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from itertools import chain
from math import ceil
from typing import NamedTuple

from engine.battle import effects
from engine.battle.gm import chronicle, undo
from engine.battle.log import (
    CHECKPOINT_EVERY,
    CHECKPOINT_EVERY_WITH_GM,
    Entry,
    lines_for,
    numbered,
    stored_lines_for,
)
from engine.protocol.codec import from_json
from engine.protocol.events import GM, Line, Viewer
from engine.protocol.text import Text
from engine.records.pack import Pack
from engine.rules.contract import AnyRuleset
from engine.services.offload import LONG_LOG
from engine.services.rooms.archive import Archive
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.documents.repository import ENTRIES_AT_ONCE

LINES_A_PAGE = 50
_NEAR_LINES = 20


class _Mark(NamedTuple):
    """A length of the log, and how many lines a viewer had by then."""

    entries: int
    lines: int


class LogPages:
    def __init__(self, store: Store, archive: Archive) -> None:
        self._documents = store.documents
        self._archive = archive

    async def lines(self, room: Room, player: int | None, before: int | None = None) -> list[Line]:
        """The last page of what this player has been told, or the page before a line."""
        if (battle := room.battle) is None:
            return []
        viewer = room.viewer(player)
        end = _Mark(battle.entries, battle.feeds[viewer].line_count)
        last = end.lines if before is None else min(before - 1, end.lines)
        if battle.entries >= LONG_LOG:
            end = await self._mark_soon_after(room, viewer, last, end)
        wanted, lines = min(end.lines - last + LINES_A_PAGE, end.lines), list[Line]()
        stop = end.entries
        while stop > 0 and len(lines) < wanted:
            # As many entries as would hold the missing lines, if those were spread evenly.
            start = max(stop - end.entries * (wanted - len(lines)) // end.lines - CHECKPOINT_EVERY_WITH_GM, 0)
            start = max(start, stop - ENTRIES_AT_ONCE)
            if stored := await self._documents.log(Room, room.id, start, stop):
                lines[:0] = chain(
                    *(stored_lines_for(viewer, entry, battle.substitutions) for entry in stored)
                )
                stop = start
            else:
                entries = await self._archive.with_pack(room, _packed_entries, stop)
                lines[:0], stop = lines_for(viewer, entries, battle.substitutions), 0
        return [line for line in numbered(lines, end.lines - len(lines) + 1) if line.n <= last][
            -LINES_A_PAGE:
        ]

    async def chronicle(self, room: Room, before: int | None = None) -> list[Line]:
        """A page of the GM's log. Whoever asks must have the right to."""
        battle, listed = room.begun_battle(), list[Entry]()
        stop = battle.entries if before is None else min(before, battle.entries)
        async for entries in self._backwards(room, stop, CHECKPOINT_EVERY):
            listed = [*filter(chronicle.is_listed, entries), *listed][-LINES_A_PAGE:]
            if len(listed) == LINES_A_PAGE:
                break
        names = {place.seat: place.name for place in room.scenes().seen_by(GM).order}
        orders = await self._orders(room, [entry for entry in listed if chronicle.lacks_words(entry)])
        return chronicle.lines_of(battle, listed, names, orders)

    async def tail_to_undo(self, room: Room, count: int) -> list[Entry]:
        tail: list[Entry] = []
        async for entries in self._backwards(room, room.begun_battle().entries, 2 * CHECKPOINT_EVERY_WITH_GM):
            tail = [*entries, *tail]
            if undo.reaches_far_enough(room.rules, tail, count):
                break
        return tail

    async def _backwards(self, room: Room, stop: int, step: int) -> AsyncIterator[list[Entry]]:
        """Stretches of the log, from `stop` back to its start. One that is only in its pack comes whole."""
        while stop > 0:
            start = max(stop - step, 0)
            stored = await self._documents.log(Room, room.id, start, stop)
            if not stored:
                yield await self._archive.with_pack(room, _packed_entries, stop)
                return
            yield [from_json(entry, Entry) for entry in stored]
            stop = start

    async def _mark_soon_after(self, room: Room, viewer: Viewer, line: int, end: _Mark) -> _Mark:
        """Finds a checkpoint a little past one of the viewer's lines, by guessing that they come evenly."""
        low, high = _Mark(1, 0), end
        while high.lines - line > _NEAR_LINES and high.entries - low.entries > CHECKPOINT_EVERY:
            share = (line + _NEAR_LINES / 2 - low.lines) / (high.lines - low.lines)
            # Never at the very edge, so that an uneven log still takes few guesses.
            guess = low.entries + (high.entries - low.entries) * min(max(share, 0.05), 0.95)
            n = min(ceil(guess / CHECKPOINT_EVERY), (high.entries - 2) // CHECKPOINT_EVERY) * CHECKPOINT_EVERY
            stored = await self._documents.log(Room, room.id, n, n + 1)
            if not stored:
                break  # A log that an earlier release packed is gone, however long it was.
            checkpoint = from_json(stored[0], Entry).checkpoint
            assert checkpoint
            mark = _Mark(n + 1, checkpoint.line_counts.get(viewer, 0))
            low, high = (low, mark) if mark.lines >= line else (mark, high)
        return high

    async def _orders(self, room: Room, wordless: Sequence[Entry]) -> dict[int, Text | None]:
        """Words the orders that were given before there was a GM."""
        if not wordless:
            return {}
        numbers = [entry.n for entry in wordless]
        if not room.active:
            return await self._archive.with_pack(room, _filmed_orders, numbers)
        tail: list[Entry] = []
        async for entries in self._backwards(room, numbers[-1] + 1, CHECKPOINT_EVERY):
            tail = [*entries, *tail]
            if all(effects.way_back(tail[: max(n - tail[0].n, 0)]) for n in numbers):
                break
        return await asyncio.to_thread(_played_orders, room.rules, tail, numbers)


def _packed_entries(pack: Pack, stop: int) -> list[Entry]:
    return [*pack.log()[:stop]]


def _filmed_orders(pack: Pack, numbers: Sequence[int]) -> dict[int, Text | None]:
    return {n: pack.film.orders[n] for n in numbers}


def _played_orders(
    rules: AnyRuleset, tail: Sequence[Entry], numbers: Sequence[int]
) -> dict[int, Text | None]:
    orders: dict[int, Text | None] = {}
    with suppress(effects.Diverged):
        for entry, before in effects.states_before(rules, tail, numbers):
            assert entry.seat is not None
            orders[entry.n] = chronicle.order_in_words(entry, rules.scene(before, entry.seat))
    return orders
