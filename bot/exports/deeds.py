"""What has just happened on the map, as one frame of the animation shows it."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from bot.pictures import palette, sprites
from bot.pictures.lettering import stencil
from bot.pictures.palette import Colour, side_colour
from bot.pictures.sheet import Sheet
from engine.board.grid import Cell
from engine.protocol.events import Cue, Line
from engine.protocol.scene import Scene
from engine.protocol.text import Text
from locales.speaker import Speaker

_MUZZLE = 0.4
"""How far from the middle of its cell a blow sets out, in cells."""
_DOTS_A_CELL = 3


class Moment(NamedTuple):
    scene: Scene
    before: Scene
    caption: Text | None
    cues: list[Cue]
    told: Sequence[Line] = ()

    @property
    def blows(self) -> list[Cue]:
        return [cue for cue in self.cues if cue.kind in ("shot", "strike", "blast", "harm", "heal")]

    def cell_of(self, unit_id: str | None) -> Cell | None:
        """Someone who has just fallen is only in the scene before."""
        units = (*self.scene.units, *self.before.units)
        return next((unit.cell for unit in units if unit.id == unit_id and unit.cell), None)


def mark_deeds(sheet: Sheet, look: str, moment: Moment, speaker: Speaker) -> None:
    outcomes: dict[Cell, list[Cue]] = {}
    # Of a burst's shots, those that hit are drawn on top.
    for cue in sorted(moment.cues, key=lambda cue: cue.amount is not None):
        _mark(sheet, look, moment, cue)
        if cue.target and (cell := moment.cell_of(cue.target)):
            outcomes.setdefault(cell, []).append(cue)
    for cell, cues in outcomes.items():
        _write_outcome(sheet, cell, cues, speaker)


def _mark(sheet: Sheet, look: str, moment: Moment, cue: Cue) -> None:
    match cue.kind:
        case "move" if cue.origin:
            side = next((unit.side for unit in moment.scene.units if unit.id == cue.unit), 0)
            for cell in [cue.origin, *cue.cells[:-1]]:
                sheet.draw.circle(sheet.centre(cell), sheet.cell / 7, side_colour(side), palette.NIGHT, 2)
        case "shot" | "strike":
            origin, target = cue.origin or moment.cell_of(cue.unit), moment.cell_of(cue.target)
            if origin and target and origin != target:
                _line(sheet, origin, target, palette.MOON if cue.amount is None else palette.ALARM)
        case "throw" if cue.origin:
            _flight(sheet, cue.origin, cue.cells[0])
            sheet.stamp(sprites.named(look, sheet.cell * 2 // 3, f"gear-{cue.icon}"), cue.cells[0])
        case "blast":
            occupied = {moment.cell_of(unit.id) for unit in moment.scene.units}
            for cell in set(cue.cells) - occupied:
                sheet.stamp(sprites.named(look, sheet.cell * 5 // 6, f"blast-{cue.icon}"), cell)
        case "scan":
            for left, top in map(sheet.corner, cue.cells):
                box = left, top, left + sheet.cell - 1, top + sheet.cell - 1
                sheet.draw.rectangle(box, (*palette.PING, 60))


def _line(sheet: Sheet, origin: Cell, target: Cell, colour: Colour) -> None:
    line = [sheet.centre(_towards(origin, target, _MUZZLE / dist(origin, target))), sheet.centre(target)]
    sheet.draw.line(line, palette.NIGHT, 9)
    sheet.draw.line(line, colour, 5)


def _flight(sheet: Sheet, origin: Cell, target: Cell) -> None:
    dots = round(dist(origin, target) * _DOTS_A_CELL)
    for dot in range(2, dots):
        sheet.draw.circle(
            sheet.centre(_towards(origin, target, dot / dots)), 5, palette.AMBER, palette.NIGHT, 2
        )


def _towards(origin: Cell, target: Cell, share: float) -> tuple[float, float]:
    return origin[0] + (target[0] - origin[0]) * share, origin[1] + (target[1] - origin[1]) * share


def _write_outcome(sheet: Sheet, cell: Cell, cues: list[Cue], speaker: Speaker) -> None:
    """One figure for all that befell the unit there, such as the shots of a burst."""
    amounts = [cue.amount if cue.kind == "heal" else -cue.amount for cue in cues if cue.amount is not None]
    if amounts and not any(amounts):
        return
    text = f"{sum(amounts):+}" if amounts else speaker.say("export-miss")
    colour = palette.MOON if not amounts else palette.PING if sum(amounts) > 0 else palette.ALARM
    figure, (x, y) = stencil(text, 24), sheet.centre(cell)
    left, top = round(x - figure.width / 2), round(y - figure.height / 2)
    box = (left - 6, top, left + figure.width + 6, top + figure.height)
    sheet.draw.rounded_rectangle(box, 8, colour, palette.NIGHT, 2)
    sheet.image.paste(palette.NIGHT, (left, top), figure)
