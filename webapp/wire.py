"""A socket that never waits, the reader at its other end, and the frame that carries a view."""

import sys
from collections.abc import Awaitable
from dataclasses import dataclass

from aiohttp import WSMsgType, web

from engine.protocol.patches import change_between
from engine.protocol.view import View
from engine.tournaments.view import TournamentView
from webapp import bodies
from webapp.routing import Json
from webapp.sign_in import Caller

MOST_UNSENT_BYTES = 512 * 1024
"""Sending never waits, so a client that falls this far behind is dropped. It may connect again."""
HEARTBEAT_SECONDS = 60
"""The pong is due in half of it, so a short one would drop phones on slow networks."""


class Socket(web.WebSocketResponse):
    def __init__(self, request: web.Request) -> None:
        super().__init__(
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=bodies.MOST_BYTES,
            timeout=2,
            compress=False,
            writer_limit=sys.maxsize,
        )
        self._transport = request.transport

    @property
    def unsent_bytes(self) -> int:
        """Those for which the system had no room."""
        return self._transport.get_write_buffer_size() if self._transport else 0

    def send(self, frame: bytes) -> Awaitable[None]:
        if self._transport is None or self._transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            raise ConnectionResetError
        return self.send_frame(frame, WSMsgType.TEXT)


@dataclass(eq=False)
class Reader:
    """Whoever is at the other end of a socket."""

    socket: Socket
    caller: Caller
    wants_patches: bool


def view_frame(view: View | TournamentView, base: View | TournamentView | None) -> Json:
    """A patch, if there is a view for it to apply to."""
    if base is None:
        return {"type": "view", "view": view}
    return {"type": "patch", "base": base.seq, "changes": change_between(base, view)}
