"""The timed duels: against the peer, late in a battle, and among many battles."""

import asyncio
from operator import sub, truediv
from pkgutil import resolve_name

from tests.bench.ours import our_server
from tests.bench.rounds import compared, flat_out, in_turns, lightly, medians
from tests.bench.theirs import their_server

EARLY = 20
AROUND = 12
"""An action's cost is the mean of a whole turn before it and a whole turn after."""
MOST_GENERATOR_BUSY = 0.8


async def against_memory_store(size, report):
    async with our_server() as server, their_server() as theirs:
        sides = await _twin_duels(server, theirs, size, size.warming_actions)
        calls = len(server.telegram.calls)
        ours, peer = await in_turns(flat_out, size.actions, [sides] * size.rounds)
        report(
            telegram_calls_under_load=sum(call.method != "getMe" for call in server.telegram.calls[calls:])
        )
        report(ours=medians(ours), peer=medians(peer), step_push_bytes=round(medians(ours)["push_bytes"]))
        report(throughput_ratio=compared(truediv, "actions_a_second", ours, peer))
        report(cpu_ratio=compared(truediv, "cpu_ms", ours, peer))
        _check_generator(ours, peer)

        ours, peer = await in_turns(lightly, size.light_actions, [sides] * size.rounds)
        report(ours_light=medians(ours), peer_light=medians(peer))
        report(p99_gap_ms=compared(sub, "p99_ms", ours, peer))


async def against_file_store(size, report):
    """The rounds are half as long, since this peer is several times slower."""
    async with our_server() as server, their_server(durable=True) as theirs:
        sides = await _twin_duels(server, theirs, size, size.actions)
        ours, peer = await in_turns(flat_out, size.actions // 2, [sides] * size.rounds)
        report(ours_beside_durable=medians(ours), durable_peer=medians(peer))
        report(durable_ratio=compared(truediv, "actions_a_second", ours, peer))
        _check_generator(ours, peer)


async def late_against_early(size, report):
    async with our_server() as server:
        old, young = await _duels(server, size.duels), await _duels(server, size.duels)
        for duels, action in ((old, size.late_action), (young, EARLY)):
            await asyncio.gather(*(duel.play(action - AROUND - duel.actions) for duel in duels))
        rounds = [[(server, duels[n :: size.rounds]) for duels in (old, young)] for n in range(size.rounds)]
        late, early = await in_turns(flat_out, 2 * AROUND, rounds)
        report(late_cpu_ms=medians(late)["cpu_ms"], early_cpu_ms=medians(early)["cpu_ms"])
        report(late_action_ratio=compared(truediv, "cpu_ms", late, early))


async def many_against_few(size, report):
    # It alone writes to the store directly, so the other parts do not depend on importing it.
    fill = resolve_name("tests.bench.crowd:fill")
    async with our_server() as crowded, our_server() as quiet:
        sides = []
        for server, battles in ((crowded, size.many_battles), (quiet, size.few_battles)):
            duels = await _duels(server, size.duels)
            await fill(server.redis_url, duels[0].id, battles - size.duels)
            sides.append((server, duels))
        await in_turns(flat_out, AROUND, [sides])
        many, few = await in_turns(flat_out, 2 * AROUND, [sides] * size.rounds)
        report(many_cpu_ms=medians(many)["cpu_ms"], few_cpu_ms=medians(few)["cpu_ms"])
        report(many_battles_ratio=compared(truediv, "cpu_ms", many, few))


async def _duels(server, count):
    return await asyncio.gather(*map(server.duel, range(count)))


async def _twin_duels(ours, theirs, size, warming_actions):
    """Node is not at its best until it has compiled what it runs, so it first plays other duels."""
    duels = await _duels(ours, size.duels)
    await flat_out(theirs, [await theirs.twin_of(duel) for duel in duels], warming_actions)
    sides = [(ours, duels), (theirs, [await theirs.twin_of(duel) for duel in duels])]
    await in_turns(flat_out, AROUND, [sides])
    return sides


def _check_generator(*sides):
    busiest = max(medians(side)["generator_busy"] for side in sides)
    assert busiest < MOST_GENERATOR_BUSY, "The load generator may have been the bottleneck"
