"""What a profile costs with a hundred times the history, and how long its heavy jobs hold the event loop."""

import time
from statistics import median
from types import SimpleNamespace

from app.redis_client import connect
from engine.services import Services
from engine.store import Store
from tests.bench import chats
from tests.bench.ours import our_server
from tests.bench.probe import probing
from tests.support.process import eventually
from tests.support.profiles import give_history

PATHS = ("profile", "profile/battles", "profile/kits", "profile/opponents")
OPPONENTS = 40
REQUESTS = 30


async def measure(size, report):
    async with our_server() as server, connect(server.redis_url) as redis:
        services = Services(Store(redis, time.time), None, None, b"", None)
        world, worker = SimpleNamespace(services=services, now=time.time()), server.programs[0]
        rivals = [server.user(f"Rival {number}").id for number in range(OPPONENTS)]
        before = (await redis.info("memory"))["used_memory"]
        counts = {"small": size.short_log, "large": 100 * size.short_log}
        for seed, (case, count) in enumerate(counts.items()):
            user, group = server.user("Anna"), str(-1 - seed)
            history = await give_history(world, user.id, rivals, group, count, seed)
            report(**{f"profile_{case}_ms": {path: await _time(server, user, path) for path in PATHS}})
        grown = (await redis.info("memory"))["used_memory"] - before
        report(profile_battles=counts, profile_bytes_a_battle=grown // sum(counts.values()))

        async def is_charted():
            return (await services.curves.points(group, "arena", user.id))[-1].battle < count

        async def is_forgotten():
            return not await services.results.ledger.length(str(user.id))

        async with probing(worker) as correcting:
            await services.ladders.retract(group, "arena", history[0].id)
            await eventually(is_charted)
        report(profile_correction=correcting)

        chat = server.telegram.private_chat(user)
        server.telegram.say(user, "/forget")
        await server.telegram.until(lambda: chat.last.buttons, chats.PATIENCE_SECONDS)
        async with probing(worker) as forgetting:
            server.telegram.tap(user, chat.last, chat.last.buttons[0].callback_data)
            await eventually(is_forgotten)
        report(profile_forgetting=forgetting)


async def _time(server, user, path):
    seconds = []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        await server.fetch(user, path)
        seconds.append(time.perf_counter() - began)
    return round(1000 * median(seconds), 1)
