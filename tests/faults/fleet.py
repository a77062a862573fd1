"""Real `fogarena serve` processes, each started again whenever it dies, as a supervisor would."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

from engine.store.redis.cancellation import stop
from tests.support.process import eventually, fogarena

RESTART_SECONDS = 0.5


class Fleet:
    def __init__(self):
        self.up = {}
        """Each worker that is listening, by its address."""
        self.log = []

    async def any_address(self, chance):
        return chance.choice(await eventually(lambda: list(self.up)))

    async def kill(self, chance):
        while (program := self.up.pop(await self.any_address(chance), None)) is None:
            pass
        program.process.kill()

    async def keep_one_up(self, folder, settings):
        while True:
            async with fogarena(folder, "serve", **settings) as program:
                address = None
                async for line in program.stdout:
                    if found := re.search(r"listening on (\S+)", line.decode()):
                        self.up[address := found[1]] = program
                    else:
                        self.log.append(line.decode().rstrip())
                self.up.pop(address, None)
            await asyncio.sleep(RESTART_SECONDS)


@asynccontextmanager
async def fleet_of(count, folder, **settings):
    fleet = Fleet()
    keepers = [asyncio.create_task(fleet.keep_one_up(folder, settings)) for _ in range(count)]
    try:
        with suppress(TimeoutError):
            await eventually(lambda: len(fleet.up) == count)
        assert len(fleet.up) == count, "\n".join(["The workers did not start:", *fleet.log[-20:]])
        yield fleet
    finally:
        for program in fleet.up.values():
            program.process.kill()
        await stop(*keepers)
