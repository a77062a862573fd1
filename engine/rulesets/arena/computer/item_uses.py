"""The best use of each item that a fighter carries: from where, at what, and what it would bring."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.board.field import Field
from engine.board.grid import STEPS, Cell, distance
from engine.board.sight import all_around, in_blast, is_clear
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.danger import NO_COVER, Cover
from engine.rulesets.arena.computer.item_worth import (
    harm_of,
    price_of,
    worth_on_enemy,
    worth_on_friend,
    worth_on_unseen,
)
from engine.rulesets.arena.computer.traffic import traffic_on
from engine.rulesets.arena.computer.walks import Walk
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content.items import Item, use_of
from engine.rulesets.arena.throwing import landing_places

_GUESSES = 12
"""How many cells it weighs for a throw at somebody whom it cannot see."""
_WIDEST_MISS = 2
"""How far from an enemy it may aim, to reach them or to spare a friend."""
_PASSES = 1.5
"""How many ways across the map its enemies are likely to walk while a trap lies there."""
_ON_OBJECTIVE = 0.4
_STEPS_TO_A_LINE = 5
_SIDESTEP = 2

_Args = dict[str, Any]


class Use(NamedTuple):
    action: Action
    stand: Walk
    cost: int
    """Less the action points that it gives."""
    gain: float
    """Less what the item is worth if it is kept."""
    wounds: dict[Seat, float]
    """The damage to expect on each enemy who has been found."""
    cover: Cover
    relief: float
    """The danger that the cover takes away, if a step or two follows."""
    comes_first: bool
    """It is used before any shots. Others wait, as a shot may make them needless."""


def uses_of(assessment: Assessment) -> Iterator[Use]:
    known, me = assessment.known, assessment.me
    for item_id in me.items if me.gun else ():
        item = known.terms.gear.items[item_id]
        if item.aim and item.cost <= known.ap and not (assessment.in_truce and item.breaks_truce):
            yield from _Weighing(assessment, item_id, item).best_uses()


class _Weighing:
    def __init__(self, assessment: Assessment, item_id: str, item: Item) -> None:
        self.assessment, self.known, self.item_id, self.item = assessment, assessment.known, item_id, item
        self.does, self.ground = item.does, assessment.known.terms.field
        self.odds = ODDS[item.to_hit or 0]
        friends = (friend for friend in self.known.friends.values() if not friend.out)
        self.patients = [friend.cell for friend in friends if friend.needs(item.does)]
        self.victims = [*assessment.targets.values()] if item.is_attack else []

    def best_uses(self) -> Iterator[Use]:
        """One for each stand from which it could do any good."""
        for stand in self._stands():
            uses = [self._use(stand, cell, args) for cell, args in self._aims(stand)]
            best = max(uses, key=lambda use: use.gain + use.relief, default=None)
            if best and (best.gain + best.relief > 0 or best.cost < 0):
                yield best

    def _stands(self) -> list[Walk]:
        """Where it is, and the nearest cell from which the item reaches each whom it is meant for."""
        here, ap = self.assessment.here, self.known.ap - self.item.cost
        stands = [here]
        for cell in (*self.victims, *self.patients):
            if not self._reaches(here, cell):
                walks = (walk for walk in self.assessment.walks if walk.cost <= ap and not walk.toll)
                stands += islice((walk for walk in walks if self._reaches(walk, cell)), 1)
        return stands

    def _reaches(self, stand: Walk, cell: Cell) -> bool:
        item = self.item
        is_near = distance(stand.cell, cell) <= (item.radius if item.aim == "self" else item.range)
        return is_near and (item.lob or is_clear(stand.field, stand.cell, cell))

    def _aims(self, stand: Walk) -> Iterator[tuple[Cell, _Args]]:
        aim = self.item.aim
        if aim == "cell":
            yield from ((cell, {"cell": cell}) for cell in self._cells(stand))
            return
        if aim != "enemy":
            yield stand.cell, {}
        others = self.assessment.targets if aim == "enemy" else self.known.allies if aim == "ally" else {}
        for seat, cell in others.items():
            if self._reaches(stand, cell):
                yield cell, {"target": self.known.id_of(seat)}

    def _cells(self, stand: Walk) -> list[Cell]:
        """Those that are worth weighing, of all that it may be aimed at."""
        assessment, ground, item, does = self.assessment, self.ground, self.item, self.does
        estimate, targets = assessment.estimate, assessment.targets.values()
        near = ground.square(stand.cell, item.range) & landing_places(stand.field, item)
        if not item.lob:
            near &= all_around(stand.field, stand.cell)
        if does.trap:
            near &= ~stand.bit
        cells = []
        for cell in (*self.victims, *self.patients):
            cells += [cell, *ground.cells(near & ground.square(cell, min(item.radius, _WIDEST_MISS)))]
        if item.is_attack and estimate.is_hot and not targets:
            likeliest = [*ground.cells(near & estimate.layers[-1][0])]
            cells += likeliest[:: len(likeliest) // _GUESSES + 1]
        if does.smoke and targets and not assessment.danger.is_covered:
            cells += [stand.cell, *targets, *(_midway(stand.cell, target) for target in targets)]
        if does.trap:
            cells += sorted(ground.cells(near), key=self._footfall)[-1:]
        if does.detect:
            (column, row), far = stand.cell, item.range
            cells += [
                stand.cell,
                *((column + east * far, row + south * far) for east, south in STEPS.values()),
            ]
        return [cell for cell in dict.fromkeys(cells) if ground.covers(near, cell)]

    def _use(self, stand: Walk, aim: Cell, args: _Args) -> Use:
        assessment, item, does = self.assessment, self.item, self.does
        targets = assessment.targets.items() if does.touches_fighters else ()
        caught = {seat: self._catches(stand.field, aim, cell) for seat, cell in targets}
        gain = self._on_fighters(stand, aim, caught) if does.touches_fighters else 0
        if does.trap:
            gain += self.odds * self._footfall(aim) * harm_of(does.trap)
        if does.detect and not (assessment.targets or assessment.in_truce):
            left = max(self.known.ap - stand.cost - item.cost - _STEPS_TO_A_LINE, 0)
            finding = self.odds * assessment.estimate.chance(self.ground.square(aim, does.detect))
            gain += finding * assessment.arsenal.harm_now(left)
        cover = self._cover(stand, aim, caught)
        danger, aside = assessment.danger.from_enemies, replace(stand, cost=_SIDESTEP)
        return Use(
            action=Action(action=use_of(self.item_id), args=args),
            stand=stand,
            cost=item.cost - min(does.ap, self.known.ap_to_gain),
            gain=gain - price_of(item),
            wounds={seat: chance * does.damage.mean for seat, chance in caught.items() if does.damage},
            cover=cover,
            relief=danger(aside) - danger(aside, cover) if cover != NO_COVER else 0,
            comes_first=bool(does.ap or not item.cost or (does.damage and item.is_attack)),
        )

    def _on_fighters(self, stand: Walk, aim: Cell, caught: dict[Seat, float]) -> float:
        """`caught` has the chance that it reaches each enemy who has been found."""
        assessment, known, does = self.assessment, self.known, self.does
        gain = sum(chance * worth_on_enemy(assessment, does, seat) for seat, chance in caught.items())
        for friend in known.friends.values():
            cell = stand.cell if friend.seat == known.viewer else friend.cell
            if not friend.out and (chance := self._catches(stand.field, aim, cell)):
                gain += chance * worth_on_friend(assessment, does, friend, not self.item.is_attack)
        if self.item.is_attack:
            gain += assessment.estimate.chance(_blast(stand.field, aim, self.item.radius)) * worth_on_unseen(
                does
            )
        return gain

    def _cover(self, stand: Walk, aim: Cell, caught: dict[Seat, float]) -> Cover:
        """It is weighed only for where the fighter stands now, since that is where an enemy would look."""
        if stand.cost:
            return NO_COVER
        statuses = tuple(status for status, _ in self.does.statuses if status != "bleeding")
        smoke = _blast(stand.field, aim, self.item.radius) if self.does.smoke else 0
        dazed = tuple((seat, chance) for seat, chance in caught.items() if chance and statuses)
        return Cover(smoke, dazed, statuses if dazed else ())

    def _catches(self, field: Field, aim: Cell, cell: Cell) -> float:
        """The chance that it reaches whoever is on the cell. A line is the same from either end."""
        if distance(aim, cell) > self.item.radius + 1:
            return 0
        fatal = _blast(field, cell, self.item.radius)
        chance = self.odds if field.covers(fatal, aim) else 0
        if self.item.aim == "cell" and self.odds < 1:
            strays = _blast(self.ground, aim, 1) & ~field.bit(aim) or field.bit(aim)
            chance += (1 - self.odds) * (strays & fatal).bit_count() / strays.bit_count()
        return chance

    def _footfall(self, cell: Cell) -> float:
        """The chance that an enemy will step there. A trap must not bar its own way to the objective."""
        known, ground = self.known, self.ground
        if ground.covers(known.perils | known.taken, cell) or self.assessment.steps_back(
            self.assessment.here
        ):
            return 0
        if ground.covers(known.terms.zone, cell):
            return _ON_OBJECTIVE
        return min(_PASSES * traffic_on(ground).get(cell, 0), 1)


_blast = lru_cache(maxsize=2048)(in_blast)


def _midway(one: Cell, other: Cell) -> Cell:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
