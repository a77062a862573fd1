"""Where the computer walks: into reach of a target, out of an enemy's, and to herbs."""

from engine.board.field import Area
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import shortest_way, within_reach
from engine.board.sight import all_around
from engine.protocol.prompt import Action
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.prices import drain_of, would_rest
from engine.rulesets.energy.reach import reaches, steps_to_faint, taken, walkable
from engine.rulesets.energy.state import Bout

_STEPS_FOR_A_HERB = 2


def move_to(cell: Cell) -> Action:
    return Action(action="move", args={"path": [cell]})


def spare_energy(bout: Bout) -> int:
    """What the mover can spend and still begin their next turn."""
    return steps_to_faint(bout) - 1 - drain_of(bout, bout.mover)


def nearest(bout: Bout, area: Area, most: int) -> tuple[Cell, int] | None:
    """The cell of an area that the fewest steps lead to, and how many they are."""
    reached = 0
    for steps in range(1, min(most, bout.mover.tp) + 1):
        before, reached = reached, walkable(bout, steps)
        if reached & area:
            return next(bout.field.cells(reached & area)), steps
        if reached == before:
            break
    return None


def vantage(bout: Bout, action: str, goal: Cell, most: int) -> tuple[Cell, int] | None:
    """The nearest cell from which an action reaches the goal, be it the mover's own."""
    if reaches(bout, action, bout.mover.cell, goal):
        return bout.mover.cell, 0
    area = all_around(bout.field, goal) if action in SPELLS else within_reach(bout.field, goal, 1)
    return nearest(bout, area, most)


def withdraw(bout: Bout) -> Action | None:
    """Steps out of the fray, if that earns a rest."""
    me, field = bout.mover, bout.field
    if me.engaged or would_rest(bout) or me.energy == bout.numbers.energy:
        return None
    clear = field.area(
        cell
        for cell in field.cells(walkable(bout, bout.numbers.rest - 1))
        if not any(are_neighbours(cell, foe.cell) for foe in bout.foes_of(me))
    )
    found = nearest(bout, clear, steps_to_faint(bout) - 1)
    return move_to(found[0]) if found else None


def advance(bout: Bout) -> Action | None:
    """Closes on an enemy who is too far off to be attacked in this turn, at the start of it."""
    me, numbers = bout.mover, bout.numbers
    steps = min(me.tp, (me.energy - numbers.tired) // 2)
    if me.tp < numbers.allowance(me.level) or me.energy * 2 < numbers.energy or steps < 1:
        return None
    others = taken(bout)
    ways = (shortest_way(bout.field, me.cell, it.cell, others) for it in bout.foes_of(me))
    way = min((way[:-1] for way in ways if way), key=len, default=None)
    return move_to(way[:steps][-1]) if way and steps <= spare_energy(bout) else None


def gather_a_herb(bout: Bout) -> Action | None:
    me, herb = bout.mover, bout.numbers.remedies["medicine"]
    if me.medicines or "medicine" in me.recovered or me.cell in bout.herbs:
        return None
    if bout.numbers.health - me.hp < herb.least:
        return None
    steps = min(_STEPS_FOR_A_HERB, me.tp - herb.tp, spare_energy(bout) - herb.energy)
    found = nearest(bout, bout.field.area(bout.herbs), steps)
    return move_to(found[0]) if found else None
