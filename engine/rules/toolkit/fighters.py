"""What a seat's fighter is called, in orders and in words."""

from functools import lru_cache

from engine.protocol.events import Seat
from engine.protocol.text import PlayerName, Text


class Seated:
    """Gives a struct that has these three fields its id and its name."""

    __slots__ = ()

    seat: Seat
    side: int
    alias: Text | None
    """The name of one whom the GM brought in. None for a player's fighter, who goes by the player's name."""

    @property
    def id(self) -> str:
        return f"u{self.seat + 1}"

    @property
    def name(self) -> Text:
        return name_of(self.seat, self.alias)


@lru_cache(maxsize=1024)
def name_of(seat: Seat, alias: Text | None) -> Text:
    return alias or PlayerName(seat)


def unit_id(seat: Seat) -> str:
    return f"u{seat + 1}"


def seat_of(unit: str) -> Seat:
    return int(unit[1:]) - 1
