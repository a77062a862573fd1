"""What a scene may begin with: where the party stands, and whom the GM has prepared."""

from typing import Literal

from msgspec import Struct

from engine.board.grid import Cell, Direction
from engine.protocol.text import Text

Conduct = Literal["guard", "patrol", "hunt"]


class Enemy(Struct, frozen=True, omit_defaults=True):
    """The rules pass over whatever means nothing in them, such as a facing where nobody has one."""

    kit: str
    """The id of a kit or a monster: whatever `spawn` takes."""
    name: Text | None = None
    """With none, it goes by its kit's. Namesakes are numbered as the players meet them."""
    cell: Cell | None = None
    """If that is taken when it arrives, it stands on the nearest free one."""
    place: int | None = None
    """Where there is no board. Places are numbered from 1."""
    facing: Direction | None = None
    health: int | None = None
    """In place of its kit's."""
    loot: dict[str, int] = {}
    """What it leaves when it falls: how many of each item or weapon."""
    arrives: int | None = 1
    """The round in which it comes onto the field. None if it waits for the GM's word."""
    conduct: Conduct | None = None
    """What a computer player does with it. None leaves it to the GM."""
    route: list[Cell] = []
    """Of its patrol."""


class Loot(Struct, frozen=True):
    """Items or weapons that lie on the field."""

    cell: Cell
    item: str
    count: int = 1


class Encounter(Struct, frozen=True, omit_defaults=True):
    starts: list[Cell] = []
    """The party's, by seat. Whoever has none stands as near to the first as they can."""
    enemies: list[Enemy] = []
    loot: list[Loot] = []
