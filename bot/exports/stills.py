"""One frame of the animation: the map, what has just happened on it, and how everyone stands."""

from collections.abc import Sequence
from math import ceil, dist
from typing import NamedTuple

from msgspec.structs import asdict, replace
from PIL import Image, ImageDraw

from bot.exports import log_panel
from bot.pictures import map_image, palette, sprites
from bot.pictures.lettering import legible, stencil
from bot.pictures.palette import side_colour
from bot.pictures.sheet import RULER, Sheet
from engine.board.grid import Cell
from engine.protocol.events import Cue, Line
from engine.protocol.scene import Scene, Unit
from engine.protocol.text import Text
from engine.protocol.view import View
from locales.speaker import Speaker

_WIDTH = 760
_CAPTION_HEIGHT, _ROW_HEIGHT = 76, 34
_PORTRAIT = 30
_SCENERY_HEIGHT = 220
_MOST_LISTED = 24
_MUZZLE = 0.4
"""How far from the middle of its cell a blow sets out, in cells."""
_LONGEST_NAME, _LONGEST_BEARING = 12, 36


class Moment(NamedTuple):
    scene: Scene
    before: Scene
    caption: Text | None
    cues: list[Cue]
    told: Sequence[Line] = ()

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
    board = map_image(replace(view, **asdict(on_map), events=[]), speaker)
    if board and scene.board:
        sheet = Sheet(scene.board.rows, scene.board.columns)
        sheet.image = board
        _mark_deeds(sheet, moment, speaker)
    top, across = (board.height, 2) if board else (_SCENERY_HEIGHT + log_panel.HEIGHT, 1)
    rows = ceil(min(seats, _MOST_LISTED) / across)
    image = Image.new("RGB", (_WIDTH, top + _CAPTION_HEIGHT + rows * _ROW_HEIGHT + 12), palette.NIGHT)
    if board:
        image.paste(board, ((_WIDTH - board.width) // 2, 0))
    else:
        scenery = sprites.backdrop(view.ruleset, (_WIDTH, _SCENERY_HEIGHT))
        image.paste(scenery, (0, 0), scenery)
        log_panel.write_up(image, _SCENERY_HEIGHT, moment.told, speaker)
    room = _WIDTH - 2 * RULER
    log_panel.write(image, (RULER, top + 12), _standing(scene, speaker), 20, room, palette.DUSK)
    if moment.caption and (board or not moment.told):
        log_panel.write(image, (RULER, top + 44), speaker(moment.caption), 26, room, palette.MOON)
    for place, unit in enumerate(scene.units[:_MOST_LISTED]):
        row, column = divmod(place, across)
        left, middle = RULER + column * (room // 2 + 12), top + _CAPTION_HEIGHT + row * _ROW_HEIGHT + 14
        name = (
            f"{unit.tag} {speaker(unit.name).replace(unit.tag, '')}"
            if unit.tag
            else speaker.inline(unit.name)
        )
        _list_unit(image, (left, middle), unit, name, view.ruleset)
        if not (board or unit.out):
            log_panel.write(
                image, (RULER + room // 2, middle), _bearing(unit, speaker), 18, room // 2, palette.DUSK
            )
    return image


def _standing(scene: Scene, speaker: Speaker) -> str:
    tracks = (f"{speaker(track.label)} {track.value}" for track in scene.tracks if track.id != "round")
    return " · ".join([speaker(scene.headline), *tracks])


def _bearing(unit: Unit, speaker: Speaker) -> str:
    figures = [
        f"{speaker(figure.label)} {figure.value}" for figure in unit.figures if figure.value is not None
    ]
    return legible(
        " · ".join([*figures[:1], *map(speaker, unit.statuses)]).replace("→", "»"), _LONGEST_BEARING
    )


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


def _list_unit(image: Image.Image, at: tuple[int, int], unit: Unit, name: str, look: str) -> None:
    (left, middle), colour = at, palette.RIM if unit.out else side_colour(unit.side)
    portrait = sprites.portrait(look, _PORTRAIT, unit.icon)
    image.paste(portrait.convert("L") if unit.out else portrait, (left, middle - _PORTRAIT // 2))
    log_panel.write(image, (left + _PORTRAIT + 6, middle), legible(name, _LONGEST_NAME), 20, 122, colour)
    if gauge := min(unit.gauges.values(), key=lambda gauge: gauge.style != "bar", default=None):
        draw, start, value = ImageDraw.Draw(image), left + 164, 0 if unit.out else max(0, gauge.value)
        draw.rectangle((start, middle - 6, start + 106, middle + 6), palette.FOG)
        if value:
            draw.rectangle(
                (start, middle - 6, start + 106 * value // max(value, gauge.max), middle + 6), colour
            )
        log_panel.write(image, (start + 114, middle), str(value), 20, 48, palette.DUSK)
