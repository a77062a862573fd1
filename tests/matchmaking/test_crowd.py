"""500 people queue at once on three real workers, one of which is killed."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

import pytest
from aiohttp import ClientError, ClientSession, TCPConnector
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from app.open_files import raise_open_files_limit
from app.redis_client import connect
from engine.matchmaking.pairs import best_pairs
from engine.services.matchmaking.repository import Searches
from engine.services.people.players import Players
from engine.services.rooms.room import CATALOGUES, Room
from engine.store import Store
from engine.store.redis.keys import subject_key, subject_of
from engine.store.snapshot import Snapshot
from tests.faults.fleet import fleet_of
from tests.support.nodes import redis_nodes
from tests.support.world import TOKEN

WISHES = [("stack", 600)] * 251 + [("rollkeep", 3600)] * 149 + [("arena", 120)] * 99 + [("energy", 45)]
"""Each has an odd number, so four people must be left waiting."""
KILLED_AFTER = 150
POLL_SECONDS = 0.2


class Crowd:
    """A request that gets no answer is sent again, with the same id, to any worker that is up."""

    def __init__(self, telegram, fleet, http):
        self.telegram, self.fleet, self.http = telegram, fleet, http
        self.chance, self.acknowledged, self.killed = Random(0), 0, 0
        self.unanswered = Counter()

    async def queues_in_app(self, user, ruleset, pace):
        await self.posts(user, "queue", {"id": "search", "ruleset": ruleset, "pace": pace})
        self.acknowledged += 1
        if self.acknowledged == KILLED_AFTER:
            busiest = max(self.fleet.up, key=self.unanswered.__getitem__)
            self.fleet.up.pop(busiest).process.kill()
            self.killed += 1

    async def queues_in_chat(self, user, ruleset, pace):
        self.telegram.say(user, f"/play {ruleset} {pace}")

    async def picks_kit(self, user, search):
        kit = CATALOGUES[search.wish.ruleset].kits[0].id
        order = {"id": "kit", "seq": 1, "action": "choose_kit", "args": {"kit": kit}}
        await self.posts(user, f"battles/{search.room}/actions", order)

    async def posts(self, user, path, body):
        headers = {"Authorization": f"tma {self.telegram.init_data(user)}"}
        while True:
            address = await self.fleet.any_address(self.chance)
            self.unanswered[address] += 1
            try:
                async with self.http.post(f"{address}/api/v1/{path}", json=body, headers=headers) as response:
                    assert response.status in (200, 503), await response.text()
                    if response.status == 200:
                        return
            except ClientError:
                pass
            finally:
                self.unanswered[address] -= 1
            await asyncio.sleep(POLL_SECONDS)


@pytest.fixture
async def node(tmp_path):
    async with redis_nodes(tmp_path, 1) as [node]:
        yield node


@pytest.fixture
async def store(node):
    async with connect(node.url) as redis:
        yield Store(redis, time.time)


async def all_rooms(store):
    keys = {key async for key in Snapshot(store).scan() if ":room:" in key}
    ids = [subject_of(key) for key in keys if key == subject_key(Room.kind, subject_of(key))]
    return await store.documents.find_all(Room, ids)


async def test_everyone_is_in_exactly_one_battle_or_still_waiting(node, store, tmp_path):
    raise_open_files_limit()  # The crowd's sockets and Telegram's together may pass the usual 1,024.
    telegram = LocalTelegram(TOKEN)
    users = [telegram.add_user(f"Player {number}") for number in range(len(WISHES))]
    wishes = dict(zip((user.id for user in users), Random(0).sample(WISHES, len(WISHES)), strict=True))
    in_chat, in_app = users[:50], users[50:]
    for user in in_app:
        telegram.private_chat(user).members[telegram.bot.id] = "member"
        await Players(store).meet(user.id, user.first_name, "en", reachable=True)

    async def queue_when(check):
        while True:
            if await check(queue := await Searches(store).get()):
                return queue
            await asyncio.sleep(POLL_SECONDS)

    async def all_are_seated(queue):
        lobbies = [*{search.room for search in queue.searches.values() if search.room}]
        is_done = len(queue.searches) == len(users) and not best_pairs(queue, time.time())
        return is_done and all(await store.documents.find_all(Room, lobbies))

    async def all_have_begun(queue):
        return not any(search.room for search in queue.searches.values())

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        api = str((await enter(TestServer(telegram.app()))).make_url(""))
        fleet = await enter(fleet_of(3, tmp_path, token=TOKEN, telegram_api=api, redis_url=node.url))
        crowd = Crowd(telegram, fleet, await enter(ClientSession(connector=TCPConnector(limit=0))))

        await asyncio.gather(
            *(crowd.queues_in_chat(user, *wishes[user.id]) for user in in_chat),
            *(crowd.queues_in_app(user, *wishes[user.id]) for user in in_app),
        )
        searches = (await queue_when(all_are_seated)).searches
        paired = [user for user in users if searches[user.id].room]
        await asyncio.gather(*(crowd.picks_kit(user, searches[user.id]) for user in paired))
        waiting = (await queue_when(all_have_begun)).searches

    rooms = await all_rooms(store)
    places = Counter([*waiting, *(player for room in rooms for player in room.lobby.players)])
    assert crowd.killed == 1
    assert places == {user.id: 1 for user in users}
    assert [search.stage for search in waiting.values()] == ["waiting"] * 4
    assert [room.has_begun for room in rooms] == [True] * 248
    terms = {player: room.lobby.terms for room in rooms for player in room.lobby.players}
    assert all((terms[user.id].ruleset, terms[user.id].pace) == wishes[user.id] for user in paired)
    assert [line for line in fleet.log if "traceback" in line.lower()] == []
    assert await store.jobs.set_aside() == {}
