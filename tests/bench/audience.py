"""One battle before a large audience: what each spectator adds to an action, and to the players' wait."""

import asyncio
import time
from itertools import cycle, islice
from statistics import median

from engine.store.headcounts import RENEW_SECONDS
from tests.bench.cores import memory_bytes
from tests.bench.ours import NAMES, our_server
from tests.bench.probe import probing
from tests.bench.rounds import lightly, medians
from tests.bench.spectators import spectators_of

LANGUAGES = ("ru", "en")


class PublicScene:
    """Each action ends a turn, and so is news to every spectator, as a step in the fog is not.

    It is a GM's scene, because any other battle has too few turns.
    """

    def __init__(self, server, lines):
        self.id, self._lines = lines[0].view()["id"], lines
        self._server, self._outsider = server, server.user("Sam")

    @classmethod
    async def begun(cls, server):
        users = [server.user(name) for name in NAMES[:3]]
        gm, *players = lines = await server.lobby(users, {"scene": "on", "map": "yard"}, gm=True)
        for line in players:
            await line.act("choose_kit", {"kit": line.view()["lobby"]["kits"][0]["id"]})
        for action in ("begin", "gm_resume"):
            await gm.act(action, {})
        await server.catch_up(lines)
        return cls(server, lines)

    async def act(self):
        """Gives the seconds until both players and the GM have been pushed it."""
        mover = next(line for line in self._lines if line.view()["prompt"])
        for line in self._lines:
            line.pushed.clear()
        sent_at = time.perf_counter()
        await mover.act(mover.view()["prompt"]["default"]["action"], {})
        for line in self._lines:
            await line.until(line.pushed)
        return max(line.pushed_at for line in self._lines) - sent_at

    async def fetch(self, path=""):
        return await self._server.call(self._outsider, f"battles/{self.id}{path}")


async def measure(size, report):
    async with our_server() as server, spectators_of(worker := server.programs[0]) as crowd:
        scene = await PublicScene.begun(server)
        users = [server.telegram.add_user("Sam", it) for it in islice(cycle(LANGUAGES), size.spectators)]
        await lightly(server, [scene], size.light_actions)
        alone_cpu = await _one_by_one(server, scene, size, crowd=None)
        alone_waits, alone_memory = await _waits(server, scene, size), memory_bytes(worker.pid)

        async with probing(worker) as arriving:
            await crowd.ask("arrive", scene.id, [*map(server.telegram.init_data, users)])
        report(spectators=size.spectators, audience_arriving=arriving)
        report(spectator_kb=round((memory_bytes(worker.pid) - alone_memory) / size.spectators / 1000))
        await asyncio.sleep(2 * RENEW_SECONDS)
        assert await scene.fetch("/watching") == {"watching": size.spectators}

        watched_cpu = await _one_by_one(server, scene, size, crowd)
        report(unwatched_action=alone_cpu, watched_action=watched_cpu)
        report(spectator_cpu_ms=round((watched_cpu["cpu_ms"] - alone_cpu["cpu_ms"]) / size.spectators, 4))

        waits = await _waits(server, scene, size)
        report(unwatched_waits=alone_waits, watched_waits=waits)
        report(audience_delay_ms={name: round(waits[name] - alone_waits[name], 2) for name in waits})

        async with probing(worker) as playing:
            await lightly(server, [scene], size.light_actions)
        report(audience_playing=playing)
        await crowd.ask("reach", (public := await scene.fetch())["seq"])
        views = await crowd.ask("distinct_views")
        assert len(views) == len(LANGUAGES)
        assert public in views, "The patches have made another view"

        async with probing(worker) as leaving:
            await crowd.ask("leave")
        report(audience_leaving=leaving)


async def _one_by_one(server, scene, size, crowd):
    """Each action reaches everyone before the next, so that no two share a frame.

    The CPU time includes Redis's, and that of the spectators' heartbeats meanwhile.
    """
    seq, reached, frame_bytes = (await scene.fetch())["seq"], [], 0
    before = server.cpu_seconds()
    for number in range(1, size.actions + 1):
        began = time.perf_counter()
        await scene.act()
        frame_bytes += await crowd.ask("reach", seq + number) if crowd else 0
        reached.append(time.perf_counter() - began)
    cpu_seconds = server.cpu_seconds() - before
    assert (await scene.fetch())["seq"] == seq + size.actions, "An action was not one push to the spectators"
    return {
        "cpu_ms": round(1000 * cpu_seconds / size.actions, 2),
        "all_reached_ms": round(1000 * median(reached), 1),
        "frame_bytes": frame_bytes // size.actions,
    }


async def _waits(server, scene, size):
    """The actions come faster than the audience is served, so each arrives in the middle of that."""
    return medians([await lightly(server, [scene], size.light_actions // 2) for _ in range(size.rounds)])
