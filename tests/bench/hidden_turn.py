"""What a scene at its limits costs: `python -m tests.bench.hidden_turn`.

It times the computer's work for 24 hidden enemies, and weighs a room of eight players after long narration.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from app.private_redis import find_program, private_redis
from app.redis_client import connect
from engine.protocol.codec import to_json
from engine.protocol.events import GM
from engine.protocol.prompt import MOST_NARRATED, Action
from engine.rules.toolkit.newcomers import MOST_SPAWNED
from engine.services.rooms.computer_seats import thinker
from engine.services.rooms.room_jobs import THINK
from engine.store.jobs.queue import Job
from tests.support.world import open_world

ROUNDS = 5
ROWS = ["S..#" + "." * 27, *["...#" + "....#" * 2 + "." * 17, "...#" + "." * 27] * 9, "...#" + "." * 27]
"""The party is walled off, so that every enemy stays hidden."""


def horde():
    cells = [f"{column}{row}" for column in "UVWX" for row in range(1, 20, 3)][:MOST_SPAWNED]
    enemies = "".join(f'[[enemies]]\nkit = "medic"\ncell = "{cell}"\nconduct = "hunt"\n' for cell in cells)
    return 'rules = "arena"\nname = "Horde"\nkit_set = "field"\nmap = """\n{}\n"""\n{}'.format(
        "\n".join(ROWS), enemies
    )


async def measure(world):
    gm, *party = (world.person(f"Person{number}") for number in range(9))
    group = world.telegram.create_group("Club", [gm.user])
    await gm.says("/content", group)
    await gm.says("", file=("horde.toml", horde().encode()))
    await gm.taps("Add to Club")
    (kept,) = await world.services.encounters.listed(str(group.id))
    battle = await world.battle(*party, group=group, gm=gm, scene="on", encounter=kept.id)
    await gm.says("/gm computer hard")
    await gm.says("/gm resume")
    rooms, think = world.services.rooms, world.services.job_handlers()[THINK]

    async def does(person, action, **args):
        await world.services.play.act(battle, person.id, world.command_id(person), Action(action, args))

    for _ in range(ROUNDS):
        for _ in party:
            await does(await world.mover(battle, *party), "end_turn")
        began, actions = time.perf_counter(), 0
        while thinker(await rooms.get(battle)) != GM:
            await think(Job(THINK, battle))
            actions += 1
        print(f"{actions} hidden actions in {time.perf_counter() - began:.2f} s")
        await world.passes(10)
    chance = Random(0)
    for _ in range(12):
        await does(gm, "gm_say", words="".join(chance.choices("абвгдежзиклмнопрст", k=MOST_NARRATED)))
    print(f"The room is {len(to_json(await rooms.get(battle))) // 1024} KB after 12 long narrations")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            private_redis(find_program(), Path(folder)) as url,
            connect(url) as redis,
            open_world(redis) as world,
        ):
            await measure(world)


if __name__ == "__main__":
    asyncio.run(main())
