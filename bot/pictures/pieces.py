"""Puts on the map what a view says is there, and what the player means to do."""

from itertools import pairwise

from bot.pictures import emblems, palette, sprites
from bot.pictures.lettering import fitted, legible, write
from bot.pictures.palette import Colour, mix, side_colour
from bot.pictures.sheet import Sheet
from bot.pictures.tags import Tag
from engine.board.grid import Cell, are_neighbours
from engine.protocol.scene import Marker, Preview, Ray, Unit
from locales.speaker import Speaker

_LONGEST_NAME = 9
_LONGEST_LABEL = 20
_LONGEST_RAY_LABEL = 30
_LABEL_MAY_HIDE = 8
_SMALLEST_BADGE = 26
_SMALLEST_TAGGED = 38
_SMALLEST_TOKEN = 40
"""A token may spill over a smaller cell, so that it is still found at a glance."""


class Pieces:
    """Later pieces lie on top. `tags` collects their captions, the most needed first."""

    def __init__(self, sheet: Sheet, speaker: Speaker) -> None:
        self._sheet, self._speaker = sheet, speaker
        self._size = max(sheet.cell, min(_SMALLEST_TOKEN, round(sheet.cell * 1.2)))
        self.tags: list[Tag] = []

    def marker(self, marker: Marker) -> None:
        sheet = self._sheet
        sheet.stamp(emblems.marker(sheet.cell, marker.icon, marker.side), marker.cell)
        if marker.value is not None:
            sheet.stamp(emblems.badge(max(sheet.cell, _SMALLEST_BADGE), marker.value), marker.cell)
        if marker.icon not in emblems.DRAWN:
            label = legible(self._speaker(marker.label), _LONGEST_LABEL)
            self.tags.append(Tag(marker.cell, label, palette.GLARE, may_hide=_LABEL_MAY_HIDE))

    def ray(self, ray: Ray) -> None:
        line = [self._sheet.centre(ray.origin), self._sheet.centre(ray.to)]
        for colour, width in ((palette.NIGHT, 8), (palette.ALARM, 4)):
            self._sheet.draw.line(line, colour, width)

    def sights(self, ray: Ray) -> None:
        """The ends of a ray that lie on top of the units: its target, and the cover in the way."""
        if ray.cover:
            self._sheet.stamp(emblems.cover(self._size), ray.cover)
        self._sheet.stamp(emblems.sights(self._size), ray.to)
        if ray.label:
            self._tag(
                _midway(ray),
                legible(self._speaker(ray.label), _LONGEST_RAY_LABEL),
                palette.WHITE,
                palette.DANGER,
            )

    def trace(self, unit: Unit, number: int) -> None:
        if seen := unit.last_seen:
            colour = mix(side_colour(unit.side), palette.DUSK, 0.5)
            self._sheet.stamp(sprites.trace(self._size, unit.side, seen.facing), seen.cell)
            self._inscribe(seen.cell, f"{_initial(self._name(unit), number)}?", colour)
            self._tag(seen.cell, legible(self._speaker(seen.when), _LONGEST_LABEL), colour)

    def counter(self, unit: Unit, cell: Cell, is_crowded: bool) -> None:
        size = self._counter_size(is_crowded)
        self._sheet.stamp(sprites.counter(size, unit.side, unit.active, unit.spent), cell)

    def counter_tag(self, unit: Unit, cell: Cell, is_crowded: bool) -> None:
        """It goes on last, so that nothing hides it."""
        size, tag = self._counter_size(is_crowded), legible(unit.tag or "", 3)
        ink = palette.WHITE if unit.spent and not unit.active else palette.NIGHT
        write(self._sheet.image, self._sheet.centre(cell), tag, fitted(tag, size * 2 // 3, size * 0.72), ink)

    def _counter_size(self, is_crowded: bool) -> int:
        """It spills over a small cell only where it would cover no other."""
        return max(
            self._size, min(_SMALLEST_TAGGED, self._sheet.cell * 4 // 3) if is_crowded else _SMALLEST_TAGGED
        )

    def token(self, unit: Unit, number: int) -> None:
        if cell := unit.cell:
            name = self._name(unit)
            self._sheet.stamp(sprites.token(self._size, unit.side, unit.facing, unit.mine, unit.spent), cell)
            self._inscribe(cell, _initial(name, number), palette.MOON if unit.spent else palette.NIGHT)
            if not unit.mine:
                caption = f"{name or f'#{number}'} · {self._sheet.name(cell)}"
                self._tag(cell, caption, mix(side_colour(unit.side), palette.WHITE, 0.45))
            elif self._sheet.crowded:
                self._tag(cell, self._sheet.name(cell), palette.NIGHT, palette.WHITE)

    def walk(self, plan: Preview, starts: list[Cell]) -> None:
        """It sets out from whichever of `starts` is next to its first step."""
        sheet, end = self._sheet, plan.path[-1]
        start = [cell for cell in starts if are_neighbours(cell, plan.path[0])][:1]
        steps = [pair for pair in pairwise([*start, *plan.path]) if are_neighbours(*pair)]
        for colour, width in ((palette.NIGHT, 10), (palette.AMBER, 5)):
            for (x, y), (next_x, next_y) in steps:
                line = sprites.stride(sheet.cell, (next_x - x, next_y - y), colour, width)
                sheet.stamp(line, ((x + next_x) / 2, (y + next_y) / 2))
        sheet.stamp(sprites.goal(self._size, plan.facing), end)
        self._inscribe(end, str(sum(plan.costs) or len(plan.path)), palette.NIGHT)
        self._tag(end, sheet.name(end), palette.AMBER)

    def ping(self, cell: Cell) -> None:
        self._sheet.stamp(sprites.ping(self._size), cell)
        self._tag(cell, self._sheet.name(cell), palette.PING)

    def cursor(self, cell: Cell) -> None:
        self._sheet.stamp(sprites.cursor(self._size), cell)
        if self._sheet.crowded:
            self._tag(cell, self._sheet.name(cell), palette.NIGHT, palette.REACH)

    def _name(self, unit: Unit) -> str:
        """Empty when the font has none of its letters."""
        name = legible(self._speaker(unit.name), _LONGEST_NAME)
        return name if any(map(str.isalpha, name)) else ""

    def _inscribe(self, cell: Cell, text: str, colour: Colour) -> None:
        size = fitted(text, round(self._size * 0.5), self._size * 0.52)
        write(self._sheet.image, self._sheet.centre(cell), text, size, colour)

    def _tag(self, cell: Cell, text: str, colour: Colour, paper: Colour = palette.NIGHT) -> None:
        if not any(tag.cell == cell and text in tag.text for tag in self.tags):
            self.tags.insert(0, Tag(cell, text, colour, paper))


def _midway(ray: Ray) -> Cell:
    return (ray.origin[0] + ray.to[0]) // 2, (ray.origin[1] + ray.to[1]) // 2


def _initial(name: str, number: int) -> str:
    return next((legible(letter.upper()[0], 1) for letter in name if letter.isalpha()), "") or str(number)
