"""One player's socket, used as the Mini App uses it: it sends actions, and applies patches to its view."""

import asyncio
import random
from itertools import chain, count, repeat

from aiohttp import WSMsgType
from msgspec import json

from tests.bench.duels import Line

PRESENCE_SECONDS = 8
"""As the Mini App does."""

_IDS = count()


class Refused(Exception):
    """The server answered an action or a request with an error."""


def command_id():
    return f"c{next(_IDS)}"


def patched(old, change):
    """Changes `old` in place where it can."""
    if type(change) is list:
        return change[0] if len(change) == 1 else old[change[0] :] + change[1]
    is_list = type(old) is list
    for key, inner in change.items():
        place = int(key) if is_list else key
        old[place] = patched(old[place], inner)
    return old


class OurLine(Line):
    def __init__(self, socket, user):
        super().__init__(socket)
        self.user = user
        self.on_push = lambda: None
        self._view = None
        self._answer = None

    async def hear(self, text):
        frame = json.decode(text)
        match frame["type"]:
            case "patch":
                assert frame["base"] == self._view["seq"], text
                self._view = patched(self._view, frame["changes"])
                self.take_push(text)
            case "view":
                self._view = frame["view"]
                self.take_push(text)
            case "done" | "error":
                assert frame["id"], text
                self._answer = frame
                self.answered.set()

    def take_push(self, frame):
        super().take_push(frame)
        self.on_push()

    def order(self, action, args):
        return {"id": command_id(), "seq": self._view["seq"], "action": action, "args": args}

    async def act(self, action, args):
        self.answered.clear()
        await self._send({"type": "action", **self.order(action, args)})
        await self.until(self.answered)
        if self._answer["type"] == "error":
            raise Refused(action, args, self._answer)

    def view(self):
        return self._view

    async def shows(self, condition):
        while not condition(self._view):
            self.pushed.clear()
            await self.until(self.pushed)

    async def reaches(self, seq):
        await self.shows(lambda view: view["seq"] >= seq)

    async def stay_in_front(self):
        """The first pause is of any length, for people do not all open the app in the same instant."""
        for pause in chain([random.uniform(0, PRESENCE_SECONDS)], repeat(PRESENCE_SECONDS)):
            if self.socket.closed:
                return
            await self._send({"type": "presence", "visible": True})
            await asyncio.sleep(pause)

    async def _send(self, frame):
        await self.socket.send_frame(json.encode(frame), WSMsgType.TEXT)
