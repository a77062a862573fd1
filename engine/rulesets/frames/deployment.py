"""The four stages of deployment: who places what, where it may go, and where it had best."""

from itertools import zip_longest

from engine.board.field import Area
from engine.board.grid import Cell, distance
from engine.board.paths import one_step_from
from engine.protocol.events import Seat
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.geometry import DIRECT_REACH, around, band, gap, nearest, within
from engine.rulesets.frames.pieces import Base, Frame
from engine.rulesets.frames.state import Piece, Position
from engine.rulesets.frames.systems import count

SENTRIES = 2
STANDOFF = 7
"""No attacker deploys nearer than this to a frame of the Defender."""
ROOM = 60
"""The cells that the Defender must leave to the attackers."""

STAGES: dict[Piece, int] = {"base": 1, "sentry": 1, "point": 2, "attacker": 3, "outpost": 3, "reserve": 4}


def placings_for(ranked: list[Seat], frames: list[int], bases: int) -> list[tuple[Seat, Piece]]:
    """Every placing in its order, given the seats from the highest score down and each seat's frames."""
    defender = ranked[0]
    attackers = ranked[:0:-1]
    files = [[seat] * (frames[seat] - 1 if seat == attackers[0] else frames[seat]) for seat in attackers]
    stages: list[tuple[Piece, list[Seat]]] = [
        ("base", [defender] * bases),
        ("sentry", [defender] * SENTRIES),
        ("point", attackers[:1]),
        ("attacker", [seat for lap in zip_longest(*files) for seat in lap if seat is not None]),
        ("outpost", attackers * bases),
        ("reserve", [defender] * (frames[defender] - SENTRIES)),
    ]
    return [(seat, piece) for piece, seats in stages for seat in seats]


def perimeter(position: Position) -> Area:
    return around(position.field, position.perimeter, DIRECT_REACH)


def undeployed(position: Position, seat: Seat) -> list[Frame]:
    return [frame for frame in position.living(seat) if frame.post is None]


def places_a_base(position: Position) -> bool:
    _, piece = position.placings[0]
    return piece in ("base", "outpost")


def open_cells(position: Position) -> Area:
    """Where the next piece may go. Only a group's own field, or a GM, can leave the rules no cell."""
    return lawful_cells(position) or position.free


def lawful_cells(position: Position) -> Area:
    seat, piece = position.placings[0]
    field = position.field
    free = position.free
    inside = perimeter(position)
    sheltered = one_step_from(field, position.ground.barricades)
    sentries = [frame.cell for frame in position.fielded if frame.seat == position.precedence[0]]
    afield = free & ~inside & ~around(field, sentries, STANDOFF - 1)
    match piece:
        case "base":
            linked = 0 if position.perimeter else field.everywhere
            for cell in position.perimeter:
                linked |= band(field, cell, "direct")
            return _leaving_room(position, free & linked, afield, DIRECT_REACH)
        case "sentry":
            return _leaving_room(position, free & inside, afield, STANDOFF - 1)
        case "point":
            exposed = afield & ~sheltered
            if not (exposed and sentries):
                return exposed or afield
            return exposed & around(field, sentries, min(gap(field, exposed, cell) for cell in sentries))
        case "attacker":
            return afield
        case "outpost":
            return free & ~inside
        case "reserve":
            hostile = [base.cell for base in position.bases if base.owner not in (seat, None)]
            return free & (inside | sheltered) & ~around(field, hostile, 1)


def place(position: Position, context: ActionContext, cell: Cell, tag: str | None = None) -> None:
    seat, piece = position.placings.pop(0)
    if piece in ("base", "outpost"):
        position.bases.append(Base(cell=cell, owner=seat))
        position.perimeter += [cell] if piece == "base" else []
        text = phrase("frames-log-base-placed", name=position.companies[seat].name, cell=CellName(cell))
    else:
        frame = position.frame(tag) if tag else undeployed(position, seat)[0]
        frame.post = cell
        text = phrase("frames-log-placed", frame=frame.name, cell=CellName(cell))
    context.announce(text)
    if not position.placings or position.placings[0][0] != seat:
        position.run = position.new_run()


def _leaving_room(position: Position, cells: Area, afield: Area, radius: int) -> Area:
    field = position.field
    if afield.bit_count() - (2 * radius + 1) ** 2 >= ROOM:
        return cells
    return field.area(
        cell for cell in field.cells(cells) if (afield & ~within(field, cell, radius)).bit_count() >= ROOM
    )


def sensible_cell(position: Position) -> Cell:
    """Bases keep together and out of harm's way, defenders stand by them, and attackers close in."""
    seat, piece = position.placings[0]
    field = position.field
    cells = open_cells(position)
    own = [base.cell for base in position.bases if base.owner == seat]
    theirs = [base.cell for base in position.bases if base.owner != seat]
    friends = [frame.cell for frame in position.fielded if frame.seat == seat]
    enemies = [frame.cell for frame in position.enemies(seat)]
    sheltered = one_step_from(field, position.ground.barricades)
    centre = (field.width // 2, field.height // 2)
    if piece == "base":
        home = own[0] if own else (field.width // 4, field.height // 4)
        return nearest(field, _narrowed(cells, around(field, own, 2), sheltered), home)
    if piece == "outpost":
        safe = [~around(field, enemies, radius) for radius in (1, 4, DIRECT_REACH)]
        wishes = *safe, around(field, own, 2), around(field, friends, 1)
        return nearest(field, _narrowed(cells, *wishes), (own or friends or [centre])[-1])
    if piece in ("sentry", "reserve"):
        unguarded = [base for base in own if all(distance(base, cell) > 1 for cell in friends)]
        wishes = *(around(field, [base], 1) for base in unguarded), around(field, own, 1), sheltered
        return nearest(field, _narrowed(cells, *wishes), (enemies or [centre])[0])
    rivals = [enemy.cell for enemy in position.enemies(seat) if enemy.seat != position.precedence[0]]
    goal = min(theirs or [centre], key=lambda cell: distance(cell, (friends or [centre])[0]))
    apart = [~around(field, rivals, radius) for radius in (2, DIRECT_REACH)]
    lobs = count(undeployed(position, seat)[0].systems, "artillery")
    front = ~around(field, enemies, DIRECT_REACH + 2) if lobs else around(field, theirs, DIRECT_REACH + 2)
    return nearest(field, _narrowed(cells, *apart, around(field, friends, 5), front, sheltered), goal)


def _narrowed(cells: Area, *wishes: Area) -> Area:
    """Grants each wish in turn, if it still can be."""
    for wish in wishes:
        cells = cells & wish or cells
    return cells
