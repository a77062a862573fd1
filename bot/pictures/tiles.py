"""What one cell of ground looks like, and what may be built on it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawings import UNITS, find, rendered, sprite, use, varied
from bot.pictures.palette import Colour
from engine.board.grid import Cell

GRAIN_CELLS = 4
"""A look's grain repeats after so many cells."""


class Paving(NamedTuple):
    colour: Colour
    stripes: str | None
    """The id of a pattern."""
    inlay: Colour | None
    """The colour of a pad in the middle."""


class Exposure(NamedTuple):
    """The sides of a wall on which no other wall stands."""

    north: bool
    east: bool
    south: bool
    west: bool


@lru_cache(maxsize=512)
def floor(look: str, size: int, paving: Paving, patch: Cell) -> Image.Image:
    """`patch` is the cell's place within the grain."""
    tile, grain = _paved(size, paving).copy(), _grain(look, size)
    tile.paste(grain, (-patch[0] * size, -patch[1] * size), grain)
    return tile


@lru_cache(maxsize=64)
def _paved(size: int, paving: Paving) -> Image.Image:
    layers = [
        (f"rgb{paving.colour}", 'width="40" height="40"'),
        (paving.inlay and f"rgb{paving.inlay}", 'x="3" y="3" width="34" height="34" rx="5"'),
        (paving.stripes and f"url(#{paving.stripes})", 'width="40" height="40"'),
    ]
    markup = "".join(f'<rect fill="{fill}" {box}/>' for fill, box in layers if fill)
    return rendered(markup, (size, size), f"0 0 {UNITS} {UNITS}").convert("RGB")


@lru_cache(maxsize=8)
def _grain(look: str, size: int) -> Image.Image:
    """What lies over the floor's colour, with the lines of the grid."""
    units = GRAIN_CELLS * UNITS
    patterns = find(look, "grain"), "grid"
    markup = "".join(f'<rect width="{units}" height="{units}" fill="url(#{name})"/>' for name in patterns)
    return rendered(markup, (GRAIN_CELLS * size,) * 2, f"0 0 {units} {units}")


def wall(look: str, size: int, cell: Cell, exposed: Exposure) -> Image.Image:
    if all(exposed) and (alone := varied(look, "wall-alone", cell)):
        return _tile(size, use(alone))
    front = varied(look, "wall-front", cell) if exposed.south else ""
    edge = find(look, "wall-edge")
    edges = (use(edge, transform=f"rotate({90 * side})") for side, is_open in enumerate(exposed) if is_open)
    return _tile(size, "".join([use(varied(look, "wall", cell)), use(front), *edges]))


def barrier(look: str, size: int, cell: Cell) -> Image.Image:
    return _tile(size, use(varied(look, "barrier", cell)))


def smoke(look: str, size: int, turns: int) -> Image.Image:
    """It spills over its cell, and is turned by so many quarters so that neighbours differ."""
    return _tile(size, use(find(look, "smoke"), transform=f"rotate({90 * turns})"), 1.4)


_tile = lru_cache(maxsize=256)(sprite)
