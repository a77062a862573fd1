"""The facts that the mover's options are made from."""

from collections.abc import Iterable

from engine.board.grid import are_neighbours
from engine.board.sight import is_clear
from engine.protocol.text import Text
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.names import item_name


def kind_of(fighter: Fighter) -> str:
    """Which list of actions one of the GM's fighters has. In a scene it ends with the whole turn's end."""
    body = "turn" if not fighter.is_monster else "monster" if fighter.held.magazine else "beast"
    return f"{body} in a scene" if fighter.role else body


class Decision:
    kind = "turn"

    def __init__(self, known: Knowledge) -> None:
        me, terms, field, located = known.me, known.terms, known.field, known.located
        self.known = known
        if me.alias is not None:
            self.kind = kind_of(me)
        self.costs = terms.costs(known.ap)
        self.ap = known.ap
        self.fresh = known.fresh
        self.truce = terms.is_truce(known.round)
        self.ring_damage = known.ring_damage
        self.last_question = known.last_question if self.ring_damage or me.statuses else None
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
        self.range = gun.range
        in_line, id_of = self.in_line, known.id_of
        self.in_range = tuple([id_of(seat) for seat in in_line if gun.reaches(me.cell, located[seat])])
        self.adjacent = tuple([id_of(seat) for seat in in_line if are_neighbours(me.cell, located[seat])])
        self.aimed_shot_roll = terms.to_hit("aimed_shot")
        self.snap_shot_roll = terms.to_hit("snap_shot")
        self.knife_roll = terms.to_hit("knife")

    # The facts below are needed only with gear, and so are worked out when they are asked for.

    @property
    def burst(self) -> int:
        """The shots that one would fire."""
        gun = self.known.me.held
        return min(gun.burst or 0, gun.rounds)

    @property
    def lying(self) -> tuple[tuple[str, Text], ...]:
        return self._named(self.known.features.lying_on(self.known.me.cell))

    @property
    def carried(self) -> tuple[tuple[str, Text], ...]:
        return self._named(self.known.me.items)

    @property
    def beside(self) -> tuple[str, ...]:
        return tuple(map(self.known.id_of, self.known.allies_beside))

    @property
    def artefact_round(self) -> int:
        """The one from which the artefact can be taken; 0 once that has come."""
        first = self.known.terms.gear.numbers.artefact_round
        return first if self.known.round < first else 0

    @property
    def bearer_ap(self) -> int:
        return self.known.terms.gear.numbers.bearer_ap

    def _named(self, item_ids: Iterable[str]) -> tuple[tuple[str, Text], ...]:
        items = self.known.terms.gear.items
        return tuple((item_id, item_name(item_id, items[item_id])) for item_id in item_ids)
