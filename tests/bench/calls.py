"""Counts the Bot API calls that a duel takes in each way of playing, on a clock that only this moves."""

from collections import Counter
from contextlib import AsyncExitStack
from itertools import product
from random import Random

from app.redis_client import connect
from bot.delivery.limits import Urgency, windows
from engine.board.grid import cell_label, column_label
from tests.bench.ours import our_redis
from tests.bench.sparring import own_unit
from tests.support.people import Person
from tests.support.world import open_world

TURN_SECONDS = 30
ACTIONS_A_TURN = 3
"""A walk, a turn on the spot, and the end of the turn."""
TAP_SECONDS = 2
ARROWS = {"n": "⬆️", "e": "➡️", "s": "⬇️", "w": "⬅️"}


class Table:
    """Two players who take their time, so that an edit is merged only where it would be in real play."""

    def __init__(self, world):
        self.world, self.sockets = world, {}
        self.people = [Person(world.telegram, name, self._bot_answers) for name in ("Anna", "Boris")]

    async def waits(self, seconds):
        until = self.world.now + seconds
        while self.world.now < until:
            self.world.now += 0.5
            for socket in self.sockets.values():
                await socket.asks({"type": "presence", "visible": True})
            await self._bot_answers()

    async def in_mini_app(self, person, cell, facing):
        socket = self.sockets[person]
        for action, args in (("move", {"path": [cell]}), ("turn", {"facing": facing}), ("end_turn", {})):
            order = {"id": self.world.command_id(person), "seq": socket.view["seq"]}
            answer = await socket.asks({"type": "action", "action": action, "args": args, **order})
            assert answer["type"] == "done", answer
            await self.waits(TURN_SECONDS / ACTIONS_A_TURN)

    async def by_buttons(self, person, cell, facing):
        walk = ("Move", "🎯", column_label(cell[0], "latin"), cell_label(cell, "latin"), "Go")
        panel = next(message for message in reversed(person.chat.messages) if message.photo)
        for label in (*walk, "Turn", ARROWS[facing], "End", "End"):
            await person.taps(label, on=panel)
            await self.waits(TAP_SECONDS)

    async def typed_one_by_one(self, person, cell, facing):
        for order in _orders(cell, facing):
            await person.says(order)
            await self.waits(TURN_SECONDS / ACTIONS_A_TURN)

    async def typed_at_once(self, person, cell, facing):
        await person.says(", ".join(_orders(cell, facing)))

    async def _bot_answers(self):
        await self.world.telegram.confirmed()
        await self.world.server.worker.drain(sweep=False)


WAYS = (Table.in_mini_app, Table.by_buttons, Table.typed_one_by_one, Table.typed_at_once)


async def measure(size, report):
    turns = size.counted_turns
    async with our_redis() as (_, url), connect(url) as redis:
        for way, place in product(WAYS, ("private", "group")):
            await redis.flushall()
            async with open_world(redis) as world:
                calls = await _play(Table(world), way, place, turns)
            report(**{f"{way.__name__}_{place}": _figures(calls, turns)})


async def _play(table, way, place, turns):
    world, people, rng = table.world, table.people, Random(0)
    group = world.telegram.create_group("Club", [it.user for it in people]) if place == "group" else None
    battle = await world.battle(*people, group=group, ring="off")
    async with AsyncExitStack() as stack:
        for person in people if way is Table.in_mini_app else ():
            table.sockets[person] = await stack.enter_async_context(world.socket(person, battle))
        await table.waits(TURN_SECONDS)
        before = len(world.telegram.calls)
        for _ in range(turns):
            mover, ends_at = await world.mover(battle, *people), world.now + TURN_SECONDS
            await way(table, mover, *_plan(await world.view(mover, battle), rng))
            await table.waits(ends_at - world.now)
            assert await world.mover(battle, *people) is not mover, mover.chat
    assert world.telegram.refused == []
    return [call for call in world.telegram.calls[before:] if call.method != "getMe"]


def _plan(view, rng):
    """A short walk, so that the two stay apart and nothing interrupts an order."""
    column, row = own_unit(view)["cell"]
    move = next(option for option in view["prompt"]["options"] if option["action"] == "move")
    beside = {(column, row - 1): "s", (column + 1, row): "w", (column, row + 1): "n", (column - 1, row): "e"}
    cell = rng.choice([cell for cell in beside if [*cell] in move["params"][0]["choices"]])
    return cell, beside[cell]


def _orders(cell, facing):
    return f"move to {cell_label(cell, 'latin')}", f"turn {facing}", "end"


def _figures(calls, turns):
    """Messages and edits count towards Telegram's limits. Answers to taps, and deletions, do not."""
    limited = [call for call in calls if call.method.startswith(("send", "edit"))]
    in_group = sum(call.chat_id < 0 for call in limited)
    # A group's card is edited within smaller shares, of the token's budget and of the group's own.
    whole, *shares = windows(-1, Urgency.COSMETIC)
    cards = [it for it in shares if it.name.endswith(":-1")]
    token = [(whole, len(limited)), *((it, in_group) for it in shares if it not in cards)]
    return {
        "calls_a_turn": len(calls) / turns,
        "calls_an_action": round(len(calls) / turns / ACTIONS_A_TURN, 2),
        "limited_a_turn": len(limited) / turns,
        "in_group_a_turn": in_group / turns,
        "battles_a_token": _carried(token, turns),
        "battles_a_group": _carried([(it, in_group) for it in cards], turns),
        "methods": dict(Counter(call.method for call in calls)),
    }


def _carried(demands, turns):
    """How many such battles the tightest window holds, given the calls that one made of each."""
    seconds = turns * TURN_SECONDS
    return min((int(it.limit * seconds / it.seconds / calls) for it, calls in demands if calls), default=None)
