"""Pools of d10: roll some, keep the best, and roll the tens again."""

from typing import NamedTuple

from msgspec import Struct

from engine.protocol.events import Die, Sum, Term
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.context import ActionContext

SIDES = 10
MOST_DICE = 10


class Pool(NamedTuple):
    rolled: int
    kept: int
    explodes: bool = True

    @property
    def name(self) -> Phrase:
        return phrase("rollkeep-pool", rolled=self.rolled, kept=self.kept)

    @property
    def blanks(self) -> list[Die]:
        """Its dice, as they are drawn before the throw."""
        rolled, kept, _ = self.as_thrown()
        return [Die(0, SIDES)] * kept + [Die(0, SIDES, "dropped")] * (rolled - kept)

    def titled(self, key: str) -> Phrase:
        """Its name after that of what it is rolled for."""
        return phrase("rollkeep-sum", what=phrase(key), pool=self.name)

    def as_thrown(self) -> tuple[int, int, int]:
        """The dice rolled, the dice kept and the bonus, once those past ten have been traded in."""
        kept = min(self.kept, self.rolled) + max(self.rolled - MOST_DICE, 0)
        return min(self.rolled, MOST_DICE), min(kept, MOST_DICE), SIDES * max(kept - MOST_DICE, 0)


class Throw(Struct, frozen=True):
    values: list[int]
    """The best first."""
    kept: int
    bonus: int = 0
    fixed: list[int] = []
    """The places of the dice that the GM had a hand in."""

    @property
    def total(self) -> int:
        return sum(self.values[: self.kept]) + self.bonus

    @property
    def dice(self) -> list[Die]:
        return [
            Die(value=value, sides=SIDES, mark=self._mark(place)) for place, value in enumerate(self.values)
        ]

    def working(self, label: Text, wins: bool = False) -> Sum:
        terms = [Term(label=phrase("rollkeep-term-past-ten"), value=self.bonus)] if self.bonus else []
        # A die has one mark and the GM's comes first, so a fixed die that is dropped has to be taken off.
        if dropped := sum(self.values[place] for place in self.fixed if place >= self.kept):
            terms.append(Term(label=phrase("rollkeep-term-dropped"), value=-dropped))
        return Sum(label=label, dice=self.dice, terms=terms, total=self.total, wins=wins)

    def _mark(self, place: int) -> str | None:
        if place in self.fixed:
            return "gm"
        if place >= self.kept:
            return "dropped"
        return "exploded" if self.values[place] > SIDES else None


def throw(context: ActionContext, pool: Pool) -> Throw:
    rolled, kept, bonus = pool.as_thrown()
    dice = sorted((_die(context, pool.explodes) for _ in range(rolled)), reverse=True)
    fixed = [place for place, (_, is_fixed) in enumerate(dice) if is_fixed]
    return Throw(values=[value for value, _ in dice], kept=kept, bonus=bonus, fixed=fixed)


def roll_against(context: ActionContext, pool: Pool, tn: int, key: str) -> Sum:
    """`key` names the skill or the trait that is rolled."""
    thrown = throw(context, pool)
    label = phrase("rollkeep-sum-against", what=phrase(key), pool=pool.name, tn=tn)
    return thrown.working(label, wins=thrown.total >= tn)


def _die(context: ActionContext, explodes: bool) -> tuple[int, bool]:
    faces = [context.die(SIDES)]
    while explodes and faces[-1].value == SIDES:
        faces.append(context.die(SIDES))
    return sum(face.value for face in faces), faces[0].mark is not None
