"""Pushes a view that is one person's own: a player's, an official's, or any of a tournament."""

import asyncio

from engine.protocol.view import View
from engine.services import Services
from engine.services.people.players import Player
from engine.services.rooms.repository import Cast
from engine.store.documents.change_feed import Watch
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker
from webapp.sign_in import SignIn
from webapp.subjects import Subject
from webapp.wire import Reader, view_frame


class OwnPushes:
    def __init__(self, services: Services, sign_in: SignIn, reader: Reader, subject: Subject) -> None:
        self.speaker = Speaker(reader.caller.language)
        self.seq = -1
        """That of the last view that went through the socket."""
        self._feed = services.store.feed
        self._sign_in = sign_in
        self._reader = reader
        self._subject = subject
        self._watch = Watch()
        self._cast: Cast | None = None
        self._sent: View | TournamentView | None = None
        self._players_count: int | None = None
        self._pushing = asyncio.Lock()

    async def follow(self) -> None:
        with self._feed.watch(self._subject.kind, self._subject.id) as self._watch:
            await self._push()
            while await self._watch.changed.wait():
                if self._watch.changed.is_set():
                    await self._push()

    async def catch_up(self) -> None:
        if not self._watch.changed.is_set():
            self._watch.wake()  # An answer may rest on another worker's change, not yet heard of.
        await self._push()

    async def _push(self) -> None:
        """Sends the view only if it changed for this viewer: a frame's mere arrival would be news."""
        async with self._pushing:
            reader = self._reader
            shown = await self._subject.news(reader.caller.id, self.seq, self._watch.take())
            if shown is None:
                return
            is_reworded = await self._choose_speaker(shown.cast)
            frame = view_frame(shown.view, self._sent if reader.wants_patches and not is_reworded else None)
            self._sent, self.seq = shown.view, shown.view.seq
            await reader.socket.send(self.speaker.encode(frame))

    async def _choose_speaker(self, cast: Cast) -> bool:
        """Says whether the language or any name has changed."""
        reader, players_count = self._reader, self._feed.count(Player.kind)
        if players_count != self._players_count:
            self._players_count, reader.caller = players_count, await self._sign_in.caller(reader.caller.user)
        if (reader.caller.language, cast) == (self.speaker.language, self._cast):
            return False
        self._cast, self.speaker = cast, Speaker(reader.caller.language, *cast)
        return True
