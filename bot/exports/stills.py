"""One frame of the animation: the map, what has just happened on it, and how everyone stands."""

from math import ceil

from msgspec.structs import asdict, replace
from PIL import Image, ImageDraw

from bot.exports import log_panel
from bot.exports.deeds import Moment, mark_deeds
from bot.pictures import map_image, palette, sprites
from bot.pictures.lettering import legible
from bot.pictures.palette import side_colour
from bot.pictures.sheet import RULER, Sheet
from engine.protocol.scene import Scene, Unit
from engine.protocol.view import View
from locales.speaker import Speaker

_WIDTH = 760
_CAPTION_HEIGHT, _ROW_HEIGHT = 76, 34
_PORTRAIT = 30
_SCENERY_HEIGHT = 220
_MOST_LISTED = 24
_LONGEST_NAME, _LONGEST_BEARING = 12, 36


def still(view: View, moment: Moment, seats: int, speaker: Speaker) -> Image.Image:
    """Its size is the same for every moment, given the most `seats` that the battle ever has."""
    scene = moment.scene
    # Whoever a blow fells is still there to take it.
    on_map = moment.before if {cue.kind for cue in moment.cues} & {"fall", "move"} == {"fall"} else scene
    board = map_image(replace(view, **asdict(on_map), events=[]), speaker)
    if board and scene.board:
        sheet = Sheet(scene.board.rows, scene.board.columns)
        sheet.image = board
        mark_deeds(sheet, view.ruleset, moment, speaker)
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
