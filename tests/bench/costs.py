"""Times one piece of work by itself, together with whatever it leaves the server to do afterwards."""

import asyncio
import time
from statistics import median

GLANCE_SECONDS = 0.02
MOST_IDLE_SHARE = 0.05
SILENCE_SECONDS = 1.5
"""Longer than the window of the bot's overall limit on sending."""


async def rest(server):
    """Waits until the server and its Redis have nothing to do."""
    while True:
        before = server.cpu_seconds()
        await asyncio.sleep(GLANCE_SECONDS)
        if server.cpu_seconds() - before < MOST_IDLE_SHARE * GLANCE_SECONDS:
            return


async def silence(server):
    """Waits until the bot has stopped writing to the chats."""
    calls = None
    while calls != len(server.telegram.calls):
        calls = len(server.telegram.calls)
        await asyncio.sleep(SILENCE_SECONDS)


async def cost(server, work):
    """`ms` is until `work` returns. If it returns bytes, their number is given too."""
    await rest(server)
    cpu_before, began = server.cpu_seconds(), time.perf_counter()
    answer = await work
    seconds = time.perf_counter() - began
    await rest(server)
    figures = {"ms": 1000 * seconds, "cpu_ms": 1000 * (server.cpu_seconds() - cpu_before)}
    return figures | {"bytes": len(answer)} if isinstance(answer, bytes) else figures


def typical(costs):
    return {name: round(median(one[name] for one in costs), 2) for name in costs[0]}


async def small_and_large(server, work, cases):
    """`cases` has a list of subjects under "small" and under "large". The two take turns."""
    costs = {"small": [], "large": []}
    for subjects in zip(cases["small"], cases["large"], strict=True):
        for name, subject in zip(costs, subjects, strict=True):
            costs[name].append(await cost(server, work(server, subject)))
    small, large = typical(costs["small"]), typical(costs["large"])
    return {"small": small, "large": large, "ratio": round(large["cpu_ms"] / small["cpu_ms"], 2)}
