"""Reads as much of a battle's log as a page of it, or an undo, needs."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from functools import partial

from engine.battle import effects
from engine.battle.gm import chronicle, undo
from engine.battle.log import CHECKPOINT_EVERY, CHECKPOINT_EVERY_WITH_GM, Entry, lines_for, may_have_line_for
from engine.battle.state import Battle
from engine.protocol.codec import from_json
from engine.protocol.events import GM, Line, Viewer
from engine.protocol.text import Text
from engine.records.pack import Pack
from engine.rules.contract import AnyRuleset
from engine.services.offload import LONG_LOG
from engine.services.rooms.archive import Archive
from engine.services.rooms.room import Room
from engine.store import Store

LINES_A_PAGE = 50


class LogPages:
    def __init__(self, store: Store, archive: Archive) -> None:
        self._documents = store.documents
        self._archive = archive

    async def lines(self, room: Room, player: int | None, before: int | None = None) -> list[Line]:
        """The last page of what this player has been told, or the page before a line."""
        if (battle := room.battle) is None:
            return []
        viewer = room.viewer(player)
        stop, count = battle.entries, battle.feeds[viewer].line_count
        last = count if before is None else min(before - 1, count)
        if last < count and battle.entries >= LONG_LOG:
            stop, count = await self._first_checkpoint_after(room, battle, viewer, last)
        lines: list[Line] = []
        async for entries in self._backwards(
            room, stop, 2 * CHECKPOINT_EVERY, partial(may_have_line_for, viewer)
        ):
            told = lines_for(viewer, entries, battle.substitutions, last=count)
            lines = [*(line for line in told if line.n <= last), *lines]
            count -= len(told)
            if len(lines) >= LINES_A_PAGE or count <= 0:
                break
        return lines[-LINES_A_PAGE:]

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

    async def _backwards(
        self, room: Room, stop: int, step: int, is_wanted: Callable[[bytes], bool] = bool
    ) -> AsyncIterator[list[Entry]]:
        """Stretches of the log, from `stop` back to its start. One that is only in its pack comes whole."""
        while stop > 0:
            start = max(stop - step, 0)
            stored = await self._documents.log(Room, room.id, start, stop)
            if not stored:
                yield await self._archive.with_pack(room, _packed_entries, stop)
                return
            yield [from_json(entry, Entry) for entry in stored if is_wanted(entry)]
            stop = start

    async def _first_checkpoint_after(
        self, room: Room, battle: Battle, viewer: Viewer, line: int
    ) -> tuple[int, int]:
        """Gives a length of the log that holds the viewer's line, and how many lines they had by then."""
        found = battle.entries, battle.feeds[viewer].line_count
        low, high = 1, (battle.entries - 1) // CHECKPOINT_EVERY
        while low <= high:
            middle = (low + high) // 2
            stored = await self._documents.log(
                Room, room.id, middle * CHECKPOINT_EVERY, middle * CHECKPOINT_EVERY + 1
            )
            if not stored:
                break  # A log that an earlier release packed is gone, however long it was.
            entry = from_json(stored[0], Entry)
            assert entry.checkpoint
            if (count := entry.checkpoint.line_counts.get(viewer, 0)) >= line:
                found, high = (entry.n + 1, count), middle - 1
            else:
                low = middle + 1
        return found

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
