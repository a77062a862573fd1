"""What a battle is fought by: its ground, numbers and house rules, which everybody knows."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from engine.board.field import Area, Field, field_of
from engine.board.grid import Direction
from engine.rulesets.arena.content import Attack, Numbers
from engine.rulesets.arena.house_rules import HouseRules

HEADSHOT_FACE = 6
FREE_STANDING = 2
"""The revision before which turning to the way one already faced was paid for."""

_THROWS = [sum(dice) for dice in product(range(1, 7), repeat=2)]
ODDS = [sum(total >= lowest for total in _THROWS) / len(_THROWS) for lowest in range(max(_THROWS) + 2)]
"""Of throwing at least each total with two dice."""

_rim = lru_cache(maxsize=256)(Field.rim)


class Conditions(Struct, frozen=True):
    ground: str
    numbers: Numbers
    house: HouseRules
    scene: bool = False
    """Against the GM's fighters: no truce, no ring, no last round and no winner."""
    revision: int = 0

    @property
    def field(self) -> Field:
        return field_of(self.ground)

    def costs(self, ap: int) -> dict[str, int]:
        """Of each action, for a mover who has so many action points left. A move's is that of one step."""
        return vars(self.numbers.costs) | {"move": 1, "look_around": ap, "freeze": ap, "end_turn": 0}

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
        return _rim(self.field, rings) if rings > 0 and self.house.ring == "on" and not self.scene else 0

    def closing(self, round_: int) -> Area:
        """The cells that turn deadly when that round is over."""
        return self.deadly(round_ + 1) & ~self.deadly(round_)

    @property
    def last_round(self) -> int | None:
        """The round after which a battle is drawn; the ring needs none."""
        return self.numbers.last_round if self.house.ring == "off" and not self.scene else None
