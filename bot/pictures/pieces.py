"""Puts on the map what a view says is there, and what the player means to do."""

from itertools import cycle, pairwise

from bot.pictures import palette, sprites
from bot.pictures.drawings import find
from bot.pictures.lettering import fitted, legible, legible_name, write
from bot.pictures.palette import Colour, mix, side_colour
from bot.pictures.sheet import Point, Sheet
from bot.pictures.tags import Tag
from engine.board.field import FLOOR, WALL
from engine.board.grid import Cell, are_neighbours
from engine.protocol.scene import Marker, Preview, Ray, Unit
from locales.speaker import Speaker

_LONGEST_NAME = 9
_LONGEST_LABEL = 20
_LONGEST_RAY_LABEL = 30
_LABEL_MAY_HIDE = 8
_SMALLEST_BADGE = 32
_SMALLEST_PLATE = 38
_PLATE_DROP = 0.4
"""How far below the middle of its cell a tag hangs, in cells."""
_CORNERS = ((-0.22, -0.22), (0.22, 0.22), (0.22, -0.22), (-0.22, 0.22))
_PINS = ((-0.4, -0.35), (0.4, -0.35), (-0.4, 0.1), (0.4, 0.1))
"""Where a piece wears the badges of its statuses."""
_SMALLEST_TOKEN = 40
"""A token may spill over a smaller cell, so that it is still found at a glance."""


