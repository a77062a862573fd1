"""Composes the picture of a view, layer by layer."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.pictures import palette
from bot.pictures.ground import lay_ground
from bot.pictures.pieces import Pieces
from bot.pictures.rulers import highlight, highlight_column
from bot.pictures.sheet import cells_of
from bot.pictures.tags import PRECIOUS, draw_tags
from engine.board.field import BARRIER
from engine.board.grid import STEPS, Cell
from engine.protocol.scene import Overlay, Preview
from engine.protocol.view import View
from locales.speaker import Speaker

_QUALITY = 66


class Picking(NamedTuple):
    """How far the choice of a cell has got."""

    cursor: Cell | None = None
    column: int | None = None
    cells: frozenset[Cell] = frozenset()
    """Those that may be picked."""


def draw_map(
    view: View, speaker: Speaker, plan: Preview | None = None, picking: Picking | None = None
) -> bytes | None:
    """The view's board as a JPEG, with a plan and the cell being picked. None when there is no board."""
    image = map_image(view, speaker, plan, picking)
    if image is None:
        return None
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    return jpeg.getvalue()


def map_image(
    view: View, speaker: Speaker, plan: Preview | None = None, picking: Picking | None = None
) -> Image.Image | None:
    """The same picture before it is compressed. Its size depends on the board's alone."""
    if view.board is None:
        return None
    plan, (cursor, column, pickable) = plan or Preview(), picking or Picking()
    units = [unit for unit in view.units if not unit.out]
    own = [unit for unit in units if unit.mine]
    mine = [unit.cell for unit in own if unit.cell and (unit.active or len(own) == 1)]
    legal = {cell for cell in pickable if column in (None, cell[0])} or _offered(view, "cell")
    reach = legal or _offered(view, "path")
    lying = [marker for marker in view.markers if not marker.bearing]
    covered = {marker.cell for marker in lying} | set(plan.path)
    covered |= {at for unit in units if (at := unit.cell or (unit.last_seen and unit.last_seen.cell))}

    sheet = lay_ground(view.ruleset, view.board, _overlays(view, plan, bool(pickable)), reach, covered, legal)
    pinged = [cell for cue in view.events if cue.kind == "ping" for cell in cue.cells][-1:]
    picked = [cursor] if cursor and cursor in sheet else []
    for cells, colour in ((mine, palette.WHITE), (plan.path[-1:], palette.AMBER), (picked, palette.REACH)):
        for cell in cells:
            highlight(sheet, cell, colour)
    if column is not None:
        highlight_column(sheet, column, palette.REACH)

    pieces = Pieces(view.ruleset, sheet, speaker)
    for ray in plan.rays or view.rays:
        pieces.ray(ray)
    pieces.markers(lying)
    for unit in units:
        if not unit.cell:
            pieces.trace(unit)
    if plan.path:
        pieces.walk(plan, mine or [unit.cell for unit in own if unit.cell])
    pieces.figures(units)
    for marker in view.markers:
        pieces.bearing(marker)
    for unit in sorted(units, key=lambda unit: unit.mine):
        pieces.caption(unit)
    for ray in plan.rays or view.rays:
        pieces.sights(ray)
    for unit in units:
        pieces.plate(unit)
    for cell in pinged:
        pieces.ping(cell)
    for cell in picked:
        pieces.cursor(cell)

    worth = dict.fromkeys(reach, 2.0) | dict.fromkeys(cells_of(view.board.rows, BARRIER), 10.0)
    worth |= dict.fromkeys(_faced(view), 15.0)
    draw_tags(sheet, pieces.tags, worth | dict.fromkeys([*covered, *pinged, *picked], PRECIOUS))
    return sheet.image


def _offered(view: View, kind: str) -> set[Cell]:
    """The cells that the prompt lists. One that is merely possible among others is left until it is asked."""
    of_markers = {marker.action.action for marker in view.markers if marker.action}
    options = view.prompt.options if view.prompt else []
    options = [option for option in options if option.enabled and option.action not in of_markers]
    params = [param for option in options if kind == "path" or option.primary for param in option.params]
    wanted = (param for param in params if param.kind == kind and (kind == "path" or not param.optional))
    return {cell for param in wanted for cell in param.values() if isinstance(cell, tuple)}


def _faced(view: View) -> set[Cell]:
    """The cells into which the units' arrows point."""
    poses = [(unit.cell, STEPS[unit.facing]) for unit in view.units if unit.cell and unit.facing]
    return {(column + east, row + south) for (column, row), (east, south) in poses}


def _overlays(view: View, plan: Preview, is_picking: bool) -> list[Overlay]:
    """A plan's overlays take the place of the view's own of the same kind. A throw shows only its areas."""
    planned = [overlay for overlay in plan.overlays if overlay.kind in ("blast", "scatter")] or plan.overlays
    replaced = {overlay.kind for overlay in planned} | ({"good"} if is_picking else set())
    return [*(overlay for overlay in view.overlays if overlay.kind not in replaced), *planned]
