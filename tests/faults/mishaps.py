"""The faults, each of which strikes when play has come so far, however fast the machine is."""

import asyncio

from app.demo.telegram import BadGateway, Silence, TooManyRequests
from tests.faults.duel import StrandedDuel
from tests.support.failover import crash_over, switch_over

LOBBY_COMMANDS = 6
POLL_SECONDS = 0.02


class Mishaps:
    def __init__(self, stage, chance):
        self._stage = stage
        self._chance = chance
        self._tally = stage.network.tally
        self._redis_is_whole = asyncio.Lock()
        self._telegram_is_there = asyncio.Lock()

    async def strike(self):
        """Returns when all have struck, and Redis is back."""
        plan = self._stage.plan
        counts = {
            self._kill_worker: plan.worker_kills,
            self._kill_redis: plan.redis_kills,
            self._fail_over: plan.failovers,
            self._switch_over: plan.switchovers,
            self._lose_telegram: plan.telegram_outages,
        }
        kills = [mishap for mishap, count in counts.items() for _ in range(count)]
        self._chance.shuffle(kills)
        spells = [self._spoil_telegram] * plan.telegram_spells
        # A little short of all that will be acknowledged, since a battle may end early.
        span = plan.battles * (LOBBY_COMMANDS + plan.actions // 2)
        await asyncio.gather(
            *(self._at(span * (n + 1) / (len(kills) + 1), kill) for n, kill in enumerate(kills)),
            *(self._at(span * n / len(spells), spell) for n, spell in enumerate(spells)),
        )

    async def _at(self, commands, mishap):
        while self._tally["commands acknowledged"] < commands:
            if all(duel.done() for duel in self._stage.playing):
                return
            await asyncio.sleep(POLL_SECONDS)
        await mishap()

    async def _kill_worker(self):
        # A worker cannot start without Telegram, and with none up the outage would be the server's own.
        async with self._telegram_is_there:
            await self._stage.network.fleet.kill(self._chance)
        self._tally["workers killed"] += 1

    async def _kill_redis(self):
        """The nodes take turns, and each is started again on its own data."""
        async with self._redis_is_whole:
            nodes = self._stage.nodes
            node = nodes[self._tally["Redis servers killed"] % len(nodes)]
            node.kill()
            self._tally["Redis servers killed"] += 1
            await asyncio.sleep(self._stage.plan.down_seconds)
            await node.start()

    async def _fail_over(self):
        async with self._redis_is_whole:
            await crash_over(self._any_replica(), lambda: asyncio.sleep(self._stage.plan.stall_seconds))
            self._tally["failovers after a crash"] += 1

    async def _switch_over(self):
        async with self._redis_is_whole:
            await switch_over(self._any_replica())
            self._tally["failovers in good order"] += 1

    def _any_replica(self):
        return self._chance.choice([node for node in self._stage.nodes if node.follows])

    async def _lose_telegram(self):
        stage, plan = self._stage, self._stage.plan
        async with self._telegram_is_there:
            first = plan.battles + len(stage.stranded)
            duels = [StrandedDuel(first + n, stage, self._chance) for n in range(plan.stranded_battles)]
            stage.stranded += duels
            await asyncio.gather(*(duel.begin() for duel in duels))
            stage.telegram.go_down()
            for duel in duels:
                duel.types_order()
            await asyncio.sleep(plan.outage_seconds)
            stage.telegram.come_back()
            self._tally["outages of Telegram"] += 1
        await asyncio.gather(*(duel.finish() for duel in duels))

    async def _spoil_telegram(self):
        plan, telegram = self._stage.plan, self._stage.telegram
        seconds, times = plan.silence_seconds, max(plan.battles // 50, 1)
        errors = [TooManyRequests(1), BadGateway(), Silence(seconds), Silence(seconds, heard=True)]
        for error in self._chance.sample(errors, len(errors)):
            telegram.fail_next("send*", error, times)
        telegram.fail_next("edit*", self._chance.choice(errors), times)
        telegram.fail_next("getUpdates", self._chance.choice(errors))
