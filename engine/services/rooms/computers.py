"""Makes the computer players' moves, each as a job."""

import asyncio
import hmac
import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from engine.battle.gm import rulings
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.lobby.state import Lobby
from engine.protocol.events import GM, PUBLIC, Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.contract import END_ROUND
from engine.services.rooms import gms_turn
from engine.services.rooms.computer_seats import computer_at, thinker
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job

LONGEST_STREAK = 100
"""After so many actions on one clock the computer gives the default, as a scene may have no time limit."""
LONGEST_UNWATCHED = 1000
ROUNDS_UNWATCHED = 10

_END_ROUND = Action(action=END_ROUND)

log = logging.getLogger(__name__)


class _TooSoon(Exception):
    def __init__(self, due: float) -> None:
        self.due = due


class Computers:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._now = store.now
        self._rooms = rooms

    async def think(self, job: Job) -> float | None:
        """One action. Committing it schedules the next, and so does any other change that comes first."""
        seen = await self._rooms.get(job.subject)
        if seen.battle is None or (seat := thinker(seen)) is None:
            return None
        if not gms_turn.is_only_to_be_ended(seen, seat):
            action = await asyncio.to_thread(_decision, seen, seat)
        elif self._now() < (due := gms_turn.shown_at(seen, GM)):
            return due
        else:
            action = None if seat == GM else _END_ROUND
        try:
            await self._commit(seen, seat, action)
        except _TooSoon as too_soon:
            return too_soon.due
        return None

    async def _commit(self, seen: Room, seat: Seat, action: Action | None) -> None:
        """Words that came meanwhile, such as a ping, change no decision, and so hold nothing up."""

        def edit(room: Room) -> list[Entry]:
            if room.begun_battle().state != seen.begun_battle().state or thinker(room) != seat:
                return []
            referee, now = room.referee(), self._now()
            if _is_idle_scene(room, referee):
                _pause(referee, now)
                return referee.written
            run, round_ = referee.run_of(seat), referee.run_of(GM)
            with _paced(room, seat, now), rulings.minding_held(referee, now):
                _carry_out(referee, seat, action, now)
            room.streak = room.streak + 1 if referee.run_of(seat) == run else 0
            if round_ and referee.run_of(GM) != round_ and _has_gone_unwatched(room.lobby, referee, round_):
                _pause(referee, now)
            return referee.written

        await self._rooms.change(seen.id, edit)


@contextmanager
def _paced(room: Room, seat: Seat, now: float) -> Iterator[None]:
    """Raises, so that nothing is committed, if the action's time would tell of the hidden."""
    if not gms_turn.is_gms_turn(room):
        yield
        return
    battle, is_hidden = room.begun_battle(), gms_turn.is_hidden(room, seat)
    seqs, due = battle.partys_seqs, gms_turn.shown_at(room, seat)
    yield
    if battle.partys_seqs != seqs:
        if now < due:
            raise _TooSoon(due)
    elif is_hidden:
        room.unseen_at = now


def _decision(room: Room, seat: Seat) -> Action | None:
    """None stands for the prompt's default."""
    if move := room.lesson_move():
        return move.action
    referee, level = room.referee(), computer_at(room, seat)
    if level is None or room.streak >= LONGEST_STREAK:
        return None
    role = referee.rules.enemy_at(referee.scenes().state, seat)
    # The seat's own counter, so that not even its random choices depend on what it cannot see. An enemy has
    # none of its own, and must decide the same again after its action has been kept waiting.
    count = zlib.crc32(referee.battle.state) if role else referee.battle.feeds[seat].seq
    occasion = f"whim:{seat}:{count}".encode()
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


def _has_gone_unwatched(lobby: Lobby, referee: Referee, round_: int) -> bool:
    """The same where enemies are hidden. It goes by the round, so as not to tell whether any are left."""
    party = [place.seat for place in referee.scenes().seen_by(PUBLIC).order if not place.out]
    are_computers = all(lobby.roster.computer_at(seat) for seat in party)
    return are_computers and referee.battle.gm != "none" and round_ % ROUNDS_UNWATCHED == 0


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
