"""Tells an answer to the present call from one that was meant for an earlier call."""

from engine.battle.breaks import PRESENT_SECONDS
from engine.protocol.refusal import Stale
from engine.services.rooms.room import Room

LATE_SECONDS = 2
"""Allows for Telegram's dates, which are in whole seconds."""


def check_not_late(room: Room, player: int, sent_at: float) -> None:
    """Refuses a message that was written before the player was last called upon to act."""
    feed = room.battle.feeds[room.viewer(player)] if room.battle else None
    if feed and feed.called_for and sent_at < feed.called_at - LATE_SECONDS:
        raise Stale("refusal-late")


def check_same_turn(room: Room, player: int, seq: int) -> None:
    """Refuses what was chosen from a view from before the player was last called upon to act."""
    feed = room.battle.feeds[room.viewer(player)] if room.battle else None
    if feed and seq - room.lobby.seq_for(player) < feed.called_seq:
        raise Stale("refusal-late")


def missed_call_since(room: Room, player: int, time: float) -> bool:
    """Whether the battle has stopped waiting for the player since then, without their answer."""
    feed = room.battle.feeds.get(room.viewer(player)) if room.battle else None
    return feed is not None and time < feed.missed_at


def last_call(room: Room, player: int) -> float:
    """When it last asked something of the player, or 0."""
    if room.battle:
        return room.battle.feeds[room.viewer(player)].called_at
    member = room.lobby.member(player)
    return member.joined_at if member and not member.ready else 0


def note_sent_at(room: Room, player: int, sent_at: float | None, now: float) -> None:
    """Keeps an answer that was long on its way from counting as a sign that its sender is there."""
    if room.battle and sent_at is not None and now - sent_at > PRESENT_SECONDS:
        room.battle.clocks.note_old_answer(room.viewer(player))
