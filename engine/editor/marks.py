"""How each mark of a map is drawn and named, and what can be seen among them."""

from msgspec import Struct

from engine.board.field import BARRIER, FLOOR, WALL, field_of
from engine.board.grid import Cell, Direction
from engine.board.map_format import START
from engine.board.sight import all_around, cone
from engine.protocol.scene import Mask
from engine.protocol.text import Text, phrase

DOOR = "D"


class Mark(Struct, frozen=True):
    mark: str
    label: Text
    ground: str
    """What a view's board would have there."""
    icon: str | None = None
    """That of the marker on it."""
    value: int | None = None
    faint: bool = False
    """Players do not see it."""


MARKS = {
    mark.mark: mark
    for mark in (
        Mark(WALL, phrase("editor-mark-wall"), WALL),
        Mark(BARRIER, phrase("editor-mark-barrier"), BARRIER),
        *(
            Mark(str(hits), phrase("editor-mark-barricade", hits=hits), BARRIER, "barricade", hits)
            for hits in (1, 2, 3)
        ),
        Mark(FLOOR, phrase("editor-mark-floor"), FLOOR),
        Mark(START, phrase("editor-mark-start"), FLOOR, "start"),
        Mark(DOOR, phrase("editor-mark-door"), FLOOR, "door_shut"),
        Mark("$", phrase("editor-mark-crate"), FLOOR, "crate"),
        Mark("!", phrase("editor-mark-hazard"), FLOOR, "hazard"),
        Mark("?", phrase("editor-mark-hidden_hazard"), FLOOR, "hazard", faint=True),
        Mark("O", phrase("editor-mark-objective"), FLOOR, "objective"),
        Mark("H", phrase("editor-mark-herb"), FLOOR, "herb"),
    )
}
"""A mark means the same in every ruleset that has it."""


def seen_from(rows: list[str], cell: Cell, facing: Direction | None) -> Mask:
    """As a battle begins, when the doors are shut. With no facing, all around."""
    grounds = {mark: drawn.ground for mark, drawn in MARKS.items()} | {DOOR: WALL}
    field = field_of(" ".join("".join(grounds.get(mark, FLOOR) for mark in row) for row in rows))
    if not field.covers(field.everywhere & ~field.walls, cell):
        return field.mask(0)
    return field.mask(cone(field, cell, facing) if facing else all_around(field, cell))
