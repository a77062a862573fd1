"""One player's Mini App: it talks to whichever worker is up, and sends again until it has an answer."""

import asyncio
import itertools
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import ClientError, ClientSession, WSMsgType

from tests.faults.fleet import Fleet

RETRY_SECONDS = 0.4
TRY_AGAIN = (429, 503)


class Dropped(Exception):
    pass


@dataclass
class Network:
    http: ClientSession
    fleet: Fleet
    tally: Counter = field(default_factory=Counter)


class Phone:
    def __init__(self, network, telegram, user, chance):
        self.user = user
        self.view = None
        self._network = network
        self._init_data = telegram.init_data(user)
        self._chance = chance
        self._socket = None
        self._commands = itertools.count()

    async def get(self, path):
        return await self._insist(self._request, path)

    async def open_lobby(self):
        return (await self._insist(self._request, "battles", {"id": "open"}))["id"]

    async def look(self, battle):
        self.view = await self.get(f"battles/{battle}")
        return self.view

    async def act(self, battle, action, **args):
        """Returns once it is acknowledged. Some are then sent again, as if that answer had been lost."""
        order = {"id": f"c{next(self._commands)}", "seq": self.view["seq"] if self.view else 0}
        order |= {"action": action, "args": args}
        await self._insist(self._send, battle, order)
        self._network.tally["commands acknowledged"] += 1
        if self._chance.random() < 0.2:
            await self._insist(self._send, battle, order)
            self._network.tally["commands sent again after that"] += 1

    async def await_end(self, battle):
        """Learns of it by a push alone."""

        async def listen():
            await self._connect(battle)
            while self.view["status"] != "over":
                await self._frame()

        await self._insist(listen)

    async def await_health(self):
        """By then the replicas have all that was written before."""

        async def ask():
            address = await self._network.fleet.any_address(self._chance)
            async with self._network.http.get(f"{address}/healthz") as response:
                _accepted(response.status, await response.json())

        await self._insist(ask)

    async def hang_up(self):
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close()

    async def _insist(self, attempt, *args):
        while True:
            try:
                return await attempt(*args)
            except (Dropped, ClientError, ConnectionError) as error:
                self._network.tally[f"retries after {error if type(error) is Dropped else 'a drop'}"] += 1
                await self.hang_up()
                await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, battle, order):
        if self._chance.random() < 0.5:
            self.view = await self._request(f"battles/{battle}/actions", order)
            return
        await self._connect(battle)
        await self._socket.send_json({"type": "action", **order})
        while (await self._frame())["type"] != "done":
            pass

    async def _request(self, path, body=None):
        url = f"{await self._network.fleet.any_address(self._chance)}/api/v1/{path}"
        headers = {"Authorization": f"tma {self._init_data}"}
        async with self._network.http.request(
            "POST" if body else "GET", url, json=body, headers=headers
        ) as it:
            return _accepted(it.status, await it.json())

    async def _connect(self, battle):
        if self._socket is None:
            address = await self._network.fleet.any_address(self._chance)
            self._socket = await self._network.http.ws_connect(f"{address}/api/v1/socket")
            await self._socket.send_json({"type": "hello", "init_data": self._init_data, "battle": battle})

    async def _frame(self):
        message = await self._socket.receive()
        if message.type != WSMsgType.TEXT:
            raise Dropped("a drop")
        frame = message.json()
        if frame["type"] == "view" and (self.view is None or frame["view"]["seq"] > self.view["seq"]):
            self.view = frame["view"]
        return _accepted(frame.get("status", 200), frame)


def _accepted(status, answer):
    if status in TRY_AGAIN:
        raise Dropped(status)
    assert status == 200, f"it was refused: {answer}"
    return answer
