"""Tells which seats of a room the computer answers for."""

from typing import TYPE_CHECKING

from engine.battle.views import commanded_seat
from engine.protocol.events import GM, Seat
from engine.rules.computer import Level

if TYPE_CHECKING:
    from engine.services.rooms.room import Room

ENEMIES_LEVEL: Level = "normal"


def thinker(room: "Room") -> Seat | None:
    """A seat that the battle waits for and that the computer answers for."""
    if (battle := room.battle) is None or ((move := room.lesson_move()) and move.step):
        return None
    asked = (
        seat for seat in battle.clocks.running if 0 <= seat < battle.seats or seat == commanded_seat(battle)
    )
    return next((seat for seat in asked if computer_at(room, seat)), None)


def computer_at(room: "Room", seat: Seat) -> Level | None:
    """Who ends the GM's turn never depends on the enemies, or its length would tell of the hidden."""
    battle, level = room.begun_battle(), room.lobby.roster.computer_at(seat)
    if level or 0 <= seat < battle.seats or not battle.scene:
        return level
    if battle.gm == "none":
        return ENEMIES_LEVEL if room.lobby.terms.encounter else None
    return ENEMIES_LEVEL if seat != GM and _is_left_to_computer(room, seat) else None


def _is_left_to_computer(room: "Room", seat: Seat) -> bool:
    """A seat that has several fighters is, when it is asked about none of them, if they all are."""
    scenes = room.referee().scenes()
    if role := scenes.rules.enemy_at(scenes.state, seat):
        return role.conduct is not None
    fielded = [enemy for enemy in scenes.rules.encounter_of(scenes.state).enemies if enemy.arrives == 1]
    return bool(fielded) and all(enemy.conduct for enemy in fielded)
