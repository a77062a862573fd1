"""What one cell of ground looks like, and what may be built on it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures import palette
from bot.pictures.lettering import legible, write
from bot.pictures.palette import Colour, mix
from bot.pictures.sprite_pen import UNITS, Pen

WALL, BARRIER, FLOOR = "#", "+", "."


class Paving(NamedTuple):
    colour: Colour
    stripes: Colour | None
    inlay: Colour | None
    """The colour of a pad in the middle."""


class Exposure(NamedTuple):
    """The sides of a wall on which no other wall stands."""

    north: bool
    east: bool
    south: bool
    west: bool


@lru_cache(maxsize=512)
def floor(size: int, paving: Paving, shaded: bool) -> Image.Image:
    """A `shaded` one has a wall to its north."""
    pen = Pen(size)
    pen.box((-21, -21), (21, 21), paving.colour)
    if paving.inlay:
        pen.box((-17, -17), (17, 17), paving.inlay, rounding=5)
    if paving.stripes:
        for offset in range(-60, 21, 20):
            pen.shape(
                [(offset, 20), (offset + 8, 20), (offset + 48, -20), (offset + 40, -20)], paving.stripes
            )
    tile = pen.sprite().convert("RGB")
    draw = ImageDraw.Draw(tile, "RGBA")
    if shaded:
        draw.rectangle((0, 0, size, size * 5 // UNITS), fill=(*palette.SHADOW, 80))
    draw.rectangle((0, 0, size - 1, size - 1), outline=(*palette.SHADOW, 70))
    return tile


@lru_cache(maxsize=128)
def wall(size: int, exposed: Exposure) -> Image.Image:
    pen = Pen(size)
    pen.box((-21, -21), (21, 21), palette.WALL)
    if exposed.south:
        pen.box((-21, 7), (21, 9), palette.WALL_LIP)
        pen.box((-21, 9), (21, 21), palette.BRICK)
        pen.line([(-20, 14.5), (20, 14.5)], palette.MORTAR, 1)
        for x, y in ((-15, 9.5), (5, 9.5), (-5, 14.5), (15, 14.5)):
            pen.line([(x, y), (x, y + 5)], palette.MORTAR, 1)
    corners = [(-20, -20), (20, -20), (20, 20), (-20, 20), (-20, -20)]
    for side, is_open in enumerate(exposed):
        if is_open:
            pen.line(corners[side : side + 2], palette.NIGHT, 2.5)
    return pen.sprite().convert("RGB")


@lru_cache(maxsize=64)
def obstacle(size: int, mark: str) -> Image.Image:
    """Sandbags for a low barrier, and a slab with the mark on it for any other."""
    return _sandbags(size) if mark == BARRIER else _slab(size, mark)


def _sandbags(size: int) -> Image.Image:
    pen = Pen(size)
    pen.box((-17, 4), (19, 17), (*palette.SHADOW, 90), rounding=6)
    courses = ((1, (-18, 0)), (-6, (-18, 0)), (-14, (-9,)))
    for colour, (top, lefts) in zip(palette.SANDBAGS, courses, strict=True):
        for left in lefts:
            pen.box((left - 0.6, top - 0.6), (left + 18.6, top + 12.6), palette.SEAM, rounding=5.5)
            pen.box((left + 0.6, top + 0.6), (left + 17.4, top + 11.4), colour, rounding=4.5)
    return pen.sprite()


def _slab(size: int, mark: str) -> Image.Image:
    pen = Pen(size)
    pen.box((-16, -16), (16, 16), palette.NIGHT, rounding=6)
    pen.box((-14.5, -14.5), (14.5, 14.5), mix(palette.BRICK, palette.WALL, 0.4), rounding=5)
    sprite = pen.sprite()
    write(sprite, (size / 2, size / 2), legible(mark, 1), max(1, size // 2), palette.MOON)
    return sprite
