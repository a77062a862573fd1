"""One timed round of load on one server, while the other stands still."""

import asyncio
import time
from contextlib import nullcontext
from itertools import cycle, islice
from statistics import median, quantiles

SETTLING_SECONDS = 0.2
"""For a server to catch up with what came while it was frozen."""
LIGHT_LOAD = 50
"""Actions a second."""
PATIENCE_SECONDS = 180


async def flat_out(server, duels, actions):
    """Each duel sends its next action as soon as the last is answered and pushed to both players."""
    before, pushed = _clocks(server), _pushed_bytes(duels)
    await asyncio.gather(*(duel.play(actions) for duel in duels))
    seconds, generator, *programs = (now - then for now, then in zip(_clocks(server), before, strict=True))
    total = actions * len(duels)
    return {
        "actions_a_second": total / seconds,
        "cpu_ms": 1000 * sum(programs) / total,
        "redis_cpu_ms": 1000 * sum(programs[1:]) / total,
        "server_busy": sum(programs) / seconds,
        "generator_busy": generator / seconds,
        "generator_cpu_ms": 1000 * generator / total,
        "push_bytes": (_pushed_bytes(duels) - pushed) / (2 * total),
    }


async def lightly(server, duels, actions):
    """One action at a time, at a steady rate."""
    waits = []
    for duel in islice(cycle(duels), actions):
        due = time.perf_counter() + 1 / LIGHT_LOAD
        waits.append(1000 * await duel.act())
        await asyncio.sleep(due - time.perf_counter())
    return {"p50_ms": median(waits), "p99_ms": quantiles(waits, n=100, method="inclusive")[-1]}


async def in_turns(load, actions, rounds):
    """Each of the `rounds` is two (server, duels), and they take turns to go first.

    Gives each side's figures, round by round.
    """
    figures = [], []
    for number, sides in enumerate(rounds):
        for side in (1, 0) if number % 2 else (0, 1):
            (server, duels), (other, _) = sides[side], sides[1 - side]
            with other.programs[0].frozen() if other is not server else nullcontext():
                await asyncio.sleep(SETTLING_SECONDS)
                async with asyncio.timeout(PATIENCE_SECONDS):
                    figures[side].append(await load(server, duels, actions))
            for duel in duels:
                duel.check()
    return figures


def medians(rounds):
    return {name: round(median(it[name] for it in rounds), 3) for name in rounds[0]}


def compared(operation, name, ones, others):
    """Within each round first, since its two halves met the most nearly equal noise."""
    return round(median(operation(a[name], b[name]) for a, b in zip(ones, others, strict=True)), 3)


def _pushed_bytes(duels):
    return sum(line.pushed_bytes for duel in duels for line in duel.lines)


def _clocks(server):
    return time.perf_counter(), time.process_time(), *(it.cpu_seconds() for it in server.programs)
