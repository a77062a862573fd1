"""Paces the computer in a GM's turn, so that no delay tells the party how many enemies are hidden.

What the party cannot see is done at once. What it can see comes a fixed time after what it last saw.
"""

from engine.battle.state import Battle
from engine.protocol.events import GM, Seat
from engine.services.rooms.computer_seats import computer_at
from engine.services.rooms.room import Room

COMPUTER_PAUSE = 1.2
"""Seconds for a person to take in what has happened, before the computer goes on."""
UNSEEN_SECONDS = 4.0
"""What the computer takes over the hidden part of a GM's turn, whether ten enemies act in it or none."""
_MARGIN_SECONDS = 1.0
"""At the end of the hidden part, in which no further action is begun."""


def is_gms_turn(room: Room) -> bool:
    return room.begun_battle().clocks.is_running(GM)


def is_hidden(room: Room, seat: Seat) -> bool:
    scenes = room.referee().scenes()
    return seat != GM and scenes.rules.is_hidden(scenes.state, seat)


def shown_at(room: Room, seat: Seat) -> float:
    """When the party may see the seat act. For the GM, that is the end of the turn."""
    waits_for_the_hidden = seat == GM or is_hidden(room, seat)
    return _seen_at(room.begun_battle()) + (UNSEEN_SECONDS if waits_for_the_hidden else COMPUTER_PAUSE)


def is_only_to_be_ended(room: Room, seat: Seat) -> bool:
    """It is once all have acted, or a busy server has left the hidden no time. The rest of them then pass.

    After a break, such as a restart, the turn is late whoever is in it, and so they all still act.
    """
    if seat == GM or not (is_gms_turn(room) and computer_at(room, GM)):
        return seat == GM
    return 0 < shown_at(room, GM) - room.unseen_at <= _MARGIN_SECONDS


def _seen_at(battle: Battle) -> float:
    return battle.seen_at or 0.0
