"""Heroes and brute squads: what they roll, and what it takes to hit them."""

from typing import Literal, get_args

from msgspec import Struct

from engine.protocol.events import Seat
from engine.protocol.text import Text, phrase
from engine.rules.toolkit.fighters import Seated
from engine.rulesets.rollkeep.content import Gait, Kit, Weapon
from engine.rulesets.rollkeep.pools import Pool, Throw

Guard = Literal["parry", "footwork"]
Trick = Literal["beat", "bind", "disarm", "trip"]
Skill = Literal["attack", Trick]
Awareness = Literal["unaware", "alerted", "fighting"]
"""The alerted know of the fight, and join it when the round ends."""

GUARDS: tuple[Guard, ...] = get_args(Guard)
TRICKS: tuple[Trick, ...] = get_args(Trick)
SKILLS: tuple[Skill, ...] = ("attack", *TRICKS)
SPOILS: dict[Skill, Guard] = {"beat": "parry", "bind": "parry", "disarm": "parry", "trip": "footwork"}
LOCKS: tuple[Trick, ...] = ("bind", "disarm")

STEP = 5
"""A raise, and the unit of every fixed TN."""
OPEN_TN = 5
GAIT_TN: dict[Gait, int] = {"standing": 0, "walking": 5, "running": 10, "sprinting": 15}
FISTS = Weapon(icon="fist", rolled=0, kept=1)


class Combatant(Struct):
    side: int
    awareness: Awareness = "alerted"
    gait: Gait = "walking"
    acted: bool = False
    out_in: int | None = None
    """The round in which they fell or left."""

    @property
    def out(self) -> bool:
        return self.out_in is not None

    @property
    def fighting(self) -> bool:
        return self.awareness == "fighting" and self.out_in is None

    @property
    def is_to_act(self) -> bool:
        return self.fighting and not self.acted


class Hero(Combatant, Seated, kw_only=True):
    seat: Seat
    kit_id: str
    kit: Kit
    weapon: Weapon
    most_wounds: int
    alias: Text | None = None
    flesh: int = 0
    dramatic: int = 0
    initiative: Throw | None = None
    defence: dict[Guard, Throw] = {}
    all_out: bool = False
    spoiled: list[Guard] = []
    bound: bool = False
    disarmed: bool = False
    wary: int = 0
    """How many more of their own turns must end before they can be bound or disarmed again."""
    felled: int = 0
    dealt: int = 0

    @property
    def kit_name(self) -> Text:
        return self.kit.called(f"rollkeep-kit-{self.kit_id}")

    @property
    def health(self) -> int:
        return self.most_wounds - self.dramatic

    @property
    def crippled(self) -> bool:
        return self.dramatic >= self.kit.resolve

    @property
    def armed(self) -> bool:
        return not (self.bound or self.disarmed)

    @property
    def lockable(self) -> bool:
        return not (self.disarmed or self.wary or self.weapon.natural)

    @property
    def toughness(self) -> Pool:
        return Pool(self.kit.brawn, self.kit.brawn)

    @property
    def alertness(self) -> Pool:
        return Pool(self.kit.wits, self.kit.wits, not self.crippled)

    def pool(self, skill: Skill | Guard, dice: int) -> Pool:
        rank = self.kit.rank(skill)
        return Pool(dice, max(rank, 1), rank > 0 and not self.crippled)

    @property
    def guards(self) -> tuple[Guard, ...]:
        return ("footwork",) if self.disarmed else GUARDS

    def guard_pool(self, guard: Guard) -> Pool:
        return self.pool(guard, self.guard_dice(guard))

    def guard_dice(self, guard: Guard) -> int:
        return self.kit.wits + self.kit.rank(guard)

    def damage(self, raises: int) -> Pool:
        weapon = self.weapon if self.armed else FISTS
        return Pool(weapon.rolled + self.kit.brawn + raises, weapon.kept, not self.crippled)

    def guard_tn(self, guard: Guard, spoiled_tn: int, also_spoiled: frozenset[Guard] = frozenset()) -> int:
        roll = max(self.defence[guard].total, OPEN_TN)
        return min(roll, spoiled_tn) if guard in self.spoiled or guard in also_spoiled else roll

    def tn(self, spoiled_tn: int, also_spoiled: frozenset[Guard] = frozenset()) -> int:
        if self.defence:
            return max(self.guard_tn(guard, spoiled_tn, also_spoiled) for guard in self.defence)
        return OPEN_TN if self.all_out else GAIT_TN[self.gait]

    def trick_tn(self, trick: Skill) -> int:
        brawn = self.kit.brawn
        finesse = self.kit.finesse
        return STEP * {"beat": brawn, "bind": 1 + finesse, "disarm": 2 + brawn, "trip": finesse}[trick]


class Squad(Combatant, kw_only=True):
    number: int
    kind: Text
    threat: int
    size: int
    brutes: int
    seat: Seat | None = None
    """Who gives it orders. With nobody, the rules do."""
    leader: Seat | None = None

    @property
    def id(self) -> str:
        return f"b{self.number}"

    @property
    def name(self) -> Text:
        return phrase("rollkeep-squad-name", kind=self.kind, number=self.number)

    @property
    def kit_name(self) -> Text:
        return phrase("rollkeep-threat", threat=self.threat)

    @property
    def volley(self) -> Pool:
        return Pool(self.brutes, self.threat)

    @property
    def alertness(self) -> Pool:
        return Pool(self.threat, self.threat)

    def tn(self, spoiled_tn: int, also_spoiled: frozenset[Guard] = frozenset()) -> int:
        return STEP * (self.threat + 1) if self.awareness == "fighting" else GAIT_TN[self.gait]


Fighter = Hero | Squad


def are_foes(side: int, other: int, mob: int | None) -> bool:
    """Against a mob, the heroes of all sides are friends."""
    return side != other and mob in (None, side, other)
