"""The facts that the mover's options are made from."""

from engine.board.grid import are_neighbours
from engine.board.sight import is_clear
from engine.rulesets.arena.knowledge import Knowledge


class Decision:
    kind = "turn"

    def __init__(self, known: Knowledge) -> None:
        me, terms, field, located = known.me, known.terms, known.field, known.located
        self.costs = terms.costs(known.ap)
        self.ap = known.ap
        self.fresh = known.fresh
        self.truce = terms.is_truce(known.round)
        self.ring_damage = known.ring_damage
        self.last_question = known.last_question if self.ring_damage else None
        self.field = field
        self.reach = known.reach[-1]
        self.facing = me.facing
        self.guns = tuple([carried.look for carried in me.guns])
        self.spare = me.spare.look
        self.armed = me.hand is not None
        self.knife = me.knife
        self.underfoot = tuple([drop.look for drop in known.drops if drop.cell == me.cell])

        gun = me.held
        self.held = self.guns[me.hand or 0]
        self.loaded = gun.rounds != 0
        self.full = gun.rounds == gun.magazine
        self.half_empty = gun.rounds * 2 <= gun.magazine
        self.damage = gun.damage
        self.headshot_damage = terms.numbers.headshot_damage if gun.head else 0

        self.enemy_located = bool(located)
        self.in_line = tuple([seat for seat, cell in located.items() if is_clear(field, me.cell, cell)])
        self.adjacent = tuple([seat for seat in self.in_line if are_neighbours(me.cell, located[seat])])
        self.aimed_shot_roll = terms.to_hit("aimed_shot")
        self.snap_shot_roll = terms.to_hit("snap_shot")
        self.knife_roll = terms.to_hit("knife")
