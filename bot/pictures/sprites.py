"""The look of everything that stands or lies on the map. Each sprite is centred on its cell."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, hypot, sin, tau

from PIL import Image

from bot.pictures import palette
from bot.pictures.palette import NIGHT, WHITE, Colour, mix, side_colour
from bot.pictures.sprite_pen import Paint, Pen, Point
from engine.board.grid import STEPS, Direction

_SHAPES: list[list[Point]] = [
    [(15 * cos(tau * step / 48), 15 * sin(tau * step / 48)) for step in range(48)],
    [(0, -19), (19, 0), (0, 19), (-19, 0)],
    [(-14, -14), (14, -14), (14, 14), (-14, 14)],
    [(0, -21), (19, 12), (-19, 12)],
    [(-8.5, -15), (8.5, -15), (17, 0), (8.5, 15), (-8.5, 15), (-17, 0)],
    [(0, -20), (7, -10), (19, -6), (11, 4), (12, 16), (0, 12), (-12, 16), (-11, 4), (-19, -6), (-7, -10)],
    [(0, 21), (19, -12), (-19, -12)],
    [
        *((-9, -17), (9, -17), (9, -9), (17, -9), (17, 9), (9, 9)),
        *((9, 17), (-9, 17), (-9, 9), (-17, 9), (-17, -9), (-9, -9)),
    ],
]
"""One for each side, so that sides differ without colour too."""
_PLUMP = [_SHAPES[0], _SHAPES[2], _SHAPES[4]]
"""Those with room for a tag, which tells the sides apart in any case."""


@lru_cache(maxsize=256)
def token(size: int, side: int, facing: Direction | None, mine: bool, spent: bool) -> Image.Image:
    pen, shape = Pen(size, span=2), _SHAPES[side % len(_SHAPES)]
    if mine:
        for radius in range(39, 21, -1):
            pen.disc(radius, (*WHITE, (40 - radius) ** 2 // 2))
    else:
        pen.disc(17, (*palette.SHADOW, 100), (0, 3))
    _nose(pen, facing, WHITE, tip=35 if mine else 30)
    if mine:
        pen.disc(22, NIGHT)
        pen.disc(20.5, WHITE)
    pen.outline(shape, NIGHT, 4)
    pen.shape(shape, _dimmed(side_colour(side), spent))
    return pen.sprite()


@lru_cache(maxsize=256)
def counter(size: int, side: int, active: bool, spent: bool) -> Image.Image:
    """One of a side's several units. It is dark once it has acted, and has a halo while it acts."""
    pen, shape, colour = Pen(size, span=2), _PLUMP[side % len(_PLUMP)], side_colour(side)
    if active:
        for radius in range(36, 21, -1):
            pen.disc(radius, (*WHITE, (37 - radius) ** 2))
        pen.disc(22, WHITE)
    pen.outline(shape, NIGHT, 5)
    if spent and not active:
        pen.outline(shape, colour, 2.5)
    pen.shape(shape, _dimmed(colour, spent and not active))
    return pen.sprite()


@lru_cache(maxsize=128)
def trace(size: int, side: int, facing: Direction | None) -> Image.Image:
    pen, shape = Pen(size, span=2), _SHAPES[side % len(_SHAPES)]
    colour = mix(NIGHT, side_colour(side), 0.85)
    _nose(pen, facing, (*palette.DUSK, 150), tip=28)
    pen.shape(shape, (*NIGHT, 170))
    for dash in _dashes(shape):
        pen.line(dash, colour, 2.4)
    return pen.sprite()


@lru_cache(maxsize=16)
def ping(size: int) -> Image.Image:
    pen = Pen(size, span=2)
    pen.ring(30, (*palette.PING, 130), 2)
    pen.ring(24, NIGHT, 6)
    pen.ring(22.8, palette.PING, 3.6)
    return pen.sprite()


@lru_cache(maxsize=16)
def cursor(size: int) -> Image.Image:
    pen = Pen(size, span=2)
    for colour, width in ((NIGHT, 7.5), (WHITE, 4)):
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            pen.line([(21 * x, 9 * y), (21 * x, 21 * y), (9 * x, 21 * y)], colour, width)
    return pen.sprite()


@lru_cache(maxsize=128)
def stride(size: int, step: tuple[int, int], colour: Colour, width: float) -> Image.Image:
    """The line of one step, centred between its two cells."""
    pen = Pen(size, span=2)
    pen.line([(-20 * step[0], -20 * step[1]), (20 * step[0], 20 * step[1])], colour, width)
    return pen.sprite()


@lru_cache(maxsize=64)
def goal(size: int, facing: Direction | None) -> Image.Image:
    pen = Pen(size, span=2)
    _nose(pen, facing, palette.AMBER, tip=29)
    pen.disc(17, NIGHT)
    pen.disc(14.5, palette.AMBER)
    return pen.sprite()


def _dimmed(colour: Colour, spent: bool) -> Colour:
    return mix(colour, NIGHT, 0.55) if spent else colour


def _nose(pen: Pen, facing: Direction | None, paint: Paint, tip: float) -> None:
    if facing:
        east, south = (part / hypot(*STEPS[facing]) for part in STEPS[facing])
        arrow = ((tip, 0), (tip - 14, 9.5), (tip - 14, -9.5))
        points = [(ahead * east - aside * south, ahead * south + aside * east) for ahead, aside in arrow]
        pen.outline(points, NIGHT, 2.5)
        pen.shape(points, paint)


def _dashes(shape: Sequence[Point]) -> list[list[Point]]:
    """An outline cut into twelve dashes."""
    each = 240 // len(shape)
    points = [
        (x + (next_x - x) * step / each, y + (next_y - y) * step / each)
        for (x, y), (next_x, next_y) in zip(shape, [*shape[1:], shape[0]], strict=True)
        for step in range(each)
    ]
    return [[points[start + step] for step in range(-5, 6)] for start in range(0, 240, 20)]
