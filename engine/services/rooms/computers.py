"""Makes the computer players' moves, each as a job."""

import asyncio
import hmac
import logging
from random import Random

from engine.battle.gm import rulings
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.lobby.state import Lobby
from engine.protocol.events import GM, PUBLIC, Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.services.rooms.computer_seats import computer_at, thinker
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import end_of_gms_turn
from engine.store import Store
from engine.store.jobs.queue import Job

LONGEST_STREAK = 100
"""After so many actions on one clock the computer gives the default, as a scene may have no time limit."""
LONGEST_UNWATCHED = 1000
ROUNDS_UNWATCHED = 10

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._now = store.now
        self._rooms = rooms

    async def think(self, job: Job) -> float | None:
        """One action. Committing it schedules the next, and so does any other change that comes first."""
        seen = await self._rooms.get(job.subject)
        if seen.battle is None or (seat := thinker(seen)) is None:
            return None
        if seat == GM and self._now() < (due := end_of_gms_turn(seen)):
            return due
        entries, action = seen.battle.entries, await asyncio.to_thread(_decision, seen, seat)

        def edit(room: Room) -> list[Entry]:
            if room.begun_battle().entries != entries:
                return []
            referee, now = room.referee(), self._now()
            if _is_idle_scene(room, referee):
                _pause(referee, now)
                return referee.written
            run = referee.run_of(seat)
            with rulings.minding_held(referee, now):
                _carry_out(referee, seat, action, now)
            room.streak = room.streak + 1 if referee.run_of(seat) == run else 0
            if seat == GM and _has_gone_unwatched(room.lobby, referee, run):
                _pause(referee, now)
            return referee.written

        await self._rooms.change(job.subject, edit)
        return None


def _decision(room: Room, seat: Seat) -> Action | None:
    """None stands for the prompt's default."""
    if move := room.lesson_move():
        return move.action
    referee, level = room.referee(), computer_at(room, seat)
    if level is None or seat == GM or room.streak >= LONGEST_STREAK:
        return None
    # The seat's own counter, so that not even its random choices depend on what it cannot see.
    count = referee.battle.feeds[seat].seq
    role = referee.rules.enemy_at(referee.scenes().state, seat)
    # With no GM to read them, an enemy's views are not counted.
    occasion = (
        f"whim:{seat}:{referee.battle.entries if referee.battle.gm == 'none' and role else count}".encode()
    )
    rng = Random(hmac.digest(bytes.fromhex(room.lobby.seed), occasion, "sha256"))
    try:
        known = referee.knowledge(seat)
        return (
            referee.rules.decide_as(known, role, level, rng)
            if role
            else referee.rules.decide(known, level, rng)
        )
    except Exception:
        log.exception("The computer could not decide in battle %s", room.id)
        return None


def _is_idle_scene(room: Room, referee: Referee) -> bool:
    """A scene has no end of its own, so computers with no person to wait for could go on for ever."""
    if not referee.battle.scene or (room.lobby.terms.encounter and referee.battle.gm == "none"):
        return False
    scenes = referee.scenes()
    if any(place.seat == GM for place in scenes.seen_by(PUBLIC).order):
        return False
    standing = [place for place in scenes.seen_by(GM).order if not place.out]
    if any(computer_at(room, place.seat) is None for place in standing):
        return False
    is_long = referee.battle.feeds[PUBLIC].seq % LONGEST_UNWATCHED == 0
    return len({place.side for place in standing}) < 2 or is_long


def _has_gone_unwatched(lobby: Lobby, referee: Referee, round_: int | None) -> bool:
    """The same where enemies are hidden. It goes by the round, so as not to tell whether any are left."""
    party = [place.seat for place in referee.scenes().seen_by(PUBLIC).order if not place.out]
    are_computers = all(lobby.roster.computer_at(seat) for seat in party)
    return are_computers and referee.battle.gm != "none" and (round_ or 0) % ROUNDS_UNWATCHED == 0


def _pause(referee: Referee, now: float) -> None:
    referee.battle.pause(now)
    context = referee.context()
    context.note(context.everyone, Line(text=phrase("computer-pauses"), tone="journal"))
    referee.write(None, Action(action="chair", args={"computer": "paused"}), context, now)


def _carry_out(referee: Referee, seat: Seat, action: Action | None, now: float) -> None:
    viewer = seat if 0 <= seat < referee.battle.seats else GM
    if action:
        try:
            referee.act(viewer, action, now)
            return
        except Refusal:
            log.error("The computer's action in battle %s was refused", referee.battle.id)
    referee.act(viewer, referee.prompt_answered(viewer).default, now)
