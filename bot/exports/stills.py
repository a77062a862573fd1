"""One frame of the animation: the map, what has just happened on it, and how everyone stands."""

from math import ceil, dist
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures import map_image, palette
from bot.pictures.lettering import fitted, legible, stencil
from bot.pictures.palette import Colour, side_colour
from bot.pictures.sheet import RULER, Sheet
from engine.core.events import Cue
from engine.core.grid import Cell
from engine.core.scene import Scene, Unit
from engine.core.text import Text
from engine.core.view import View
from locales.speaker import Speaker

_WIDTH = 760
_CAPTION_HEIGHT, _ROW_HEIGHT = 76, 34
_MOST_LISTED = 16
_MUZZLE = 0.4
"""How far from the middle of its cell a blow sets out, in cells."""
_LONGEST_CAPTION, _LONGEST_NAME = 70, 12


class Moment(NamedTuple):
    scene: Scene
    before: Scene
    caption: Text | None
    cues: list[Cue]

    @property
    def blows(self) -> list[Cue]:
        return [cue for cue in self.cues if cue.kind in ("shot", "strike")]

    def cell_of(self, unit_id: str | None) -> Cell | None:
        """Someone who has just fallen is only in the scene before."""
        units = (*self.scene.units, *self.before.units)
        return next((unit.cell for unit in units if unit.id == unit_id and unit.cell), None)


def still(view: View, moment: Moment, seats: int, speaker: Speaker) -> Image.Image:
    """Its size is the same for every moment, given the most `seats` that the battle ever has."""
    scene = moment.scene
    # Whoever a blow fells is still there to take it.
    on_map = moment.before if {cue.kind for cue in moment.cues} & {"fall", "move"} == {"fall"} else scene
    board = map_image(view.model_copy(update={**dict(on_map), "events": []}), speaker)
    if board and scene.board:
        sheet = Sheet(scene.board.rows, scene.board.columns)
        sheet.image = board
        _mark_deeds(sheet, moment, speaker)
    top = board.height if board else RULER // 2
    rows = ceil(min(seats, _MOST_LISTED) / 2)
    image = Image.new("RGB", (_WIDTH, top + _CAPTION_HEIGHT + rows * _ROW_HEIGHT + 12), palette.NIGHT)
    if board:
        image.paste(board, ((_WIDTH - board.width) // 2, 0))
    room = _WIDTH - 2 * RULER
    _write(image, (RULER, top + 12), speaker(scene.headline), 20, room, palette.DUSK)
    if moment.caption:
        _write(image, (RULER, top + 44), speaker(moment.caption), 26, room, palette.MOON)
    for place, unit in enumerate(scene.units[:_MOST_LISTED]):
        left, middle = RULER + place % 2 * (room // 2 + 12), top + _CAPTION_HEIGHT + place // 2 * _ROW_HEIGHT
        _list_unit(image, (left, middle + 14), unit, speaker.inline(unit.name), place + 1)
    return image


def _mark_deeds(sheet: Sheet, moment: Moment, speaker: Speaker) -> None:
    draw = sheet.draw
    for cue in moment.cues:
        if cue.kind == "move" and cue.origin:
            side = next((unit.side for unit in moment.scene.units if unit.id == cue.unit), 0)
            for cell in [cue.origin, *cue.cells[:-1]]:
                draw.circle(sheet.centre(cell), sheet.cell / 7, side_colour(side), palette.NIGHT, 2)
    for blow in moment.blows:
        origin, target = blow.origin or moment.cell_of(blow.unit), moment.cell_of(blow.target)
        if target is None:
            continue
        x, y = sheet.centre(target)
        colour = palette.MOON if blow.amount is None else palette.ALARM
        if origin and origin != target:
            from_x, from_y = sheet.centre(origin)
            clear = _MUZZLE / dist(origin, target)
            line = [(from_x + (x - from_x) * clear, from_y + (y - from_y) * clear), (x, y)]
            draw.line(line, palette.NIGHT, 9)
            draw.line(line, colour, 5)
        harm = stencil(speaker.say("export-miss") if blow.amount is None else f"-{blow.amount}", 24)
        left, top = round(x - harm.width / 2), round(y - harm.height / 2)
        box = (left - 6, top, left + harm.width + 6, top + harm.height)
        draw.rounded_rectangle(box, 8, colour, palette.NIGHT, 2)
        sheet.image.paste(palette.NIGHT, (left, top), harm)


def _list_unit(image: Image.Image, at: tuple[int, int], unit: Unit, name: str, number: int) -> None:
    (left, middle), colour = at, palette.RIM if unit.out else side_colour(unit.side)
    _write(image, at, legible(name, _LONGEST_NAME) or f"#{number}", 20, 126, colour)
    if gauge := next((it for it in unit.gauges.values() if it.style == "bar"), None):
        draw, start, value = ImageDraw.Draw(image), left + 134, 0 if unit.out else max(0, gauge.value)
        draw.rectangle((start, middle - 6, start + 136, middle + 6), palette.FOG)
        if value:
            draw.rectangle(
                (start, middle - 6, start + 136 * value // max(value, gauge.max), middle + 6), colour
            )
        _write(image, (start + 144, middle), str(value), 20, 48, palette.DUSK)


def _write(image: Image.Image, at: tuple[int, int], text: str, size: int, width: int, colour: Colour) -> None:
    """`at` is the middle of the text's left edge."""
    text = legible(text.replace("→", "»"), _LONGEST_CAPTION)
    mask = stencil(text, fitted(text, size, width))
    image.paste(colour, (at[0], at[1] - mask.height // 2), mask)
