"""Fills a store with open battles, as copies of a real one, since so many lobbies would take minutes."""

import asyncio
import time

from app.redis_client import connect
from engine.protocol.codec import from_json, to_json
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.room_clock import next_alarm
from engine.services.rooms.room_jobs import CLOCK, INDEX
from engine.store import Store
from engine.store.jobs.queue import Job

FIRST_PLAYER = 9_000_000_000
AT_ONCE = 200


async def fill(url, original, copies):
    """Each has its own players, its place in their lists, and its running clock."""
    async with connect(url) as redis:
        await _fill(redis, original, copies)


async def _fill(redis, original, copies):
    store = Store(redis, time.time)
    players = Players(store)
    rooms = Rooms(store, players)
    saved = to_json(await rooms.get(original)).decode()

    async def copy(number):
        room = from_json(saved.replace(original, f"copy{number:08}"), Room)
        for seat, member in enumerate(room.lobby.roster.members):
            member.player = FIRST_PLAYER + 2 * number + seat
            await players.meet(member.player, "Vera", "en", reachable=True)
        room.visitors, room.lobby.roster.host = room.lobby.players, room.lobby.players[0]

        def wind(change):
            change.jobs[Job(CLOCK, room.id)] = next_alarm(room)

        await store.documents.change(Room, room.id, wind, blank=lambda: room)
        await rooms.index(Job(INDEX, room.id))

    for first in range(0, copies, AT_ONCE):
        await asyncio.gather(*map(copy, range(first, min(first + AT_ONCE, copies))))
