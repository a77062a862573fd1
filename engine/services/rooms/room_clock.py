"""Tells when a room is next due, and gives it back the time that outages took."""

from engine.battle import waits
from engine.battle.log import Entry
from engine.lobby import breaks
from engine.services.rooms.room import Room
from engine.timing.outages import OUTAGE_CHECK_SECONDS, Outages


def give_back(room: Room, outages: Outages, now: float) -> list[Entry]:
    """Postpones every deadline by the outages that it has not had back yet, and calls people back."""
    if not room.active:
        return []
    lobby, cursor = room.lobby, room.lobby.outages
    before = cursor.last_number, cursor.in_outage
    owed = cursor.advance(outages, now)
    is_news = (cursor.last_number, cursor.in_outage) != before
    referee = room.referee() if room.battle and is_news else None
    for outage in owed:
        if room.battle:
            waits.give_back(room.battle, outage)
        else:
            lobby.give_back(outage)
    if not is_news:
        return []
    seconds = outages.seconds_after(before[0])
    if referee is None:
        breaks.resume_after_outage(lobby, seconds, now)
        lobby.revision += 1
        return []
    referee.battle.in_outage = cursor.in_outage
    waits.resume_after_outage(referee, seconds, now)
    referee.count_changes()
    return referee.written


def next_alarm(room: Room) -> float | None:
    lobby = room.lobby
    if room.active and lobby.outages.ongoing_until is not None:
        return lobby.outages.ongoing_until + OUTAGE_CHECK_SECONDS
    if room.active and lobby.tuition:
        return lobby.tuition.drops_at
    if room.battle:
        return room.battle.next_alarm()
    return (lobby.reminder_time or lobby.deadline) if lobby.waits and not lobby.on_hold else None
