"""What any attentive player would keep in mind, noted down for a computer player, who has no memory."""

from collections.abc import Iterable

from msgspec import Struct

from engine.board.field import Area
from engine.board.grid import Cell, Direction
from engine.protocol.events import Seat
from engine.rulesets.arena.content.items import Status

TURNS_RECALLED = 3
NOISES_RECALLED = 4


class Alarm(Struct, frozen=True):
    """An attack on one of the side, which tells it that the attacker had a line to that cell."""

    cell: Cell
    turn: int
    by_knife: bool = False


class Noise(Struct, frozen=True):
    """A bearing, taken from the cell on which one of the side then stood."""

    cell: Cell
    bearing: Direction
    turn: int
    mover: Seat
    is_blast: bool


class Observations(Struct, omit_defaults=True):
    """One side's. They hold only what it was shown or told at the time, and no rule reads them."""

    swept: list[str] = []
    """The ground that it looked over in each of its latest turns, the newest first, in hexadecimal."""
    swept_on: int = 0
    """The turn of the newest."""
    alarms: dict[Seat, Alarm] = {}
    """Each enemy's latest attack on it."""
    wounds: dict[Seat, int] = {}
    """The damage that it has done to each enemy."""
    noises: list[Noise] = []
    """The latest that it heard, the newest last."""
    afflictions: dict[Seat, dict[Status, int]] = {}
    """The statuses that it was told it gave each enemy, each with the round by which it will have passed."""

    def note_statuses(self, enemy: Seat, statuses: Iterable[tuple[Status, int]], round_: int) -> None:
        for status, turns in statuses:
            self.afflictions.setdefault(enemy, {})[status] = round_ + turns

    def statuses_of(self, enemy: Seat, round_: int) -> list[Status]:
        """Those under which the enemy will play their next turn."""
        return [status for status, end in self.afflictions.get(enemy, {}).items() if round_ < end]

    def note_wound(self, enemy: Seat, damage: int) -> None:
        self.wounds[enemy] = self.wounds.get(enemy, 0) + damage

    def sweep(self, turn: int, seen: Area) -> None:
        if turn != self.swept_on:
            self.swept = ["0", *self.swept][:TURNS_RECALLED]
            self.swept_on = turn
        self.swept[0] = f"{int(self.swept[0], 16) | seen:x}"

    def searched(self, turns: int) -> Area:
        """In so many of its latest turns."""
        seen = 0
        for area in self.swept[:turns]:
            seen |= int(area, 16)
        return seen
