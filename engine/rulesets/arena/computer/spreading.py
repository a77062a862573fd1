"""How far an area spreads in so many steps, which gives the way to it from every cell at once."""

from typing import NamedTuple

from engine.board.field import Area, Field, with_walls
from engine.board.paths import one_step_from
from engine.rulesets.arena.knowledge import Knowledge


class Ways(NamedTuple):
    spread: list[Area]
    """Empty when there is no way."""
    are_safe: bool = True
    """False when the only way is over a hazard."""


def spread_by_step(field: Field, area: Area, steps: int) -> list[Area]:
    """All that is within no step of the area, within one, and so on up to `steps`."""
    areas = [area]
    for _ in range(steps):
        areas.append(area := area | one_step_from(field, area))
    return areas


def steps_to(spread: list[Area], area: Area) -> int:
    """One more than the spread has steps, if it never touches the area."""
    for steps, reached in enumerate(spread):
        if reached & area:
            return steps
    return len(spread)


def ways_to(known: Knowledge, goal: Area) -> Ways:
    """From wherever the viewer could end this turn: through doors, and round the perils that they know of."""
    ground = known.terms.field
    here = ground.bit(known.me.cell)
    for barred in dict.fromkeys((known.perils, known.perils & ~known.hazards)):
        field, spread = with_walls(ground, barred & ~goal & ~here), [goal]
        while not spread[-1] & here and (wider := one_step_from(field, spread[-1]) & ~spread[-1]):
            spread.append(spread[-1] | wider)
        if spread[-1] & here:
            return Ways(spread[:-1] + spread_by_step(field, spread[-1], known.ap), barred == known.perils)
    return Ways([])
