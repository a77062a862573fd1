"""Finds what a player last did, for an order that says "again"."""

from collections.abc import Collection

from engine.battle.log import Entry
from engine.protocol.codec import from_json
from engine.services.rooms.room import Room
from engine.store import Store

_ENTRIES_AT_ONCE = 32


async def latest_action(store: Store, room: Room, player: int, among: Collection[str]) -> str | None:
    """It looks all the way back, for any limit would tell how much the others have done since."""
    seat = room.view_for(player).seat
    for stop in range(room.begun_battle().entries, 0, -_ENTRIES_AT_ONCE):
        stored = await store.documents.log(Room, room.id, max(stop - _ENTRIES_AT_ONCE, 0), stop)
        for entry in (from_json(entry, Entry) for entry in reversed(stored)):
            if entry.seat == seat and entry.action in among:
                return entry.action
    return None
