"""Follows each ladder's log, and keeps every player's rating over time."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from engine.protocol.codec import deep_copy, from_json
from engine.ratings.curve import RatingPoint, thinned
from engine.ratings.elo import Rating
from engine.services.people.ladders import CHART, Entry, Ladder, Ladders, apply_entry
from engine.services.profiles.register import AT_ONCE, put
from engine.services.profiles.result import Result, result_from_ladder
from engine.services.profiles.results import Results
from engine.store import Store
from engine.store.documents.repository import Document
from engine.store.jobs.queue import Job


class Curve(Document, kw_only=True):
    """One player's, on one ladder."""

    kind = "curve"

    entries: int = 0
    """How far down the ladder's log it has been taken."""
    points: list[RatingPoint] = []


class Charted(Ladder, kw_only=True):
    """A ladder as it stood when its curves were last brought up to date."""

    kind = "charted"


class _Step(Struct):
    entries: int
    points: list[RatingPoint]
    """None at all where the player was forgotten."""


class Curves:
    def __init__(self, store: Store, ladders: Ladders, results: Results) -> None:
        self._documents = store.documents
        self._jobs = store.jobs
        self._ladders = ladders
        self._results = results

    async def points(self, group: str, ruleset: str, player: int) -> list[RatingPoint]:
        curve = await self._documents.find(Curve, _id(f"{group}/{ruleset}", player))
        return curve.points if curve else []

    async def chart_afresh(self, ladder: str) -> None:
        """For after an upgrade, or a restore, whose curves may be of another moment than their ladder."""
        await self._documents.delete(Charted, ladder)
        await self._jobs.schedule(Job(CHART, ladder))

    async def chart(self, job: Job) -> None:
        """Adds the new entries, or starts afresh if a result was taken back, which moves all later ones."""
        ladder = await self._ladders.current(job.subject)
        stored = await self._documents.find(Charted, ladder.id)
        if stored and (stored.retracted, stored.rating_version) == (ladder.retracted, ladder.rating_version):
            charted = deep_copy(stored)
        else:
            charted = Charted(id=ladder.id, retracted=ladder.retracted, rating_version=ladder.rating_version)
        is_afresh = charted.entries == 0
        log = await self._documents.log(Ladder, ladder.id, charted.entries, ladder.entries)
        entries = await asyncio.to_thread(_parsed, log)
        undated = [entry for entry in entries if entry.at is None]
        for start in range(0, len(undated), AT_ONCE):
            batch = undated[start : start + AT_ONCE]
            await asyncio.gather(*(self._date(ladder.id, entry, is_first=stored is None) for entry in batch))
        for player, steps in (await asyncio.to_thread(_steps, charted, entries)).items():
            await self._extend(_id(ladder.id, player), steps, is_afresh)
        await put(self._documents, charted)

    async def _date(self, ladder: str, entry: Entry, is_first: bool) -> None:
        """The first release's entries have no time. Some are all that is left of their battles."""
        if entry.game is None:
            return
        if is_first:
            group, _, ruleset = ladder.partition("/")
            result = await self._results.keep(
                entry.room, result_from_ladder(entry.room, group, ruleset, entry.game)
            )
        else:
            result = await self._documents.find(Result, entry.room)
        entry.at = result.ended_at if result else None

    async def _extend(self, curve_id: str, steps: list[_Step], is_afresh: bool) -> None:
        stored = None if is_afresh else await self._documents.find(Curve, curve_id)
        done, points = (stored.entries, [*stored.points]) if stored else (0, [])
        for step in (step for step in steps if step.entries > done):
            points += step.points
            if not step.points:
                points = []
        if points:
            await put(
                self._documents,
                Curve(id=curve_id, entries=max(done, steps[-1].entries), points=thinned(points)),
            )
        else:
            await self._documents.delete(Curve, curve_id)


def _parsed(log: Sequence[bytes]) -> list[Entry]:
    return [from_json(entry, Entry) for entry in log]


def _steps(charted: Charted, entries: Sequence[Entry]) -> dict[int, list[_Step]]:
    """Takes the ladder through the entries. A player whose battles were all taken back has no steps."""
    steps: dict[int, list[_Step]] = {}
    for entry in entries:
        charted.entries += 1
        apply_entry(charted, entry)
        if entry.forgotten:
            steps.setdefault(entry.forgotten, []).append(_Step(charted.entries, []))
        for player in (player for side in (entry.game.sides if entry.game else []) for player in side):
            own = steps.setdefault(player, [])
            if entry.room not in charted.retracted and (rating := charted.ratings.get(player)):
                start = [RatingPoint(0, entry.at, Rating().shown)] if rating.games == 1 else []
                own.append(
                    _Step(charted.entries, [*start, RatingPoint(rating.games, entry.at, rating.shown)])
                )
    return steps


def _id(ladder: str, player: int) -> str:
    return f"{ladder}/{player}"
