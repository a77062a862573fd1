"""What a battle is fought by: its ground, numbers and house rules, which everybody knows."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from engine.board.field import Area, Field, field_of
from engine.board.grid import Cell, Direction
from engine.rulesets.arena.content import Attack, Content, Numbers
from engine.rulesets.arena.content.items import Supplies
from engine.rulesets.arena.features import NO_LAYOUT, Layout
from engine.rulesets.arena.house_rules import HouseRules

HEADSHOT_FACE = 6
FREE_STANDING = 2
"""The revision before which turning to the way one already faced was paid for."""
GMS_TURN = 3
"""The revision before which a scene's enemies were announced, and each took a turn in the open."""
GEARED_SCENES = 4
"""The revision before which a scene had gear only if any battle on its map would, and so lost its loot."""

_THROWS = [sum(dice) for dice in product(range(1, 7), repeat=2)]
ODDS = [sum(total >= lowest for total in _THROWS) / len(_THROWS) for lowest in range(max(_THROWS) + 2)]
"""Of throwing at least each total with two dice."""

_rim = lru_cache(maxsize=256)(Field.rim)


@lru_cache(maxsize=256)
def _closed_in_on(field: Field, centre: Cell, rings: int) -> Area:
    """So many rings around the centre, beginning with the one that holds the field's furthest cell."""
    furthest = max(*centre, field.width - 1 - centre[0], field.height - 1 - centre[1])
    return (
        field.everywhere & ~field.square(centre, furthest - rings) if rings <= furthest else field.everywhere
    )


def supplies_of(content: Content) -> str:
    """Empty for content that is older than gear, or was pinned without it."""
    numbers = content.numbers.gear
    if numbers is None:
        return ""
    supplies = Supplies(numbers=numbers, items=content.items, loot=content.loot, noise=content.noise)
    return supplies.model_dump_json(exclude={"items": {"__all__": {"aliases", "blurb"}}})


@lru_cache(maxsize=256)
def supplies_from(saved: str) -> Supplies:
    return Supplies.model_validate_json(saved)


class Conditions(Struct, frozen=True, omit_defaults=True):
    ground: str
    numbers: Numbers
    house: HouseRules
    scene: bool = False
    """Against the GM's fighters: no truce, no ring, no last round and no winner."""
    revision: int = 0
    supplies: str = ""
    """Empty in a battle without gear. It is JSON within a string, which costs next to nothing to save."""
    layout: Layout = NO_LAYOUT

    @property
    def field(self) -> Field:
        """With every door open."""
        return field_of(self.ground)

    @property
    def gear(self) -> Supplies:
        return supplies_from(self.supplies)

    @property
    def zone(self) -> Area:
        """In Hold, the cells on which a side scores."""
        objective = self.layout.objective
        return self.field.square(objective, 1) if objective and self.house.goal == "hold" else 0

    def costs(self, ap: int) -> dict[str, int]:
        """Of each action, for a mover who has so many action points left. A move's is that of one step."""
        costs = vars(self.numbers.costs) | {"move": 1, "look_around": ap, "freeze": ap, "end_turn": 0}
        return costs | self.gear.costs if self.supplies else costs

    def cost_of_turning(self, facing: Direction, to: Direction) -> int:
        return 0 if facing == to and self.revision >= FREE_STANDING else self.numbers.costs.turn

    def to_hit(self, attack: Attack) -> int:
        """The lowest total of two dice that hits."""
        total = self.numbers.to_hit[attack]
        return total + 1 if self.house.exact_roll == "misses" else total

    def odds(self, attack: Attack) -> float:
        return ODDS[self.to_hit(attack)]

    def is_truce(self, round_: int) -> bool:
        return round_ == 1 and self.house.first_round == "truce" and not self.scene

    def is_wounded(self, hp: int) -> bool:
        return hp <= self.numbers.wounded_hp

    def deadly(self, round_: int) -> Area:
        """The cells on which it hurts to end a turn in that round."""
        rings = round_ - self.numbers.ring_round + 1
        if rings <= 0 or self.house.ring == "off" or self.scene:
            return 0
        if self.layout.objective and self.house.goal == "hold":
            return _closed_in_on(self.field, self.layout.objective, rings)
        return _rim(self.field, rings) & ~self.layout.exits

    def closing(self, round_: int) -> Area:
        """The cells that turn deadly when that round is over."""
        return self.deadly(round_ + 1) & ~self.deadly(round_)

    @property
    def last_round(self) -> int | None:
        """The round after which a battle is drawn. A ring that spares no cell needs none."""
        may_last = self.house.ring == "off" or self.layout.exits
        return self.numbers.last_round if may_last and not self.scene else None
