"""The heroes, weapons, brutes, scenes and numbers of Roll and Keep, read from a file and checked."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.rules.content import MOST_HEALTH, Creature, Flaw, Gear, Named, Strict, check_monsters_apart
from engine.rules.toolkit.time_outs import TimeOutLimit

MOST_BRUTES = 6

Gait = Literal["standing", "walking", "running", "sprinting"]
Rank = Annotated[int, Field(ge=1, le=5)]
Skill = Annotated[int, Field(ge=0, le=5)]


class Numbers(Strict, frozen=True):
    last_round: Annotated[int, Field(ge=1, le=100)]
    time_outs: TimeOutLimit
    notice_tn: Annotated[int, Field(ge=0, le=40)]
    spoiled_tn: Annotated[int, Field(ge=5, le=40)]
    brute_wounds: Annotated[int, Field(ge=1, le=20)]


class Weapon(Gear, frozen=True):
    icon: Literal["sword", "dagger", "axe", "spear", "staff", "fist"] = "sword"
    rolled: Annotated[int, Field(ge=0, le=6)]
    kept: Annotated[int, Field(ge=1, le=4)]
    natural: bool = Field(default=False, exclude_if=lambda natural: not natural)
    """Teeth or claws, which cannot be bound or knocked away."""


Portrait = Literal["duellist", "knight", "brute", "rogue", "captain", Creature]


class Kit(Named, frozen=True):
    icon: Portrait = "duellist"
    brawn: Rank
    finesse: Rank
    wits: Rank
    resolve: Rank
    panache: Rank
    weapon: str
    attack: Skill = 0
    parry: Skill = 0
    footwork: Skill = 0
    beat: Skill = 0
    bind: Skill = 0
    disarm: Skill = 0
    trip: Skill = 0

    def rank(self, skill: str) -> int:
        return int(getattr(self, skill))


class Monster(Kit, frozen=True):
    """Only a GM may bring one in."""

    icon: Portrait = "beast"
    health: Annotated[int, Field(ge=1, le=MOST_HEALTH)]
    """The dramatic wounds that fell it."""


class Brutes(Named, frozen=True):
    count: Annotated[int, Field(ge=1, le=MOST_BRUTES)]
    threat: Annotated[int, Field(ge=1, le=4)]


class Stage(Named, frozen=True):
    """A scene, as a lobby offers it."""

    seats: Annotated[int, Field(ge=2, le=8)] = 8
    ambush: bool = False
    """Half of the sides, drawn by lot, start unaware."""
    gait: Gait = "walking"
    retinue: str | None = None
    """The squad that each hero commands."""
    mob: Annotated[list[str], Field(max_length=2)] = []
    """The squads, for each hero, that all the heroes face together."""


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: Annotated[dict[str, Kit], Field(min_length=1)]
    squads: Annotated[dict[str, Brutes], Field(min_length=1)]
    scenes: Annotated[dict[str, Stage], Field(min_length=1)]
    monsters: dict[str, Monster] = {}

    @property
    def cast(self) -> dict[str, Kit]:
        return {**self.kits, **self.monsters}

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> Self:
        check_monsters_apart(self.kits, self.monsters)
        for name, kit in self.cast.items():
            if kit.weapon not in self.weapons:
                raise Flaw("rollkeep-flaw-weapon", kit=name, weapon=kit.weapon)
        for name, stage in self.scenes.items():
            for squad in (*stage.mob, stage.retinue):
                if squad is not None and squad not in self.squads:
                    raise Flaw("rollkeep-flaw-squad", scene=name, squad=squad)
        return self
