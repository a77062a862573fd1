"""Items as a file describes them: how each is aimed, and what it does, from a closed list of effects."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import Field, PlainValidator, StrictInt, model_validator

from engine.rules.content import Flaw, Gear, Strict

MOST_AP = 40
MOST_AMOUNT = 999
MOST_DICE = 10
MOST_SIDES = 100
MOST_CARRIED = 9
MOST_TURNS = 10

Status = Literal["bleeding", "stunned", "blinded"]
STATUSES: tuple[Status, ...] = get_args(Status)
Aim = Literal["self", "ally", "enemy", "cell"]
ItemIcon = Literal[
    "bomb", "flare", "canister", "mine", "cross", "syringe", "scanner", "bottle", "vest", "dart"
]

_DICE = re.compile(r"([0-9]{1,3})?[dдк]([0-9]{1,4})([+-][0-9]{1,4})?")


class Amount(NamedTuple):
    """So many dice, and a figure that is added to them."""

    dice: int
    sides: int
    bonus: int

    @property
    def least(self) -> int:
        return self.dice + self.bonus

    @property
    def most(self) -> int:
        return self.dice * self.sides + self.bonus

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2

    def __str__(self) -> str:
        return f"{self.least}–{self.most}" if self.dice else str(self.bonus)


def amount_of(written: object) -> Amount:
    """Reads a number, or dice such as "4d6+20". Raises a Flaw."""
    text = "".join(str(written).lower().replace("−", "-").split())
    amount = None
    if re.fullmatch("[0-9]{1,9}", text):
        amount = Amount(0, 0, int(text))
    elif dice := _DICE.fullmatch(text):
        amount = Amount(int(dice[1] or 1), int(dice[2]), int(dice[3] or 0))
        if not (1 <= amount.dice <= MOST_DICE and 2 <= amount.sides <= MOST_SIDES):
            raise Flaw("arena-flaw-dice", value=text, dice=MOST_DICE, sides=MOST_SIDES)
    if amount is None or amount.least < 1 or amount.most > MOST_AMOUNT:
        raise Flaw("arena-flaw-amount", value=str(written)[:40], most=MOST_AMOUNT)
    return amount


def _checked_amount(written: Any) -> Any:
    amount_of(written)
    return written


def optional(**limits: Any) -> Any:
    """A key that a file may leave out, and that is not written back when it has."""
    return Field(default=None, exclude_if=lambda value: value is None, **limits)


_Amount = Annotated[int | str, PlainValidator(_checked_amount, json_schema_input_type=int | str)]


class Effect(Strict, frozen=True):
    damage: _Amount | None = optional()
    heal: _Amount | None = optional()
    ap: StrictInt | None = optional(ge=-10, le=10)
    armour: StrictInt | None = optional(ge=1, le=500)
    status: Status | None = optional()
    turns: StrictInt | None = optional(ge=1, le=MOST_TURNS)
    cure: Status | None = optional()
    smoke: StrictInt | None = optional(ge=1, le=10)
    trap: "tuple[Effect, ...] | None" = optional(min_length=1, max_length=8)
    detect: StrictInt | None = optional(ge=1, le=20)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.turns and not self.status:
            raise Flaw("arena-flaw-turns-alone")
        if not any(vars(self).values()):
            raise Flaw("arena-flaw-no-effect", effects=", ".join(key for key in vars(self) if key != "turns"))
        return self


class Effects(NamedTuple):
    """All that an item, or the trap that it sets, does."""

    damage: Amount | None = None
    heal: Amount | None = None
    ap: int = 0
    armour: int = 0
    statuses: tuple[tuple[Status, int], ...] = ()
    """Each with its turns."""
    cures: tuple[Status, ...] = ()
    smoke: int = 0
    trap: "Effects | None" = None
    detect: int = 0

    @property
    def harms(self) -> bool:
        return bool(self.damage or self.statuses)

    @property
    def touches_fighters(self) -> bool:
        return bool(self.harms or self.heal or self.cures)


def _gathered(effects: tuple[Effect, ...]) -> Effects:
    def single(key: str) -> Any:
        values = [value for effect in effects if (value := getattr(effect, key))]
        if len(values) > 1:
            raise Flaw("arena-flaw-effect-twice", effect=key).at("effects")
        return values[0] if values else None

    damage, heal, trap = single("damage"), single("heal"), single("trap")
    return Effects(
        damage=damage and amount_of(damage),
        heal=heal and amount_of(heal),
        ap=single("ap") or 0,
        armour=single("armour") or 0,
        statuses=tuple({effect.status: effect.turns or 1 for effect in effects if effect.status}.items()),
        cures=tuple(dict.fromkeys(effect.cure for effect in effects if effect.cure)),
        smoke=single("smoke") or 0,
        trap=trap and _gathered(trap),
        detect=single("detect") or 0,
    )


class Item(Gear, frozen=True):
    icon: ItemIcon | None = optional()
    aim: Aim | None = optional()
    """None for one that is worn."""
    cost: int = Field(default=3, ge=0, le=MOST_AP)
    range: int = Field(default=1, ge=1, le=40)
    lob: bool = False
    to_hit: int | None = optional(ge=2, le=12)
    radius: int = Field(default=0, ge=0, le=5)
    effects: tuple[Effect, ...] = Field(min_length=1, max_length=8)

    @cached_property
    def does(self) -> Effects:
        return _gathered(self.effects)

    @cached_property
    def is_attack(self) -> bool:
        """Whether it can harm somebody besides a friend to whom it is given."""
        reaches_others = self.aim in ("enemy", "cell") or self.radius > 0
        return self.does.harms and reaches_others

    @cached_property
    def breaks_truce(self) -> bool:
        return bool(self.is_attack or self.does.damage or (self.does.trap and self.does.trap.harms))

    @cached_property
    def picture(self) -> ItemIcon:
        """Its own icon, or else the one that suits what it does."""
        does = self.does
        suits: dict[ItemIcon, object] = {
            "vest": self.aim is None,
            "mine": does.trap,
            "dart": self.aim == "enemy" and not self.radius,
            "bomb": self.is_attack and does.damage,
            "flare": self.is_attack,
            "canister": does.smoke,
            "cross": does.heal or does.cures,
            "scanner": does.detect,
        }
        return self.icon or next((icon for icon, fits in suits.items() if fits), "syringe")

    @model_validator(mode="after")
    def _effects_suit_its_aim(self) -> Self:
        does = self.does
        if self.aim is None and does._replace(ap=0, armour=0) != Effects():
            raise Flaw("arena-flaw-worn").at("effects")
        if self.aim and (does.armour or does.ap < 0):
            raise Flaw("arena-flaw-worn-only").at("effects")
        if does.ap and self.aim not in (None, "self"):
            raise Flaw("arena-flaw-ap-aim").at("effects")
        if does.trap and self.aim != "cell":
            raise Flaw("arena-flaw-trap-aim").at("effects")
        if does.trap and (does.trap.trap or does.trap.ap or does.trap.armour):
            raise Flaw("arena-flaw-trap-holds").at("effects")
        return self


_Points = Annotated[int, Field(ge=1, le=MOST_AP)]


class GearCosts(Strict, frozen=True):
    burst: _Points
    open_door: _Points
    close_door: _Points
    search: _Points
    take_item: _Points
    hand_over: _Points
    take_artefact: _Points


class GearNumbers(Strict, frozen=True):
    costs: GearCosts
    bleeding_damage: int = Field(ge=1, le=MOST_AMOUNT)
    hazard_damage: int = Field(ge=1, le=MOST_AMOUNT)
    crate_items: int = Field(ge=1, le=5)
    hold_points: int = Field(ge=1, le=20)
    artefact_round: int = Field(ge=1, le=100)
    bearer_ap: _Points


class Supplies(Strict, frozen=True):
    """The part of the content that a battle with gear keeps at hand."""

    numbers: GearNumbers
    items: dict[str, Item]
    loot: tuple[str, ...]
    noise: bool

    @cached_property
    def costs(self) -> dict[str, int]:
        """By action."""
        uses = {use_of(item_id): item.cost for item_id, item in self.items.items()}
        return vars(self.numbers.costs) | uses

    @cached_property
    def worn_ap(self) -> dict[str, int]:
        """What each of the worn items adds to every turn, if anything."""
        return {name: item.does.ap for name, item in self.items.items() if item.aim is None and item.does.ap}


def use_of(item_id: str) -> str:
    """The action that uses an item."""
    return f"use_{item_id}"