class Pieces:
    """Later pieces lie on top. `tags` collects their captions, the most needed first."""

    def __init__(self, look: str, sheet: Sheet, speaker: Speaker) -> None:
        self._look, self._sheet, self._speaker = look, sheet, speaker
        self._size = max(sheet.cell, min(_SMALLEST_TOKEN, round(sheet.cell * 1.2)))
        self.tags: list[Tag] = []

    def markers(self, markers: list[Marker]) -> None:
        """Loose things that share a cell are made small, and put in its corners."""
        heaps: dict[Cell, list[Marker]] = {}
        for marker in markers:
            if find(self._look, f"marker-{marker.icon}"):
                self._marker(marker, self._size)
            else:
                heaps.setdefault(marker.cell, []).append(marker)
        for heap in heaps.values():
            for marker, corner in zip(heap, cycle(_CORNERS)):
                if len(heap) > 1:
                    self._marker(marker, round(self._size * 0.7), corner)
                else:
                    self._marker(marker, self._size)

    def bearing(self, marker: Marker) -> None:
        if marker.bearing:
            self._sheet.stamp(
                sprites.bearing(self._look, self._size, marker.icon, marker.bearing), marker.cell
            )

    def _marker(self, marker: Marker, size: int, shift: Point = (0, 0)) -> None:
        sheet, (column, row) = self._sheet, marker.cell
        place = column + shift[0], row + shift[1]
        # An obstacle is drawn already, and wants only its figure.
        if marker.value is not None and sheet.terrain[row][column] != FLOOR:
            self._badge(marker.cell, marker.value)
            return
        along = self._walls((column, row - 1), (column, row + 1)) > self._walls(
            (column - 1, row), (column + 1, row)
        )
        sheet.stamp(sprites.marker(self._look, size, marker.icon, marker.side, along), place)
        if marker.value is not None:
            self._badge(place, marker.value)
        if not find(self._look, f"marker-{marker.icon}"):
            label = legible(self._speaker(marker.label), _LONGEST_LABEL)
            self.tags.append(Tag(marker.cell, label, palette.GLARE, may_hide=_LABEL_MAY_HIDE))

    def ray(self, ray: Ray) -> None:
        line = [self._sheet.centre(ray.origin), self._sheet.centre(ray.to)]
        for colour, width in ((palette.NIGHT, 8), (palette.ALARM, 4)):
            self._sheet.draw.line(line, colour, width)

    def sights(self, ray: Ray) -> None:
        """The ends of a ray that lie on top of the units: its target, and the cover in the way."""
        if ray.cover:
            self._sheet.stamp(sprites.mark(self._size, "cover"), ray.cover)
        self._sheet.stamp(sprites.mark(self._size, "crosshair", palette.ALARM), ray.to)
        if ray.label:
            self._tag(
                _midway(ray),
                legible(self._speaker(ray.label), _LONGEST_RAY_LABEL),
                palette.WHITE,
                palette.DANGER,
            )

    def trace(self, unit: Unit) -> None:
        if seen := unit.last_seen:
            colour = mix(side_colour(unit.side), palette.DUSK, 0.5)
            self._sheet.stamp(sprites.trace(self._size, unit.side, seen.facing), seen.cell)
            self._inscribe(seen.cell, f"{self._name(unit)[0].upper()}?", colour)
            self._tag(seen.cell, legible(self._speaker(seen.when), _LONGEST_LABEL), colour)

    def figures(self, units: list[Unit]) -> None:
        """From north to south, so that the nearer stands in front, and over every stand."""
        placed = sorted(((unit.cell, unit) for unit in units if unit.cell), key=lambda pair: pair[0][::-1])
        for cell, unit in placed:
            has_halo = unit.active or (unit.mine and not unit.tag)
            self._sheet.stamp(sprites.stand(self._size, unit.side, has_halo), cell)
        for cell, unit in placed:
            held = next((item.icon for item in unit.items if item.in_hand), None)
            pose = sprites.Pose("w" in (unit.facing or ""), unit.spent and not unit.active)
            self._sheet.stamp(sprites.figure(self._look, self._size, unit.side, unit.icon, held, pose), cell)
        for cell, unit in placed:
            if unit.facing:
                self._sheet.stamp(sprites.nose(self._size, unit.facing), cell)
            for badge, (east, south) in zip(unit.badges or (), _PINS, strict=False):
                pin = sprites.named(self._look, round(self._size * 0.5), f"badge-{badge}", "badge-unknown")
                self._sheet.stamp(pin, (cell[0] + east, cell[1] + south))

    def plate(self, unit: Unit) -> None:
        """A unit's tag. It goes on last, so that nothing hides it."""
        if unit.cell and unit.tag:
            size, (column, row) = self._legible(_SMALLEST_PLATE, 1.5), unit.cell
            plate = sprites.plate(size, unit.side, legible(unit.tag, 3), unit.spent and not unit.active)
            self._sheet.stamp(plate, (column, row + _PLATE_DROP))

    def caption(self, unit: Unit) -> None:
        if (cell := unit.cell) and not unit.tag:
            if not unit.mine:
                caption = f"{self._name(unit)} · {self._sheet.name(cell)}"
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
        if plan.facing:
            sheet.stamp(sprites.nose(self._size, plan.facing), end)
        sheet.stamp(sprites.mark(self._size, "goal"), end)
        self._inscribe(end, str(sum(plan.costs) or len(plan.path)), palette.NIGHT)
        self._tag(end, sheet.name(end), palette.AMBER)

    def ping(self, cell: Cell) -> None:
        self._sheet.stamp(sprites.mark(self._size, "ping"), cell)
        self._tag(cell, self._sheet.name(cell), palette.PING)

    def cursor(self, cell: Cell) -> None:
        self._sheet.stamp(sprites.mark(self._size, "crosshair"), cell)
        if self._sheet.crowded:
            self._tag(cell, self._sheet.name(cell), palette.NIGHT, palette.REACH)

    def _walls(self, *cells: Cell) -> int:
        return sum(self._sheet.terrain[y][x] == WALL for x, y in cells if (x, y) in self._sheet)

    def _legible(self, smallest: int, most_cells: float) -> int:
        """The size of a figure, which is part of a large cell and spills over a small one."""
        return max(self._sheet.cell * 3 // 4, min(smallest, round(self._sheet.cell * most_cells)))

    def _badge(self, cell: Point, value: int) -> None:
        size = self._legible(_SMALLEST_BADGE, 1.1)
        self._sheet.stamp(sprites.badge(size, str(value)), (cell[0] + 0.25, cell[1] + 0.25))

    def _name(self, unit: Unit) -> str:
        return legible_name(self._speaker(unit.name), _LONGEST_NAME)

    def _inscribe(self, cell: Cell, text: str, colour: Colour) -> None:
        size = fitted(text, round(self._size * 0.5), self._size * 0.52)
        write(self._sheet.image, self._sheet.centre(cell), text, size, colour)

    def _tag(self, cell: Cell, text: str, colour: Colour, paper: Colour = palette.NIGHT) -> None:
        if not any(tag.cell == cell and text in tag.text for tag in self.tags):
            self.tags.insert(0, Tag(cell, text, colour, paper))


def _midway(ray: Ray) -> Cell:
    return (ray.origin[0] + ray.to[0]) // 2, (ray.origin[1] + ray.to[1]) // 2
