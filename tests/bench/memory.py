"""What a duel takes of Redis at its twentieth turn, and once it is over."""

from collections import Counter
from random import Random

from app.redis_client import connect
from engine.protocol.codec import to_plain
from engine.protocol.prompt import Action
from tests.bench.ours import our_redis
from tests.bench.sparring import Sparring
from tests.support.records import does
from tests.support.world import open_world

END_TURN = Action(action="end_turn")
TURNS = 20
ACTIONS_A_TURN = (3, 6, 12)
"""The last is the most that a turn can hold: one for each point."""


async def measure(size, report):
    async with our_redis() as (_, url), connect(url) as redis:
        for actions in ACTIONS_A_TURN:
            await redis.flushall()
            async with open_world(redis) as world:
                report(**{f"memory_at_{actions}_actions_a_turn": await _duel(world, actions)})


async def _duel(world, actions_a_turn):
    people, rng, taken = [world.person("Anna"), world.person("Boris")], Random(0), Counter()
    group = world.telegram.create_group("Club", [it.user for it in people])
    battle = await world.battle(*people, group=group, ring="off")
    room = await world.services.rooms.get(battle)
    while (turn := room.referee().state.turn.number) <= TURNS:
        views = [to_plain(room.view_for(it.id)) for it in people]
        sparring = Sparring.seen_in(views, rng.random())
        mover, taken[turn] = people[sparring.mover], taken[turn] + 1
        *_, action, args = sparring.next_action() if sparring.is_watched else sparring.approach()
        order = Action(action=action, args=args) if taken[turn] < actions_a_turn else END_TURN
        world.now += rng.uniform(0, 3)
        room = await world.services.play.act(battle, mover.id, world.command_id(mover), order)
    await world.settle()
    running = await _bytes(world.redis, battle)
    await does(world, people[0], battle, "resign")
    await world.settle()
    over, lasting = await _bytes(world.redis, battle), await _bytes(world.redis, battle, lasting=True)
    return {"actions": taken.total(), "running_bytes": running, "over_bytes": over, "lasting_bytes": lasting}


async def _bytes(redis, battle, lasting=False):
    """Every key that names the battle: itself, its log, its commands' ids, and its cards in three chats."""
    keys = [key for key in await redis.keys(f"*{battle}*") if not lasting or await redis.ttl(key) < 0]
    return sum([await redis.memory_usage(key, samples=0) for key in keys])
