"""The peer's server, and players who reach it as boardgame.io's client does, by Socket.IO."""

import json
import re
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import ClientSession, TCPConnector

from tests.bench.cores import started
from tests.bench.duels import Duel, Line
from tests.bench.sparring import Sparring

SERVER = Path(__file__).parent / "peer" / "server.js"

_OPENED, _PING, _PONG, _JOIN, _EVENT = "0", "2", "3", "40/arena,", "42/arena,"
_VIEWS = (f'{_EVENT}["update"', f'{_EVENT}["sync"')
_STATE_ID = re.compile(r'"_stateID":(\d+)')


class TheirLine(Line):
    def __init__(self, socket, match, seat, credentials):
        super().__init__(socket)
        self._match, self._seat, self._credentials = match, str(seat), credentials

    async def hear(self, frame):
        if frame.startswith(_VIEWS):
            self.take_push(frame)
        elif frame == _PING:
            await self.socket.send_str(_PONG)
        elif frame.startswith(_OPENED):
            await self.socket.send_str(_JOIN)
        elif frame.startswith(_JOIN):
            await self._emit("sync", self._match, self._seat, self._credentials, 2)

    async def act(self, action, args):
        """The mover's own push is the only answer."""
        move = {"type": action, "args": [args], "playerID": self._seat, "credentials": self._credentials}
        state_id = int(_STATE_ID.search(self.last_push)[1])
        self.pushed.clear()
        await self._emit("update", {"type": "MAKE_MOVE", "payload": move}, state_id, self._match, self._seat)
        await self.until(self.pushed)

    def view(self):
        return json.loads(self.last_push.removeprefix(_EVENT))[2]["G"]

    async def _emit(self, *event):
        await self.socket.send_str(_EVENT + json.dumps(event))


class Theirs:
    def __init__(self, program, http):
        self.programs, self._http = [program], http

    async def twin_of(self, duel):
        """For a duel that has yet to spar: one from the same position, with the same actions to come."""
        position = duel.sparring.position()
        setup = {"numPlayers": 2, "setupData": position}
        match, lines = (await self._post("create", setup))["matchID"], []
        for seat in range(2):
            joined = await self._post(f"{match}/join", {"playerID": str(seat), "playerName": "Anna"})
            socket = await self._http.ws_connect("/socket.io/?EIO=4&transport=websocket")
            lines.append(line := TheirLine(socket, match, seat, joined["playerCredentials"]))
            await line.until(line.pushed)
        return Duel(match, lines, Sparring(**position, seed=duel.sparring.seed))

    async def _post(self, path, body):
        async with self._http.post(f"/games/arena/{path}", json=body) as response:
            assert response.status == 200, await response.text()
            return await response.json()


@asynccontextmanager
async def their_server(durable=False):
    with tempfile.TemporaryDirectory() as folder:
        env, ready = {"NODE_ENV": "production"}, r"http://127\.0\.0\.1:\d+"
        store = ["matches"] if durable else []
        async with (
            started("node", SERVER, *store, ready=ready, folder=Path(folder), env=env) as program,
            ClientSession(program.said, connector=TCPConnector(limit=0)) as http,
        ):
            yield Theirs(program, http)
