"""Draws a smooth sprite, in the Mini App's measure: 40 units a cell, with the origin in the middle."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.pictures.palette import Colour

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]

UNITS = 40
# Pillow's shapes have jagged edges, so a sprite is drawn larger and scaled down.
_FINER = 3


class Pen:
    def __init__(self, cell: int, span: int = 1) -> None:
        """The sprite is `span` cells wide, and a cell is `cell` pixels."""
        self._image = Image.new("RGBA", (cell * span * _FINER,) * 2)
        self._draw = ImageDraw.Draw(self._image)
        self._scale = cell * _FINER / UNITS

    def disc(self, radius: float, paint: Paint, centre: Point = (0, 0)) -> None:
        self._draw.circle(self._place(centre), radius * self._scale, fill=paint)

    def ring(self, radius: float, paint: Paint, width: float) -> None:
        self._draw.circle(self._place((0, 0)), radius * self._scale, outline=paint, width=self._thick(width))

    def box(self, corner: Point, opposite: Point, paint: Paint, rounding: float = 0) -> None:
        corners = (*self._place(corner), *self._place(opposite))
        self._draw.rounded_rectangle(corners, rounding * self._scale, fill=paint)

    def shape(self, points: Sequence[Point], paint: Paint) -> None:
        self._draw.polygon([self._place(point) for point in points], fill=paint)

    def line(self, points: Sequence[Point], paint: Paint, width: float) -> None:
        self._draw.line([self._place(point) for point in points], fill=paint, width=self._thick(width))
        for point in points:
            self.disc(width / 2, paint, point)

    def outline(self, points: Sequence[Point], paint: Paint, width: float) -> None:
        self.line([*points, points[0]], paint, width)

    def sprite(self) -> Image.Image:
        return self._image.reduce(_FINER)

    def _place(self, point: Point) -> Point:
        middle = (self._image.width - 1) / 2
        return middle + point[0] * self._scale, middle + point[1] * self._scale

    def _thick(self, width: float) -> int:
        return max(1, round(width * self._scale))
