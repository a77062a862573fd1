"""The timed measures: against the peer, late in a battle, and among many battles."""

import asyncio
from dataclasses import dataclass
from operator import sub, truediv

from tests.bench import crowd
from tests.bench.ours import our_server
from tests.bench.rounds import compared, flat_out, in_turns, lightly, medians
from tests.bench.theirs import their_server

EARLY, LATE = 20, 500
AROUND = 12
"""An action's cost is the mean of a whole turn before it and a whole turn after."""
WARMING_ACTIONS = 300
MOST_GENERATOR_BUSY = 0.8


@dataclass(frozen=True)
class Size:
    rounds: int
    duels: int
    actions: int
    """Of each duel in each round."""
    light_actions: int
    few: int
    many: int


FULL = Size(rounds=7, duels=21, actions=48, light_actions=200, few=1_000, many=10_000)
SHORT = Size(rounds=3, duels=6, actions=48, light_actions=50, few=100, many=1_000)


async def measure(parts, size, report):
    if "peer" in parts or "late" in parts:
        async with our_server() as ours:
            duels = await _duels(ours, size.duels)
            if "peer" in parts:
                async with their_server() as theirs:
                    await _warm_up(theirs, duels)
                    twins = [await theirs.twin_of(duel) for duel in duels]
                    await _against_the_peer([(ours, duels), (theirs, twins)], size, report)
            if "late" in parts:
                await _late_against_early(ours, duels, size, report)
    if "many" in parts:
        await _many_against_few(size, report)


async def _duels(server, count):
    return await asyncio.gather(*map(server.duel, range(count)))


async def _warm_up(theirs, duels):
    """Node is not at its best until it has compiled what it runs."""
    await flat_out(theirs, [await theirs.twin_of(duel) for duel in duels], WARMING_ACTIONS)


async def _against_the_peer(sides, size, report):
    await in_turns(flat_out, size.actions, [sides])
    telegram = sides[0][0].telegram
    calls = len(telegram.calls)
    ours, peer = await in_turns(flat_out, size.actions, [sides] * size.rounds)
    report(ours=medians(ours), peer=medians(peer), telegram_calls_under_load=len(telegram.calls) - calls)
    report(throughput_ratio=compared(truediv, "actions_a_second", ours, peer))
    report(cpu_ratio=compared(truediv, "cpu_ms", ours, peer))
    busiest = max(medians(side)["generator_busy"] for side in (ours, peer))
    assert busiest < MOST_GENERATOR_BUSY, "The load generator may have been the bottleneck"

    ours, peer = await in_turns(lightly, size.light_actions, [sides] * size.rounds)
    report(ours_light=medians(ours), peer_light=medians(peer), p99_gap_ms=compared(sub, "p99_ms", ours, peer))


async def _late_against_early(server, old, size, report):
    young = await _duels(server, size.duels)
    for duels, action in ((old, LATE), (young, EARLY)):
        await asyncio.gather(*(duel.play(action - AROUND - duel.actions) for duel in duels))
    rounds = [[(server, duels[it :: size.rounds]) for duels in (old, young)] for it in range(size.rounds)]
    late, early = await in_turns(flat_out, 2 * AROUND, rounds)
    report(late_cpu_ms=medians(late)["cpu_ms"], early_cpu_ms=medians(early)["cpu_ms"])
    report(late_action_ratio=compared(truediv, "cpu_ms", late, early))


async def _many_against_few(size, report):
    async with our_server() as crowded, our_server() as quiet:
        sides = []
        for server, battles in ((crowded, size.many), (quiet, size.few)):
            duels = await _duels(server, size.duels)
            await crowd.fill(server.redis, duels[0].id, battles - size.duels)
            sides.append((server, duels))
        await in_turns(flat_out, AROUND, [sides])
        many, few = await in_turns(flat_out, AROUND, [sides] * size.rounds)
    report(many_cpu_ms=medians(many)["cpu_ms"], few_cpu_ms=medians(few)["cpu_ms"])
    report(many_battles_ratio=compared(truediv, "cpu_ms", many, few))
