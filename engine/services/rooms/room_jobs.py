"""Decides which jobs follow from a change to a room."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from engine.battle.broadcast.schedule import is_behind
from engine.lobby.origin import Casual
from engine.services.rooms.computer_seats import thinker
from engine.services.rooms.gms_turn import COMPUTER_PAUSE, is_gms_turn
from engine.services.rooms.local_presence import LocalPresence
from engine.services.rooms.room import Room
from engine.services.rooms.room_clock import next_alarm
from engine.store.jobs.queue import Job

AIR = "air"
CLOCK = "clock"
INDEX = "index"
PACK = "pack"
RATE = "rate"
RECORD = "record"
REPORT = "report"
REPORT_SCENE = "report-scene"
REPORT_PAIRING = "report-pairing"
ANNOUNCE = "announce"
THINK = "think"
GRADUATE = "graduate"
OFFER_REMATCH = "offer-rematch"
GROUP_CARDS = "tell-group"
"""The public view changed. A front end handles this."""
PLAYER_CARDS = "tell-player"
"""The view of the player named in the job's detail changed. A front end handles this."""


Due = Iterator[tuple[Job, float]]


class Before(NamedTuple):
    """What a room was like before a change."""

    seqs: dict[int | None, int]
    chat_news: dict[int, object]
    alarm: float | None
    active: bool
    was_lobby: bool

    @classmethod
    def of(cls, room: Room) -> Self:
        seqs = {player: room.seq_for(player) for player in [None, *room.visitors]}
        chat_news = {player: _chat_news(room, player) for player in room.visitors}
        return cls(seqs, chat_news, next_alarm(room), room.active, room.battle is None)

    def view_changed(self, room: Room, player: int | None) -> bool:
        return room.seq_for(player) != self.seqs.get(player)


def following(
    before: Before, room: Room, logged: bool, local_presence: LocalPresence, now: float
) -> dict[Job, float]:
    """Each job with the time that it is due. `logged` says whether the change added to the log."""
    jobs = dict(_cards(before, room, local_presence, now))
    alarm = next_alarm(room)
    if alarm is not None and alarm != before.alarm:
        jobs[Job(CLOCK, room.id)] = alarm
    if logged and thinker(room) is not None:
        jobs[Job(THINK, room.id)] = now if is_gms_turn(room) else now + _computer_pause(before, room)
    if logged and room.battle and is_behind(room.battle):
        jobs[Job(AIR, room.id)] = now
    if before.was_lobby and room.lobby.follows:
        jobs[Job(OFFER_REMATCH, room.id)] = now
    if before.was_lobby and room.battle and room.lobby.episode:
        jobs[Job(REPORT_SCENE, room.id)] = now
    if before.was_lobby and before.active and room.lobby.pairing and not room.lobby.waits:
        jobs[Job(REPORT_PAIRING, room.id)] = now
    if not before.seqs[None] and _is_open_to_its_group(room):
        jobs[Job(ANNOUNCE, room.id)] = now
    if not room.active:
        jobs |= {Job(kind, room.id): now for kind in _after_the_end(before, room, logged)}
    return jobs


def _is_open_to_its_group(room: Room) -> bool:
    return room.venue is not None and isinstance(room.lobby.origin, Casual) and not room.lobby.follows


def _chat_news(room: Room, player: int) -> object:
    """What the chat must deal with at once, even for a player who is watching in the Mini App."""
    return room.urgent_line_for(player), room.is_warned(player)


def _cards(before: Before, room: Room, local_presence: LocalPresence, now: float) -> Due:
    if (room.venue or room.lobby.challenge) and before.view_changed(room, None):
        yield Job(GROUP_CARDS, room.id), now
    for player in room.visitors:
        if before.view_changed(room, player):
            can_wait = (
                room.battle and room.active and _chat_news(room, player) == before.chat_news.get(player)
            )
            due = local_presence.until(room.id, player, now) if can_wait else now
            yield Job(PLAYER_CARDS, room.id, str(player)), due


def _computer_pause(before: Before, room: Room) -> float:
    """There is none for what nobody saw, or the length of a turn would tell how much was done in it."""
    is_news = any(before.view_changed(room, reader) for reader in (None, *room.lobby.followers))
    return COMPUTER_PAUSE if is_news else 0


def _had_newcomers(room: Room) -> bool:
    lobby = room.lobby
    people = (member for member in lobby.roster.members if member.player in lobby.roster.humans)
    return any(lobby.terms.ruleset not in (member.knows or []) for member in people)


def _after_the_end(before: Before, room: Room, logged: bool) -> Iterator[str]:
    if logged:
        yield PACK
        yield RECORD
    if logged and (room.group or room.lobby.pairing):
        yield RATE
    if logged and (room.lobby.practice or _had_newcomers(room)):
        yield GRADUATE
    if before.active and room.lobby.match:
        yield REPORT
    if before.active and room.lobby.episode:
        yield REPORT_SCENE
