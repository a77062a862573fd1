"""The walks open to a fighter, through doors too."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from engine.board.field import Area, Field, with_walls
from engine.board.grid import STEPS, Cell, Direction
from engine.board.paths import can_step
from engine.protocol.prompt import Action
from engine.rulesets.arena.knowledge import Knowledge

_LEAST_TOLL = 20
"""What a trap that deals no damage counts for."""


class Walk(Struct, frozen=True, gc=False):
    field: Field
    """With the doors that it opens."""
    cell: Cell
    bit: Area
    facing: Direction
    cost: int = 0
    risky: bool = False
    """It enters a lane that an ambush may cover."""
    toll: float = 0
    """The damage from the hazards and traps on its way."""
    previous: int = 0
    """The place in the list of the walk that is one step shorter."""
    door: Cell | None = None
    """Its last step is only to open this."""


def staying(known: Knowledge) -> Walk:
    return Walk(known.field, known.me.cell, known.field.bit(known.me.cell), known.me.facing)


def walks_of(known: Knowledge, lanes: Area, most: int, ap: int) -> list[Walk]:
    """The shortest first, beginning with staying put. A cell is listed again for a safer way to it."""
    ground, perils, walks = known.terms.field, known.perils, [staying(known)]
    reached = safely = known.taken | walks[0].bit
    opened = 0
    for place, walk in enumerate(walks):
        if walk.cost >= ap or len(walks) >= most:
            break
        field, floor = walk.field, walk.field.floor
        for cell, facing, bit, sides in _exits(ground, walk.cell):
            if bit & safely or not floor & sides:
                continue
            if not floor & bit:
                cost = walk.cost + known.terms.gear.numbers.costs.open_door
                if cost <= ap and not opened & bit:
                    opened |= bit
                    ajar = with_walls(ground, ground.floor & ~floor & ~bit)
                    walks.append(
                        replace(walk, field=ajar, facing=facing, cost=cost, previous=place, door=cell)
                    )
                continue
            risky = walk.risky or lanes & bit != 0
            toll = walk.toll + _toll_on(known, cell) if perils & bit else walk.toll
            if not (risky or toll):
                safely |= bit
            elif bit & reached or toll >= known.me.hp:
                continue
            reached |= bit
            walks.append(Walk(field, cell, bit, facing, walk.cost + 1, risky, toll, place))
    return walks


def way_back(walks: list[Walk], walk: Walk) -> Iterator[Walk]:
    """From the walk's end to its start, both included."""
    yield walk
    while walk.cost:
        yield (walk := walks[walk.previous])


def way_there(walks: list[Walk], walk: Walk) -> list[Walk]:
    """From its first step to its last."""
    return [*way_back(walks, walk)][-2::-1]


def set_off(way: list[Walk]) -> Action:
    """Walks as far as the first shut door, or opens that."""
    if way[0].door:
        return Action(action="open_door", args={"cell": way[0].door})
    steps = takewhile(lambda step: not step.door, way)
    return Action(action="move", args={"path": [step.cell for step in steps]})


def _toll_on(known: Knowledge, cell: Cell) -> float:
    gear = known.terms.gear
    toll: float = gear.numbers.hazard_damage if known.field.covers(known.hazards, cell) else 0
    for trap in known.features.traps:
        if trap.cell == cell and (does := gear.items[trap.item].does.trap):
            toll += max(does.damage.mean if does.damage else 0, _LEAST_TOLL)
    return toll


@lru_cache(maxsize=8192)
def _exits(ground: Field, cell: Cell) -> list[tuple[Cell, Direction, Area, Area]]:
    """Each step with its cell's bit, and with the two cells of which one must be floor for it."""
    around = (((cell[0] + east, cell[1] + south), way) for way, (east, south) in STEPS.items())
    return [
        (onward, way, ground.bit(onward), ground.area([(cell[0], onward[1]), (onward[0], cell[1])]))
        for onward, way in around
        if can_step(ground, cell, onward)
    ]
