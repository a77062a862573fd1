"""Draws where fighters died: each map as the chat shows it, redder where more of them fell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from PIL import Image

from bot.pictures import palette
from bot.pictures.ground import lay_ground
from bot.pictures.lettering import fitted, legible, write
from engine.board.grid import Cell, column_label
from engine.looks import PLAIN
from engine.protocol.catalogue import MapCard
from engine.protocol.scene import Board

_CAPTION = 56


def draw_deaths(maps: Sequence[MapCard], deaths: Mapping[str, Counter[Cell]]) -> Image.Image:
    panels = [_panel(card.rows, deaths[card.id]) for card in maps]
    across = ceil(sqrt(len(panels)))
    width = max(panel.width for panel in panels)
    height = max(panel.height for panel in panels) + _CAPTION
    picture = Image.new("RGB", (across * width, ceil(len(panels) / across) * height), palette.NIGHT)
    for place, (card, panel) in enumerate(zip(maps, panels, strict=True)):
        middle, top = place % across * width + width // 2, place // across * height
        caption = f"{legible(card.id, 30)}: {deaths[card.id].total()} fell"
        write(picture, (middle, top + _CAPTION / 2), caption, _CAPTION // 2, palette.MOON)
        picture.paste(panel, (middle - panel.width // 2, top + _CAPTION))
    return picture


def _panel(rows: list[str], deaths: Counter[Cell]) -> Image.Image:
    letters = [column_label(column, "latin") for column in range(len(rows[0]))]
    sheet = lay_ground(PLAIN, Board(rows=rows, visible=[], columns=letters), [], set(), set())
    most = max(deaths.values(), default=0)
    for cell, count in deaths.items():
        left, top = sheet.corner(cell)
        heat = palette.mix(palette.FOG, palette.DANGER, 0.15 + 0.85 * count / most)
        sheet.draw.rectangle((left, top, left + sheet.cell - 1, top + sheet.cell - 1), fill=heat)
        size = fitted(str(count), sheet.cell // 2, sheet.cell * 0.85)
        write(sheet.image, sheet.centre(cell), str(count), size, palette.WHITE)
    return sheet.image
