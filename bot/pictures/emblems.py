"""The look of what lies on the map but is no unit: markers, and the ends of a line of fire."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.pictures import palette, tiles
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import NIGHT, WHITE, Colour, mix, side_colour
from bot.pictures.sprite_pen import Pen

_SMALLEST_FLAG = 36


def _flag(size: int, colour: Colour) -> Image.Image:
    pen = Pen(max(size, _SMALLEST_FLAG))
    pen.box((-17, -17), (17, 17), colour, rounding=6)
    pen.box((-14, -14), (14, 14), NIGHT, rounding=4)
    pen.shape([(-7, -11), (12, -4), (-7, 3)], colour)
    pen.line([(-8, -10), (-8, 10)], WHITE, 3)
    return pen.sprite()


def _leaves(size: int, colour: Colour) -> Image.Image:
    pen = Pen(size)
    pen.disc(16, (*NIGHT, 200))
    pen.shape([(0, 9), (-11, 4), (-13, -5), (-4, -2)], mix(palette.PING, NIGHT, 0.25))
    pen.shape([(0, 9), (11, 4), (13, -5), (4, -2)], mix(palette.PING, NIGHT, 0.25))
    pen.shape([(0, 9), (-5, -4), (0, -14), (5, -4)], palette.PING)
    return pen.sprite()


def _sandbags(size: int, colour: Colour) -> Image.Image:
    return tiles.obstacle(size, tiles.BARRIER)


def _crate(size: int, colour: Colour) -> Image.Image:
    pen = Pen(max(size, min(40, round(size * 1.2))))
    pen.disc(15, (*NIGHT, 200))
    pen.shape([(0, -10), (9, -5), (0, 0), (-9, -5)], palette.GLARE)
    pen.shape([(-9.5, -4), (-0.5, 1), (-0.5, 11), (-9.5, 6)], palette.AMBER)
    pen.shape([(9.5, -4), (0.5, 1), (0.5, 11), (9.5, 6)], mix(palette.AMBER, NIGHT, 0.3))
    return pen.sprite()


DRAWN: dict[str, Callable[[int, Colour], Image.Image]] = {
    "base": _flag,
    "flag": _flag,
    "barricade": _sandbags,
    "herb": _leaves,
}
"""The icons that have a drawing. Any other is a crate, and its tag says what it is."""


@lru_cache(maxsize=64)
def marker(size: int, icon: str, side: int | None) -> Image.Image:
    return DRAWN.get(icon, _crate)(size, palette.DUSK if side is None else side_colour(side))


@lru_cache(maxsize=64)
def badge(size: int, value: int) -> Image.Image:
    """A marker's figure, outlined so that it reads on any drawing."""
    sprite, text = Image.new("RGBA", (size, size)), str(value)
    height = fitted(text, round(size * 0.52), size * 0.8)
    for east in (-2, -1, 0, 1, 2):
        for south in (-2, -1, 0, 1, 2):
            write(sprite, (size / 2 + east, size / 2 + south), text, height, NIGHT)
    write(sprite, (size / 2, size / 2), text, height, palette.GLARE)
    return sprite


@lru_cache(maxsize=16)
def sights(size: int) -> Image.Image:
    pen = Pen(size, span=3)
    for colour, width in ((NIGHT, 9), (palette.ALARM, 5)):
        for east, south in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            pen.line([(20 * east, 20 * south), (31 * east, 31 * south)], colour, width)
    return pen.sprite()


@lru_cache(maxsize=16)
def cover(size: int) -> Image.Image:
    pen, corners = Pen(size, span=2), [(-18, -18), (18, -18), (18, 18), (-18, 18)]
    pen.outline(corners, NIGHT, 6)
    pen.outline(corners, palette.AMBER, 4)
    return pen.sprite()
