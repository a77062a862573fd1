"""Where to deploy a piece."""

from engine.board.field import Area
from engine.board.grid import Cell
from engine.rulesets.frames.deployment import around, open_cells, undeployed
from engine.rulesets.frames.geometry import DIRECT_REACH, distance, nearest, widened
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import count


def sensible_cell(position: Position) -> Cell:
    """Bases keep together and out of harm's way, defenders stand by them, and attackers close in."""
    (seat, piece) = position.placings[0]
    field = position.field
    cells = open_cells(position)
    own = [base.cell for base in position.bases if base.owner == seat]
    theirs = [base.cell for base in position.bases if base.owner != seat]
    friends = [frame.cell for frame in position.fielded if frame.seat == seat]
    enemies = [frame.cell for frame in position.enemies(seat)]
    sheltered = widened(field, position.ground.barricades)
    centre = (field.width // 2, field.height // 2)
    if piece == "base":
        home = own[0] if own else (field.width // 4, field.height // 4)
        return nearest(field, _narrowed(cells, around(position, own, 2), sheltered), home)
    if piece == "outpost":
        safe = [~around(position, enemies, radius) for radius in (1, 4, DIRECT_REACH)]
        wishes = *safe, around(position, own, 2), around(position, friends, 1)
        return nearest(field, _narrowed(cells, *wishes), (own or friends or [centre])[-1])
    if piece in ("sentry", "reserve"):
        unguarded = [base for base in own if all(distance(base, cell) > 1 for cell in friends)]
        wishes = *(around(position, [base], 1) for base in unguarded), around(position, own, 1), sheltered
        return nearest(field, _narrowed(cells, *wishes), (enemies or [centre])[0])
    rivals = [enemy.cell for enemy in position.enemies(seat) if enemy.seat != position.precedence[0]]
    goal = min(theirs or [centre], key=lambda cell: distance(cell, (friends or [centre])[0]))
    apart = [~around(position, rivals, radius) for radius in (2, DIRECT_REACH)]
    lobs = count(undeployed(position, seat)[0].systems, "artillery")
    front = (
        ~around(position, enemies, DIRECT_REACH + 2) if lobs else around(position, theirs, DIRECT_REACH + 2)
    )
    return nearest(field, _narrowed(cells, *apart, around(position, friends, 5), front, sheltered), goal)


def _narrowed(cells: Area, *wishes: Area) -> Area:
    """Grants each wish in turn, if it still can be."""
    for wish in wishes:
        cells = cells & wish or cells
    return cells
