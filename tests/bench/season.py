"""A season of 64 in groups of 16, with everyone's page open: the longest that it holds the event loop."""

import asyncio
import time
from contextlib import AsyncExitStack
from math import ceil

from tests.bench import chats
from tests.bench.costs import silence
from tests.bench.mini_app import command_id
from tests.bench.ours import NAMES, our_server
from tests.bench.probe import probing

ENTRANTS = 64
WATCHED_RESULTS = 5


async def measure(size, report):
    async with our_server() as server, AsyncExitStack() as stack:
        organiser, users, path = await _open(server)
        phases = {}

        async def does(user, action, **args):
            await server.fetch(user, f"{path}/actions", {"id": command_id(), "action": action, "args": args})

        async def watch(name, work):
            async with probing(server.programs[0]) as figures:
                await work
                await silence(server)
            phases[name] = figures["block_ms"]

        async def rules(matches):
            for match in matches:
                await does(organiser, "gm_result", match=match["number"], winner=str(min(match["seats"])))

        await does(organiser, "set_size", value="16")
        for user in users:
            await does(user, "join")
        await silence(server)
        date = 60 * ceil(time.time() / 60 + 1)
        await does(organiser, "set_date", value=str(date))
        await watch("begin", does(organiser, "begin"))
        later = [match for match in (await server.call(organiser, path))["matches"] if match["round"] > 1]
        await watch("results", rules(later[WATCHED_RESULTS:]))
        for user in users:
            socket = await stack.enter_async_context(server.http.ws_connect("/api/v1/socket"))
            hello = {"init_data": server.telegram.init_data(user), "tournament": path.partition("/")[2]}
            await socket.send_json({"type": "hello", "patches": True, **hello})
            for _ in ("welcome", "view"):
                await socket.receive()
            stack.callback(asyncio.create_task(_hear(socket)).cancel)
        await watch("watched_results", rules(later[:WATCHED_RESULTS]))
        await watch("call", asyncio.sleep(date + 1 - time.time()))
        called = [match for match in (await server.call(organiser, path))["matches"] if match["live"]]
        assert len(called) == ENTRANTS // 2
        await watch("picture", chats.picture_for(server, users[0], "/bracket"))
        await watch("play_off", rules(called))
        report(season_block_ms=phases)


async def _open(server):
    telegram, organiser = server.telegram, server.user("Gleb")
    users = [server.user(f"{NAMES[number % len(NAMES)]} {number}") for number in range(ENTRANTS)]
    group = telegram.create_group("Club", users, admins=[organiser])
    telegram.say(organiser, f"/season@{telegram.bot.username} groups", group)
    await telegram.until(lambda: group.last.buttons, chats.PATIENCE_SECONDS)
    [listed] = (await server.call(organiser, "tournaments"))["tournaments"]
    return organiser, users, f"tournaments/{listed['id']}"


async def _hear(socket):
    async for _ in socket:
        pass
