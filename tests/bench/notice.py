"""How long a turn's notice takes to reach a player, alone and while many replays are being made."""

import asyncio
import time
from itertools import islice, product
from math import ceil
from statistics import median

from tests.bench import chats
from tests.bench.costs import rest, silence
from tests.bench.ours import our_server

VIEWPOINTS = ("all", "0", "1")
HEAD_START_SECONDS = 0.1


async def measure(size, report):
    async with our_server() as server:
        seeds = range(ceil(size.replay_requests / len(VIEWPOINTS)))
        finished = await asyncio.gather(*(server.long_duel(seed, size.logs["large"]) for seed in seeds))
        for duel in finished:
            await duel.mover.act("resign", {})
        waiting = await asyncio.gather(*map(server.duel, range(2 * size.repeats)))
        for duel in waiting:
            for line in duel.lines:
                await line.socket.close()
        await silence(server)

        alone = []
        for duel in waiting[: size.repeats]:
            await rest(server)
            alone.append(await _notice_ms(server, duel))

        # No two ask for the same, so that none can be answered from another's work.
        wanted = islice(product(finished, VIEWPOINTS), size.replay_requests)
        began = time.perf_counter()
        replays = asyncio.gather(*(_replay(server, duel, viewpoint) for duel, viewpoint in wanted))
        beside = []
        for duel in waiting[size.repeats :]:
            await asyncio.sleep(HEAD_START_SECONDS)
            if not beside or not replays.done():
                beside.append(await _notice_ms(server, duel))
        replays_seconds = max(await replays) - began
        report(notice_alone_ms=round(median(alone)), notice_beside_replays_ms=[*map(round, beside)])
        report(replays_seconds=round(replays_seconds, 1), notice_delay_ms=round(max(beside) - median(alone)))


async def _replay(server, duel, viewpoint):
    """Gives the moment at which it came."""
    await server.fetch(duel.mover.user, f"battles/{duel.id}/replay?as={viewpoint}")
    return time.perf_counter()


async def _notice_ms(server, duel):
    """From sending the end of a turn to the panel's arrival in the other's chat."""
    opponent = duel.lines[1 - duel.sparring.mover].user
    before, began = chats.last_id(server, opponent), time.perf_counter()
    await server.fetch(duel.mover.user, f"battles/{duel.id}/actions", duel.mover.order("end_turn", {}))
    await chats.arrival(server, opponent, chats.has_picture, after=before)
    return 1000 * (time.perf_counter() - began)
