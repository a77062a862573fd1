"""Lists of ids by time, with tables of counts that follow from them. No call costs more as a list grows."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.json import encode

from engine.store.redis.keys import subject_key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript

_TIME_DIGITS = 14


class Mark(NamedTuple):
    """Adds one to a cell of a table."""

    table: str
    row: str
    column: str


class Line(NamedTuple):
    at: float
    marks: Sequence[Mark] = ()


class Ledger:
    """Each owner has a line at most once under an id, so putting it again counts nothing twice."""

    def __init__(self, pipeline: Pipeline, kind: str, tables: Sequence[str] = ()) -> None:
        """The order of `tables` is stored, so a new one goes last."""
        self._pipeline = pipeline
        self._kind = kind
        self._tables = tables
        self._put = ReplicatedScript(pipeline, "ledger")

    async def put(self, owner: str, line_id: str, line: Line | None) -> None:
        """None takes the line out."""
        stored = b""
        if line:
            marks = [(self._tables.index(mark.table), mark.row, mark.column) for mark in line.marks]
            stored = encode((f"{round(line.at * 1000):0{_TIME_DIGITS}}{line_id}", marks))
        await self._put.confirmed(self._keys(owner), [line_id, stored])

    async def newest(self, owner: str, most: int, before: str | None = None) -> tuple[list[str], str | None]:
        """Some ids, and the `before` that gives the next ones if there are more. New lines do not move it."""
        start = f"({before}" if before else "+"
        places = await self._pipeline.ask(
            "ZREVRANGEBYLEX", self._key(owner, "order"), start, "-", "LIMIT", 0, most + 1
        )
        ids = [place[_TIME_DIGITS:] for place in places[:most]]
        return ids, places[most - 1] if len(places) > most else None

    async def length(self, owner: str) -> int:
        return int(await self._pipeline.ask("ZCARD", self._key(owner, "order")))

    async def rows(self, owner: str, table: str, start: int, most: int) -> list[str]:
        """Those with the most marks come first, and of equals the one that was marked last."""
        return list(await self._pipeline.ask("ZREVRANGE", self._key(owner, table), start, start + most - 1))

    async def counts(
        self, owner: str, table: str, rows: Sequence[str], columns: Sequence[str]
    ) -> list[list[int]]:
        key, number = subject_key(self._kind, owner), self._tables.index(table)
        asked = (
            self._pipeline.ask("HMGET", key, *(f"{number}:{column}:{row}" for column in columns))
            for row in rows
        )
        return [[int(count or 0) for count in counts] for counts in await asyncio.gather(*asked)]

    async def clear(self, owner: str) -> None:
        await self._pipeline.ask("UNLINK", *self._keys(owner))

    def _keys(self, owner: str) -> list[str]:
        return [
            subject_key(self._kind, owner),
            *(self._key(owner, part) for part in ("order", *self._tables)),
        ]

    def _key(self, owner: str, part: str) -> str:
        return subject_key(self._kind, owner, part)
