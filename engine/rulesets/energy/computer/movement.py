"""Where the computer walks: into reach of a target, and out of an enemy's."""

from engine.board.field import Area
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import reach_by_steps, shortest_way, within_reach
from engine.board.sight import all_around
from engine.protocol.prompt import Action
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import drain_of, would_rest
from engine.rulesets.energy.reach import reaches, reaches_of, steps_to_faint, taken, walkable
from engine.rulesets.energy.state import PublicState

_LONGEST_RETREAT = 8


def move_to(cell: Cell) -> Action:
    return Action(action="move", args={"path": [cell]})


def spare_energy(battle: PublicState) -> int:
    """What the mover can spend and still begin their next turn."""
    return steps_to_faint(battle) - 1 - drain_of(battle, battle.mover)


def nearest(battle: PublicState, area: Area, most: int) -> tuple[Cell, int] | None:
    """The cell of an area that the fewest steps lead to, and how many they are."""
    reached = 0
    for steps in range(1, min(most, battle.mover.tp) + 1):
        before, reached = reached, walkable(battle, steps)
        if reached & area:
            return next(battle.field.cells(reached & area)), steps
        if reached == before:
            break
    return None


def vantage(battle: PublicState, action: str, goal: Cell, most: int) -> tuple[Cell, int] | None:
    """The nearest cell from which an action reaches the goal, be it the mover's own."""
    if reaches(battle, action, battle.mover.cell, goal):
        return battle.mover.cell, 0
    area = all_around(battle.field, goal) if action in SPELLS else within_reach(battle.field, goal, 1)
    return nearest(battle, area, most)


def withdraw(battle: PublicState) -> Action | None:
    """Steps out of the fray, if that earns a rest."""
    me, field = battle.mover, battle.field
    if me.engaged or would_rest(battle) or me.energy == battle.numbers.energy:
        return None
    clear = field.area(
        cell
        for cell in field.cells(walkable(battle, battle.numbers.rest - 1))
        if not any(are_neighbours(cell, foe.cell) for foe in battle.foes_of(me))
    )
    found = nearest(battle, clear, steps_to_faint(battle) - 1)
    return move_to(found[0]) if found else None


def retreats(battle: PublicState, foe: Fighter) -> list[tuple[int, int, Cell]]:
    """Staying, and each walk that gains more ground: its steps, the enemy's steps to follow, and its end."""
    field, found = battle.field, list[tuple[int, int, Cell]]()
    chase = reach_by_steps(field, foe.cell, 2 * _LONGEST_RETREAT, 0)
    for steps, reach in enumerate(reaches_of(battle)[: _LONGEST_RETREAT + 1]):
        cells = reach | field.bit(battle.mover.cell)
        gap = max(gap for gap, caught in enumerate(chase) if cells & ~caught)
        if not found or gap > found[-1][1]:
            found.append((steps, gap, next(field.cells(cells & ~chase[gap]))))
    return found


def advance_when_rested(battle: PublicState) -> Action | None:
    return advance(battle) if battle.mover.energy + battle.numbers.rest >= battle.numbers.energy else None


def advance(battle: PublicState) -> Action | None:
    """Closes on an enemy who is too far off to be attacked in this turn, at the start of it."""
    me, numbers = battle.mover, battle.numbers
    steps = min(me.tp, (me.energy - numbers.tired) // 2)
    if me.tp < numbers.allowance(me.level) or me.energy * 2 < numbers.energy or steps < 1:
        return None
    others = taken(battle)
    ways = (shortest_way(battle.field, me.cell, foe.cell, others) for foe in battle.foes_of(me))
    way = min((way[:-1] for way in ways if way), key=len, default=None)
    return move_to(way[:steps][-1]) if way and steps <= spare_energy(battle) else None
