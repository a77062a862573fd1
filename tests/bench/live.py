"""A tournament's page with 32 matches in play: what each person who has it open costs the worker."""

import asyncio
import time
from contextlib import AsyncExitStack

from tests.bench.bracket import begin
from tests.bench.costs import silence
from tests.bench.ours import our_server
from tests.bench.probe import probing

ENTRANTS = 64
SECONDS = 6


async def measure(size, report):
    async with our_server() as server, AsyncExitStack() as stack:
        entrants = await begin(server, ENTRANTS)
        await silence(server)
        tournament, players = entrants[0][1], {}
        for user, _ in entrants:
            called = (await server.call(user, "battles"))["battles"]
            line = await server.line(user, called[0]["id"])
            await line.act("choose_kit", {"kit": "scout"})
            players.setdefault(called[0]["id"], []).append(line)
        await silence(server)
        unwatched = await _play(server, players)

        pages, heard = size.spectators // 4, []
        for number in range(pages):
            user = server.telegram.add_user("Sam", "ru" if number % 2 else "en")
            socket = await stack.enter_async_context(server.http.ws_connect("/api/v1/socket"))
            hello = {"type": "hello", "init_data": server.telegram.init_data(user), "tournament": tournament}
            await socket.send_json(hello | {"live": True})
            for _ in ("welcome", "view", "live"):
                await socket.receive()
            stack.callback(asyncio.create_task(_hear(socket, heard)).cancel)
        async with probing(server.programs[0]) as playing:
            watched = await _play(server, players)
        assert len(heard) >= pages, "The pages were not kept live"
        report(live_pages=pages, live_matches=len(players), live_playing=playing)
        report(live_cpu_ms_a_second={"unwatched": unwatched, "watched": watched})
        report(live_bytes_a_second_a_page=sum(heard) // pages // SECONDS)


async def _play(server, players):
    """Each battle has a turn every second. Gives the milliseconds of CPU a second, with Redis's."""
    before, began = server.cpu_seconds(), time.perf_counter()
    for second in range(1, SECONDS + 1):
        for lines in players.values():
            await next(line for line in lines if line.view()["prompt"]).act("end_turn", {})
        await asyncio.sleep(began + second - time.perf_counter())
    return round(1000 * (server.cpu_seconds() - before) / SECONDS)


async def _hear(socket, sizes):
    async for message in socket:
        sizes.append(len(message.data.encode()))
