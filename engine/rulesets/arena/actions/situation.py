"""The facts that the mover's options are made from."""

from msgspec import Struct

from engine.board.field import Area, Field
from engine.board.grid import Direction, are_neighbours
from engine.board.sight import is_clear
from engine.protocol.events import Seat
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.fighter import Look
from engine.rulesets.arena.knowledge import Knowledge


class Situation(Struct, frozen=True):
    terms: Conditions
    """For costs alone: it cannot be hashed, so no action's `reads` may name it."""
    ap: int
    fresh: bool
    """Nothing has been spent in this turn."""
    truce: bool
    ring_damage: int
    """What ending the turn here would cost."""
    field: Field
    reach: Area
    facing: Direction
    guns: tuple[Look, ...]
    held: Look
    """The gun in hand, or else the main one. The next five fields are about it."""
    loaded: bool
    full: bool
    half_empty: bool
    damage: int
    headshot_damage: int | None
    spare: Look
    armed: bool
    knife: int
    underfoot: tuple[Look, ...]
    enemy_located: bool
    in_line: tuple[Seat, ...]
    adjacent: tuple[Seat, ...]
    """Those of the enemies in line who stand next to the mover."""
    aimed_shot_roll: int
    snap_shot_roll: int
    knife_roll: int


def situation_of(known: Knowledge) -> Situation:
    me, terms, field, located = known.me, known.terms, known.field, known.located
    gun = me.held
    looks = tuple([carried.look for carried in me.guns])
    in_line = [seat for seat, cell in located.items() if is_clear(field, me.cell, cell)]
    in_ring = field.covers(terms.deadly(known.round), me.cell)
    return Situation(
        terms=terms,
        ap=known.ap,
        fresh=known.fresh,
        truce=terms.is_truce(known.round),
        ring_damage=terms.numbers.ring_damage if in_ring else 0,
        field=field,
        reach=known.reach[-1],
        facing=me.facing,
        guns=looks,
        held=gun.look,
        loaded=gun.rounds != 0,
        full=gun.rounds == gun.magazine,
        half_empty=gun.rounds * 2 <= gun.magazine,
        damage=gun.damage,
        headshot_damage=terms.numbers.headshot_damage if gun.head else None,
        spare=me.spare.look,
        armed=me.hand is not None,
        knife=me.knife,
        underfoot=tuple([drop.look for drop in known.drops if drop.cell == me.cell]),
        enemy_located=bool(located),
        in_line=tuple(in_line),
        adjacent=tuple([seat for seat in in_line if are_neighbours(me.cell, located[seat])]),
        aimed_shot_roll=terms.to_hit("aimed_shot"),
        snap_shot_roll=terms.to_hit("snap_shot"),
        knife_roll=terms.to_hit("knife"),
    )
