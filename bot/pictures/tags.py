"""Sets captions beside cells, where they hide the least."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from bot.pictures.lettering import stencil, write
from bot.pictures.palette import NIGHT, Colour
from bot.pictures.sheet import RULER, Sheet
from engine.board.grid import Cell

PRECIOUS = 100.0
"""The worth of a cell that no tag may hide. One of plain floor is worth 1."""


class Tag(NamedTuple):
    cell: Cell
    text: str
    colour: Colour
    paper: Colour = NIGHT
    may_hide: float = PRECIOUS / 2
    """The worth of the cells that it is allowed to cover."""


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def shared_with(self, other: "_Box") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(0, across) * max(0, down)


def draw_tags(sheet: Sheet, tags: Iterable[Tag], worth: Mapping[Cell, float]) -> None:
    """Earlier tags get the better places, and one that has no room is left out."""
    size = min(26, round(18 + sheet.cell / 8))
    taken: list[_Box] = []
    for tag in (tag for tag in tags if tag.text):
        places = _places(sheet, tag.cell, stencil(tag.text, size).width + size * 0.5, size * 1.25)
        harms = {box: _harm(sheet, box, worth, taken) for box in places}
        box = min(harms, key=harms.__getitem__, default=None)
        if box and harms[box] < tag.may_hide:
            taken.append(box)
            sheet.draw.rounded_rectangle(box, size // 3, fill=(*tag.paper, 225))
            centre = (box.left + box.right) / 2, (box.top + box.bottom) / 2
            write(sheet.image, centre, tag.text, size, tag.colour)


def _places(sheet: Sheet, cell: Cell, width: float, height: float) -> list[_Box]:
    """Above, below and beside the cell, and clear of the rulers."""
    (x, y), gap = sheet.centre(cell), sheet.cell * 0.52
    right, bottom = sheet.image.width - RULER, sheet.image.height - RULER
    lefts = [max(RULER, min(left, right - width)) for left in (x - width / 2, x - gap, x + gap - width)]
    corners = [(left, top) for left in lefts for top in (y - gap - height, y + gap)]
    corners += [(x + gap, y - height / 2), (x - gap - width, y - height / 2)]
    return [
        _Box(left, top, left + width, top + height)
        for left, top in corners
        if RULER <= left <= right - width and RULER <= top <= bottom - height
    ]


def _harm(sheet: Sheet, box: _Box, worth: Mapping[Cell, float], taken: list[_Box]) -> float:
    if any(box.shared_with(other) for other in taken):
        return PRECIOUS
    left, top, right, bottom = (int((edge - RULER) // sheet.cell) for edge in box)
    hidden = 0.0
    for cell in product(range(left, right + 1), range(top, bottom + 1)):
        x, y = sheet.corner(cell)
        hidden += worth.get(cell, 1) * box.shared_with(_Box(x, y, x + sheet.cell, y + sheet.cell))
    return round(hidden / sheet.cell**2, 2)
