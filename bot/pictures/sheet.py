"""The picture being drawn, and where each cell lies on it."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from PIL import Image, ImageDraw

from bot.pictures.palette import NIGHT
from engine.board.grid import Cell, shown_column

Point = tuple[float, float]

RULER = 42
_WIDTH = 760
_TALLEST = 1280
"""Telegram scales a larger photo down."""
_LARGEST_CELL = 96
_ROOMY_CELL = 40


class Sheet:
    def __init__(self, terrain: Sequence[str], letters: Sequence[str]) -> None:
        self.terrain, self.letters = terrain, [shown_column(label) for label in letters]
        self.columns, self.rows = len(terrain[0]), len(terrain)
        across, down = (_WIDTH - 2 * RULER) // self.columns, (_TALLEST - 2 * RULER) // self.rows
        self.cell = min(across, down, _LARGEST_CELL)
        self.crowded = self.cell < _ROOMY_CELL
        size = self.columns * self.cell + 2 * RULER, self.rows * self.cell + 2 * RULER
        self.image = Image.new("RGB", size, NIGHT)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    @property
    def draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image, "RGBA")

    def duplicate(self) -> Self:
        sheet = copy(self)
        sheet.image = self.image.copy()
        return sheet

    def name(self, cell: Cell) -> str:
        return f"{self.letters[cell[0]]}{cell[1] + 1}"

    def corner(self, cell: Cell) -> tuple[int, int]:
        return RULER + cell[0] * self.cell, RULER + cell[1] * self.cell

    def centre(self, place: Point) -> Point:
        """The middle of a cell, or of a place between cells."""
        return RULER + (place[0] + 0.5) * self.cell, RULER + (place[1] + 0.5) * self.cell

    def stamp(self, sprite: Image.Image, place: Point) -> None:
        x, y = self.centre(place)
        self.image.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), sprite)


def cells_of(rows: Sequence[str], mark: str = "1") -> set[Cell]:
    return {
        (column, row) for row, line in enumerate(rows) for column, found in enumerate(line) if found == mark
    }
