"""Sets a battle up: the lottery, where everybody starts, and the gauges that they bring."""

from collections.abc import Sequence
from math import atan2, dist

from msgspec import convert

from engine.board.grid import Cell
from engine.board.paths import within_reach
from engine.board.sight import is_clear
from engine.protocol.events import Seat
from engine.rules.context import ActionContext
from engine.rules.lottery import announce_order, draw_lots, order_of_play
from engine.rules.setup import Entrant, Setup
from engine.rules.toolkit.cells import stood_near
from engine.rules.toolkit.enemies import starts_of
from engine.rulesets.energy.content import HERB, Content, Map, Monster
from engine.rulesets.energy.content.numbers import Numbers
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.house_rules import HouseRules
from engine.rulesets.energy.names import character_of
from engine.rulesets.energy.sheets import dress, gauges_brought
from engine.rulesets.energy.state import State
from engine.rulesets.energy.turns import begin_turn

DUELLING_DISTANCE = 2


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    ground = content.maps[setup.map]
    entrants = setup.seated
    sides = [entrant.side for entrant in entrants]
    lots = draw_lots(context, len(sides))
    order = order_of_play(lots, sides)
    if given := starts_of(setup):
        starts = stood_near("energy", ground.field, given, len(sides))
    elif setup.scene:
        starts = _together(ground)
    else:
        starts = _face_to_face(ground) if len(sides) == 2 else _in_a_ring(ground, sides, context)
    state = State(
        numbers=content.numbers,
        house=convert(setup.house_rules, HouseRules, strict=False),
        scene=setup.scene,
        revision=setup.revision,
        ground=ground.ground,
        herbs=ground.marked(HERB),
        fighters=[
            equip(content, content.numbers, seat, who, starts[seat]) for seat, who in enumerate(entrants)
        ],
        lots=lots,
        order=order,
        moving=order[0],
    )
    announce_order("energy", context, order)
    begin_turn(state, context)
    return state


def equip(content: Content, numbers: Numbers, seat: Seat, entrant: Entrant, cell: Cell) -> Fighter:
    """Whoever ended the last battle senseless or dead comes round with just enough to take a turn."""
    kit, gauges = content.cast[entrant.kit], gauges_brought(content, entrant)
    drain = numbers.heavy_armour_drain if kit.armour == "heavy" else 0
    fighter = Fighter(
        seat=seat,
        side=entrant.side,
        kit=character_of(content, entrant.kit),
        level=kit.level,
        cell=cell,
        hp=_carried(gauges.get("hp"), numbers.critical + 1, numbers.health),
        energy=_carried(gauges.get("energy"), numbers.exhausted + drain + 1, numbers.energy),
        tp=numbers.first_leftover,
        medicines=kit.medicines,
    )
    if isinstance(kit, Monster):
        fighter.hp = fighter.most_hp = kit.health
    if entrant.sheet:
        dress(content, fighter, entrant.sheet)
    return fighter


def _carried(value: int | None, least: int, most: int) -> int:
    return most if value is None else min(max(value, least), most)


def _centre(ground: Map) -> tuple[float, float]:
    return (ground.field.width - 1) / 2, (ground.field.height - 1) / 2


def _together(ground: Map) -> list[Cell]:
    """A party starts in one corner, which leaves the rest of the map to the GM."""
    starts = ground.starts
    return sorted(starts, key=lambda cell: dist(cell, starts[0]))


def _face_to_face(ground: Map) -> list[Cell]:
    """The most central start, and a cell two steps from it: another start, if there is one."""
    field, centre = ground.field, _centre(ground)
    first, *others = sorted(ground.starts, key=lambda cell: dist(cell, centre))
    apart = within_reach(field, first, DUELLING_DISTANCE) & ~within_reach(field, first, DUELLING_DISTANCE - 1)
    second = min(
        field.cells(apart),
        key=lambda cell: (not is_clear(field, first, cell), cell not in others, dist(cell, centre)),
        default=others[0],
    )
    return [first, second]


def _in_a_ring(ground: Map, sides: Sequence[int], context: ActionContext) -> list[Cell]:
    """Evenly around the outer starts, with teammates side by side."""
    x, y = centre = _centre(ground)
    outer = sorted(ground.starts, key=lambda cell: -dist(cell, centre))[: ground.seats]
    ring = sorted(outer, key=lambda cell: atan2(cell[1] - y, cell[0] - x))
    seats, turned = sorted(range(len(sides)), key=lambda seat: sides[seat]), context.roll(len(ring))
    places = (seats.index(seat) * len(ring) // len(seats) for seat in range(len(seats)))
    return [ring[(place + turned) % len(ring)] for place in places]
