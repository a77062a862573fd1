"""Fixes the nights of a slow room's people: for the picking of kits, and again as its battle begins."""

from collections.abc import Mapping

from engine.protocol.events import GM
from engine.services.rooms.room import Room
from engine.timing.hours import Hours

Waking = Mapping[int, Hours | None]
"""The hours outside each person's night."""


class NightsUnread(Exception):
    """A change needs these people's nights, and must be tried again once they have been read."""

    def __init__(self, people: list[int], group: str | None) -> None:
        self.people = people
        self.group = group


def follow(room: Room, read: Waking, has_just_begun: bool, now: float) -> None:
    """Comes after every change. A substitute or a new GM brings their own night, and no other moves."""
    lobby, battle = room.lobby, room.battle
    if not (room.active and lobby.has_nights and lobby.status != "open"):
        lobby.roster.waking = None
        if battle:
            battle.clocks.waking = {}
        return
    if battle and lobby.roster.waking is None and not has_just_begun:
        return  # It began under a release that knew no nights.
    fixed = {} if has_just_begun else lobby.roster.waking or {}
    newcomers = [person for person in (*lobby.roster.humans, lobby.gm) if person and person not in fixed]
    if any(person not in read for person in newcomers):
        raise NightsUnread(newcomers, room.group)
    lobby.roster.waking = fixed | {person: read[person] for person in newcomers}
    if battle is None:
        if not fixed:
            lobby.deadline = max(lobby.deadline, lobby.later(now, lobby.patience))
        return
    holders = [*enumerate(lobby.players), (GM, lobby.gm or 0)]
    by_viewer = {viewer: lobby.roster.waking.get(person) for viewer, person in holders}
    if by_viewer != battle.clocks.waking:
        referee = room.referee()
        battle.clocks.set_waking(by_viewer, now)
        referee.count_changes()
