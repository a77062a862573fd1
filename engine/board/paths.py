"""Walking on a field in eight directions: what is in reach, and the way there."""

from functools import lru_cache
from math import dist

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Cell


def can_step(field: Field, origin: Cell, goal: Cell) -> bool:
    """Whether a neighbouring cell is floor, and the step to it does not squeeze between two obstacles."""
    floor = field.floor
    return field.covers(floor, goal) and (
        field.covers(floor, (origin[0], goal[1])) or field.covers(floor, (goal[0], origin[1]))
    )


def within_reach(field: Field, origin: Cell, steps: int, taken: Area = 0) -> Area:
    """The cells, other than the origin, that so many steps can reach without entering a taken one."""
    return reach_by_steps(field, origin, max(steps, 0), taken)[-1]


@lru_cache(maxsize=256)
def reach_by_steps(field: Field, origin: Cell, steps: int, taken: Area) -> tuple[Area, ...]:
    """What is within reach of no steps, of one, and so on up to that many."""
    start = field.bit(origin)
    free = field.floor & ~taken & ~start
    reaches, reached = [0], 0
    for _ in range(steps):
        further = one_step_from(field, reached | start) & free | reached
        if further == reached:
            break
        reached = further
        reaches.append(reached)
    return (*reaches, *[reached] * (steps + 1 - len(reaches)))


def shortest_way(field: Field, origin: Cell, goal: Cell, taken: Area = 0) -> list[Cell] | None:
    """The steps after the origin, or None if there is no way. Of equal ways, it takes the most direct."""
    waves = []
    wave, free = field.bit(goal), field.floor & ~taken
    while not field.covers(wave, origin):
        if not wave:
            return None
        waves.append(wave)
        free &= ~wave
        wave = one_step_from(field, wave) & free
    way, here = [], origin
    for wave in reversed(waves):
        onward = one_step_from(field, field.bit(here)) & wave
        here = _nearest_neighbour(field, here, onward, goal)
        way.append(here)
    return way


def _nearest_neighbour(field: Field, origin: Cell, area: Area, goal: Cell) -> Cell:
    """Of the origin's neighbours in the area, the one nearest to the goal."""
    for east, south in _steps_towards(goal[0] - origin[0], goal[1] - origin[1]):
        if field.covers(area, cell := (origin[0] + east, origin[1] + south)):
            return cell
    raise ValueError("no neighbour is in the area")


@lru_cache(maxsize=1024)
def _steps_towards(east: int, south: int) -> list[Cell]:
    """The eight steps, by how near each comes to a goal that far away."""
    return sorted(STEPS.values(), key=lambda step: dist(step, (east, south)))


def one_step_from(field: Field, area: Area) -> Area:
    """The floor that a step leads to from the area's floor. It may overlap the area."""
    width, floor, open_to_east = field.width, field.floor, field.open_to_east
    area &= floor
    # A diagonal step is open when one of the two pairs of straight steps to the same cell is.
    along_rows = area | (area & open_to_east) << 1 | area >> 1 & open_to_east
    along_columns = area | (area << width | area >> width) & floor
    columns_first = (along_columns & open_to_east) << 1 | along_columns >> 1 & open_to_east
    rows_first = (along_rows << width | along_rows >> width) & floor
    return columns_first | rows_first
