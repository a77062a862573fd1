"""Labels the columns and rows on all four sides of the map."""

from bot.pictures import palette
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import Colour, is_light, mix
from bot.pictures.sheet import RULER, Point, Sheet
from engine.board.grid import Cell

_LARGEST_LABEL = 32
_LEGIBLE_LABEL = 26
_MOST_SQUEEZE = 2
"""A label too wide for its column is narrowed before it is made smaller."""
_DEPTH = RULER - 6
_BANDS = palette.NIGHT, mix(palette.NIGHT, palette.RIM, 0.4)


def draw_rulers(sheet: Sheet) -> None:
    width, height = sheet.image.size
    for column in range(sheet.columns):
        highlight_column(sheet, column, _BANDS[column % 2])
    for row in range(sheet.rows):
        _row(sheet, row, _BANDS[row % 2])
    sheet.draw.rectangle((RULER - 2, RULER - 2, width - RULER + 1, height - RULER + 1), None, palette.RIM, 2)


def highlight(sheet: Sheet, cell: Cell, colour: Colour) -> None:
    """Makes a cell's letter and number stand out."""
    highlight_column(sheet, cell[0], colour)
    _row(sheet, cell[1], colour)


def highlight_column(sheet: Sheet, column: int, colour: Colour) -> None:
    label = sheet.letters[column]
    size = fitted(label, _label_size(sheet), sheet.cell * _MOST_SQUEEZE)
    x, _ = sheet.centre((column, 0))
    for y in (RULER / 2, sheet.image.height - RULER / 2):
        _plate(sheet, (x, y), (sheet.cell, _DEPTH), colour)
        write(sheet.image, (x, y), label, size, _ink(colour), widest=sheet.cell)


def _row(sheet: Sheet, row: int, colour: Colour) -> None:
    size = fitted(str(sheet.rows), _label_size(sheet), _DEPTH)
    _, y = sheet.centre((0, row))
    for x in (RULER / 2, sheet.image.width - RULER / 2):
        _plate(sheet, (x, y), (_DEPTH, sheet.cell), colour)
        write(sheet.image, (x, y), str(row + 1), size, _ink(colour))


def _label_size(sheet: Sheet) -> int:
    legible = min(_LEGIBLE_LABEL, round(sheet.cell * 1.2))
    return max(legible, min(_LARGEST_LABEL, round(sheet.cell * 0.88)))


def _ink(behind: Colour) -> Colour:
    return palette.NIGHT if is_light(behind) else palette.MOON


def _plate(sheet: Sheet, centre: Point, size: Point, colour: Colour) -> None:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    sheet.draw.rounded_rectangle((left, top, left + size[0] - 1, top + size[1] - 1), 6, fill=colour)
