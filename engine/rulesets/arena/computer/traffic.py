"""Which cells of a map most ways lead over, for whoever has a trap to set."""

from collections import Counter
from functools import lru_cache

from engine.board.field import Field
from engine.board.grid import Cell
from engine.board.paths import shortest_way

_ENDS = 18


@lru_cache(maxsize=64)
def traffic_on(ground: Field) -> dict[Cell, float]:
    """The share of the ways between cells all over the map that each cell is on."""
    floor = [*ground.cells(ground.floor)]
    ends = floor[:: len(floor) // _ENDS + 1]
    ways = [shortest_way(ground, origin, goal) or [] for origin in ends for goal in ends if origin != goal]
    passes = Counter(cell for way in ways for cell in way[:-1])
    return {cell: count / len(ways) for cell, count in passes.items()}
