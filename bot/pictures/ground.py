"""Lays the ground: terrain, light and fog, tinted areas, and the names of cells."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from bot.pictures import palette, tiles
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import Colour, is_light, mix
from bot.pictures.rulers import draw_rulers
from bot.pictures.sheet import Sheet, cells_of
from engine.board.grid import Cell
from engine.protocol.scene import Board, Overlay

_FENCES = {
    "far": palette.FAR,
    "near": palette.NEAR,
    "cone": palette.GLARE,
    "zone": palette.ZONE,
    "warning": palette.AMBER,
    "danger": palette.ALARM,
}
_AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SMALLEST_NAME = 10


def lay_ground(
    board: Board,
    overlays: Iterable[Overlay],
    reach: set[Cell],
    covered: set[Cell],
    legal: Iterable[Cell] = (),
) -> Sheet:
    """`covered` cells are left without a name, because something will stand on them."""
    sheet = _in_fog(tuple(board.rows), tuple(board.columns)).duplicate()
    walls = cells_of(board.rows, tiles.WALL)
    areas = defaultdict(set, seen=cells_of(board.visible), reach=reach, covered=covered, good=set(legal))
    for overlay in overlays:
        areas[overlay.kind] |= cells_of(overlay.rows)
    for cell in set().union(*areas.values()) - walls:
        _pave(sheet, cell, frozenset(kind for kind, area in areas.items() if cell in area))
    for kind, colour in _FENCES.items():
        _fence(sheet, areas[kind] - walls, walls, colour)
    return sheet


@lru_cache(maxsize=8)
def _in_fog(terrain: tuple[str, ...], letters: tuple[str, ...]) -> Sheet:
    """The map as someone who sees nothing knows it."""
    sheet, walls = Sheet(terrain, letters), cells_of(terrain, tiles.WALL)
    for cell in product(range(sheet.columns), range(sheet.rows)):
        if cell in walls:
            exposed = tiles.Exposure(*(near not in walls for near in _around(cell)))
            sheet.image.paste(tiles.wall(sheet.cell, exposed), sheet.corner(cell))
        else:
            _pave(sheet, cell, frozenset())
    draw_rulers(sheet)
    return sheet


def _pave(sheet: Sheet, cell: Cell, areas: frozenset[str]) -> None:
    column, row = cell
    shaded = row > 0 and sheet.terrain[row - 1][column] == tiles.WALL
    paving = _paving(areas, odd=(column + row) % 2 == 1)
    sheet.image.paste(tiles.floor(sheet.cell, paving, shaded), sheet.corner(cell))
    if (mark := sheet.terrain[row][column]) != tiles.FLOOR:
        sheet.stamp(tiles.obstacle(sheet.cell, mark), cell)
    elif "covered" not in areas:
        _name(sheet, cell, paving.inlay or paving.colour, in_reach="reach" in areas)


@lru_cache(maxsize=512)
def _paving(areas: frozenset[str], odd: bool) -> tiles.Paving:
    colour = palette.LIT if "seen" in areas else palette.FOG
    if "cone" in areas:
        # A planned cone may fall on cells that are not in sight yet, and these must not pass for empty.
        colour = palette.LAMP if "seen" in areas else mix(colour, palette.LAMP, 0.3)
    if "zone" in areas:
        colour = mix(colour, palette.ZONE, 0.3)
    if areas & {"near", "far"}:
        colour = mix(colour, palette.NEAR if "near" in areas else palette.FAR, 0.22)
    if odd:
        colour = mix(colour, palette.WHITE, 0.035)
    stripes = inlay = None
    if "danger" in areas:
        colour = mix(colour, palette.DANGER, 0.3)
        stripes = mix(colour, palette.DANGER, 0.3)
    elif "warning" in areas:
        stripes = mix(colour, palette.RUST if is_light(colour) else palette.AMBER, 0.3)
    if areas & {"good", "reach"}:
        tint, weak, strong = (palette.WHITE, 0.15, 0.45) if is_light(colour) else (palette.REACH, 0.1, 0.25)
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
        ink, faint = (palette.NIGHT, 0.55) if is_light(behind) else (palette.WHITE, 0.36)
        write(sheet.image, sheet.centre(cell), name, size, mix(behind, ink, 0.82 if in_reach else faint))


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
