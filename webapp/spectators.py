"""A spectator's socket, and the frames that all the spectators of one view share."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.protocol.view import View
from engine.services.rooms.repository import Cast, Shown
from engine.store.documents.change_feed import Watch
from locales.speaker import Speaker
from webapp.wire import Reader, view_frame


class Sent(NamedTuple):
    view: View
    speaker: Speaker


@dataclass(eq=False)
class Spectator(Reader):
    """One socket of someone who has no part in the room."""

    own_changes: Watch = field(default_factory=Watch)
    """Of their own document, which has their language."""
    reading_language: asyncio.Lock = field(default_factory=asyncio.Lock)
    sent: Sent | None = None
    has_missed: bool = False
    """A frame was not sent, because they had not taken the last."""
    released: asyncio.Event = field(default_factory=asyncio.Event)
    """They have come to have a part, unless there is a `failure`."""
    failure: Exception | None = None


class Frames:
    """Those of one public view."""

    def __init__(self, shown: Shown, earlier: "Frames | None") -> None:
        self.view = shown.view
        self._cast: Cast = shown.cast
        self._as_sent: dict[str, Sent] = {}
        self._speakers: dict[str, Speaker] = (
            earlier._speakers if earlier and earlier._cast == shown.cast else {}
        )
        self._encoded: dict[tuple[str, int | None], bytes] = {}

    def take(self, spectator: Spectator) -> bytes:
        """The frame that brings the spectator to this view, which then counts as sent."""
        language, last = spectator.caller.language, spectator.sent
        sent = self._as_sent.get(language) or self._in(language)
        is_patch = last and last.speaker is sent.speaker and spectator.wants_patches
        base = last.view if last and is_patch and not spectator.has_missed else None
        spectator.sent, spectator.has_missed = sent, False
        key = language, base.seq if base else None
        if key not in self._encoded:
            self._encoded[key] = sent.speaker.encode(view_frame(self.view, base))
        return self._encoded[key]

    def is_news_to(self, spectator: Spectator) -> bool:
        return spectator.sent is None or spectator.sent.view is not self.view

    def _in(self, language: str) -> Sent:
        if language not in self._speakers:
            self._speakers[language] = Speaker(language, *self._cast)
        self._as_sent[language] = Sent(self.view, self._speakers[language])
        return self._as_sent[language]
