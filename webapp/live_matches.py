"""Pushes a tournament's running battles to all its sockets: worded once a language, and only what changed."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from engine.services.tournaments import live
from engine.services.tournaments.live import LiveMatches, ShownLive
from engine.store import Unavailable
from engine.store.redis.cancellation import stop
from locales.speaker import Speaker
from webapp.audiences import SOCKETS_AT_ONCE, in_batches
from webapp.wire import Reader


class _Sent(NamedTuple):
    shown: ShownLive
    language: str


class _Followers:
    """The sockets that follow one tournament on this worker."""

    def __init__(self, matches: LiveMatches, tournament_id: str) -> None:
        self.sent: dict[Reader, _Sent | None] = {}
        self._matches = matches
        self._id = tournament_id
        self._shown: ShownLive | None = None
        self._frames: dict[tuple[int, str], tuple[ShownLive | None, bytes]] = {}
        """Those of `_shown`, by the identity of what each follows, which is kept with it, and by language."""
        self.pushing = asyncio.create_task(self._push_to_all())

    async def catch_up(self, reader: Reader) -> None:
        self._take_in(await self._matches.recent(self._id))
        await self._send(reader)

    async def _push_to_all(self) -> None:
        """It keeps its own time and is woken by no room, so no hidden move has a say in when it pushes."""
        while True:
            await asyncio.sleep(live.FRESH_SECONDS)
            with suppress(Unavailable):
                self._take_in(await self._matches.now(self._id))
            async for batch in in_batches([*filter(self._is_behind, self.sent)], SOCKETS_AT_ONCE):
                for reader in (reader for reader in batch if not reader.socket.unsent_bytes):
                    with suppress(ConnectionError):
                        await self._send(reader)

    def _take_in(self, shown: ShownLive) -> None:
        if shown is not self._shown:
            self._shown, self._frames = shown, {}

    def _is_behind(self, reader: Reader) -> bool:
        sent = self.sent[reader]
        return sent is None or sent.shown is not self._shown or sent.language != reader.caller.language

    async def _send(self, reader: Reader) -> None:
        if self._shown is None or reader not in self.sent or not self._is_behind(reader):
            return
        sent, language = self.sent[reader], reader.caller.language
        base = sent.shown if sent and sent.language == language else None
        if (key := (id(base), language)) not in self._frames:
            self._frames[key] = base, _frame(self._shown, base, language)
        self.sent[reader] = _Sent(self._shown, language)
        if frame := self._frames[key][1]:
            await reader.socket.send(frame)


class LivePushes:
    def __init__(self, matches: LiveMatches) -> None:
        self._matches = matches
        self._by_tournament: dict[str, _Followers] = {}

    async def follow(self, tournament_id: str, reader: Reader) -> None:
        """Goes on until it is cancelled."""
        if tournament_id not in self._by_tournament:
            self._by_tournament[tournament_id] = _Followers(self._matches, tournament_id)
        followers = self._by_tournament[tournament_id]
        followers.sent[reader] = None
        try:
            await followers.catch_up(reader)
            await asyncio.shield(followers.pushing)
        finally:
            del followers.sent[reader]
            if not followers.sent:
                await stop(self._by_tournament.pop(tournament_id).pushing)

    async def catch_up(self, tournament_id: str, reader: Reader) -> None:
        """Sends one socket what is due, out of turn."""
        if followers := self._by_tournament.get(tournament_id):
            await followers.catch_up(reader)


def _frame(shown: ShownLive, last: ShownLive | None, language: str) -> bytes:
    """Empty if the reader would see no change."""
    known = last.battles if last and last.cast == shown.cast else []
    ids = [battle.id for battle in shown.battles]
    changed = [battle for battle in shown.battles if battle not in known]
    if last and not changed and ids == [battle.id for battle in last.battles]:
        return b""
    return Speaker(language, *shown.cast).encode({"type": "live", "ids": ids, "changed": changed})
