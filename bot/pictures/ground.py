"""Lays the ground: terrain, light and fog, tinted areas, and the names of cells."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from bot.pictures import palette, tiles
from bot.pictures.drawings import colour_of, find
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import Colour, is_light, mix
from bot.pictures.rulers import draw_rulers
from bot.pictures.sheet import Sheet, cells_of
from engine.board.field import FLOOR, WALL
from engine.board.grid import Cell
from engine.protocol.scene import Board, Overlay

_FENCES = {
    "far": palette.FAR,
    "near": palette.NEAR,
    "cone": palette.GLARE,
    "zone": palette.ZONE,
    "warning": palette.AMBER,
    "danger": palette.ALARM,
    "scatter": palette.NEAR,
    "blast": palette.WHITE,
}
_STRIPES = {"blast": "blast", "scatter": "scatter", "danger": "hazard", "warning": "stripes"}
"""By the kind of area. A cell has the first that it is in."""
_AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SMALLEST_NAME = 10


def lay_ground(
    look: str,
    board: Board,
    overlays: Iterable[Overlay],
    reach: set[Cell],
    covered: set[Cell],
    legal: Iterable[Cell] = (),
) -> Sheet:
    """`covered` cells are left without a name, because something will stand on them."""
    is_open = bool(board.visible) and not any("0" in row for row in board.visible)
    everywhere = frozenset(["seen"] if is_open else [])
    sheet = _bare(look, tuple(board.rows), tuple(board.columns), everywhere).duplicate()
    walls = cells_of(board.rows, WALL)
    seen = set() if is_open else cells_of(board.visible)
    areas = defaultdict(set, seen=seen, reach=reach, covered=covered, good=set(legal))
    for overlay in overlays:
        areas[overlay.kind] |= cells_of(overlay.rows)
    kinds: defaultdict[Cell, list[str]] = defaultdict(list)
    for kind, area in areas.items():
        for cell in area - walls:
            kinds[cell].append(kind)
    for cell, own in kinds.items():
        _pave(look, sheet, cell, everywhere.union(own))
    for cell in sorted(areas["smoke"]):
        sheet.stamp(tiles.smoke(look, sheet.cell, (cell[0] + 3 * cell[1]) % 4), cell)
    for cell in areas["smoke"] & reach - covered:
        _name(sheet, cell, palette.DUSK, in_reach=True)
    for kind, colour in _FENCES.items():
        _fence(sheet, areas[kind] - walls, walls, colour)
    return sheet


@lru_cache(maxsize=8)
def _bare(look: str, terrain: tuple[str, ...], letters: tuple[str, ...], areas: frozenset[str]) -> Sheet:
    """The map with nothing on it, all in sight or all in fog."""
    sheet, walls = Sheet(terrain, letters), cells_of(terrain, WALL)
    for cell in product(range(sheet.columns), range(sheet.rows)):
        _pave(look, sheet, cell, areas)
        if cell in walls:
            exposed = tiles.Exposure(*(near not in walls for near in _around(cell)))
            sheet.stamp(tiles.wall(look, sheet.cell, cell, exposed), cell)
    draw_rulers(sheet)
    return sheet


def _pave(look: str, sheet: Sheet, cell: Cell, areas: frozenset[str]) -> None:
    paving, patch = _paving(look, areas), (cell[0] % tiles.GRAIN_CELLS, cell[1] % tiles.GRAIN_CELLS)
    sheet.image.paste(tiles.floor(look, sheet.cell, paving, patch), sheet.corner(cell))
    mark = sheet.terrain[cell[1]][cell[0]]
    if mark not in (FLOOR, WALL):
        sheet.stamp(tiles.barrier(look, sheet.cell, cell), cell)
    elif mark == FLOOR and "covered" not in areas:
        _name(sheet, cell, paving.inlay or paving.colour, in_reach="reach" in areas)


@lru_cache(maxsize=512)
def _paving(look: str, areas: frozenset[str]) -> tiles.Paving:
    fog, lit, lamp = (colour_of(find(look, swatch)) for swatch in ("fog", "lit", "lamp"))
    colour = lit if "seen" in areas else fog
    if "cone" in areas:
        # A planned cone may fall on cells that are not in sight yet, and these must not pass for empty.
        colour = lamp if "seen" in areas else mix(colour, lamp, 0.3)
    if "zone" in areas:
        colour = mix(colour, palette.ZONE, 0.3)
    if areas & {"near", "far"}:
        colour = mix(colour, palette.NEAR if "near" in areas else palette.FAR, 0.22)
    stripes = next((pattern for kind, pattern in _STRIPES.items() if kind in areas), None)
    inlay = None
    if areas & {"good", "reach"} and not areas & {"blast", "scatter"}:
        tint, weak, strong = (palette.WHITE, 0.14, 0.45) if "seen" in areas else (palette.REACH, 0.1, 0.25)
        inlay = mix(colour, tint, strong if "good" in areas else weak)
    return tiles.Paving(colour, stripes, inlay)


def _name(sheet: Sheet, cell: Cell, behind: Colour, in_reach: bool) -> None:
    # On small cells, a name in every one would run into the next and bury the terrain.
    is_landmark = sum(cell) % 2 == 0 if in_reach else cell[0] % 4 == cell[1] % 4 == 2
    if sheet.crowded and not is_landmark:
        return
    name = sheet.name(cell)
    size = fitted(name, round(13 + sheet.cell * 0.15), sheet.cell * (0.96 if sheet.crowded else 0.84))
    if size >= _SMALLEST_NAME:
        write(sheet.image, sheet.centre(cell), name, size, _ink(behind, in_reach))


@lru_cache(maxsize=256)
def _ink(behind: Colour, in_reach: bool) -> Colour:
    ink, faint = (palette.NIGHT, 0.55) if is_light(behind) else (palette.WHITE, 0.42)
    return mix(behind, ink, 0.82 if in_reach else faint)


def _fence(sheet: Sheet, area: set[Cell], walls: set[Cell], colour: Colour) -> None:
    thick, draw = max(1, sheet.cell // 28), sheet.draw
    for cell in area:
        left, top = sheet.corner(cell)
        right, bottom = left + sheet.cell - 1, top + sheet.cell - 1
        strips = (
            (left, top, right, top + thick),
            (right - thick, top, right, bottom),
            (left, bottom - thick, right, bottom),
            (left, top, left + thick, bottom),
        )
        for strip, near in zip(strips, _around(cell), strict=True):
            if near not in area and near not in walls and near in sheet:
                draw.rectangle(strip, fill=colour)


def _around(cell: Cell) -> list[Cell]:
    """Clockwise from the north."""
    return [(cell[0] + east, cell[1] + south) for east, south in _AROUND]
