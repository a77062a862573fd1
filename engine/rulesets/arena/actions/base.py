"""What every action of the Arena defines, and how its option is made from that."""

from abc import ABC, abstractmethod
from functools import lru_cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from engine.protocol.events import Line
from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.situation import Situation
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.names import COMPASS
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import State

Args = dict[str, Any]


class Forms(NamedTuple):
    """One option, as it is offered among the rest and as it is offered first."""

    plain: Option
    primary: Option


class ArenaAction(ABC):
    name: str
    reads: tuple[str, ...]
    """The fields of the situation that its option is made from. It is cached by them, and shown no others."""
    rank: int = 0
    """Its place, from 1, among those that may be primary. With 0 it always is."""
    pays_by_step = False
    """Its cost is that of one step, and it pays for each itself."""

    def __init__(self) -> None:
        self._read = attrgetter(*self.reads)

    def params(self, situation: Situation) -> list[Param]:
        return []

    def cost(self, terms: Conditions, ap: int) -> int:
        """For a mover who has so many action points left."""
        cost: int = getattr(terms.numbers.costs, self.name)
        return cost

    def why_not(self, situation: Situation) -> Phrase | None:
        """Why it is refused, other than for its cost."""
        return None

    @abstractmethod
    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        """Changes the battle. The arguments have been checked, and the cost paid."""

    @abstractmethod
    def foresee(self, plan: Plan, args: Args) -> None:
        """Changes a plan in the same way, as far as its author can know."""

    def hint(self, situation: Situation) -> Phrase:
        return phrase(f"arena-hint-{self.name.replace('_', '-')}")

    def odds(self, situation: Situation) -> float | None:
        return None

    def confirm(self, situation: Situation) -> Phrase | None:
        return None

    def is_useful(self, situation: Situation) -> bool:
        """Whether it deserves to be primary, if it is open."""
        return True

    def forms(self, situation: Situation) -> Forms:
        ap = situation.ap
        cost = self.cost(situation.terms, ap)
        return _forms(self, self._read(situation), cost, ap if ap < cost else None)


@lru_cache(maxsize=2048)
def _forms(action: ArenaAction, facts: Any, cost: int, too_few_ap: int | None) -> Forms:
    values = facts if len(action.reads) > 1 else [facts]
    situation = cast(Situation, SimpleNamespace(**dict(zip(action.reads, values, strict=True))))
    reason = action.why_not(situation)
    if reason is None and too_few_ap is not None:
        reason = phrase("arena-refusal-no-ap", cost=cost, ap=too_few_ap)
    option = Option(
        action=action.name,
        label=phrase(f"arena-action-{action.name}"),
        icon=action.name,
        cost=cost or None,
        odds=action.odds(situation),
        enabled=reason is None,
        reason=reason,
        params=action.params(situation),
        hint=action.hint(situation),
        confirm=action.confirm(situation),
        primary=not action.rank,
    )
    return Forms(option, replace(option, primary=True))


def facing_param(situation: Situation, optional: bool) -> Param:
    return Param(
        name="facing",
        kind="choice",
        label=phrase("arena-param-facing"),
        choices=COMPASS,
        optional=optional,
        default=situation.facing,
        compass=True,
    )


def if_unarmed(situation: Situation) -> Phrase | None:
    return None if situation.armed else phrase("arena-refusal-unarmed")


def if_unloaded(situation: Situation) -> Phrase | None:
    return if_unarmed(situation) or (None if situation.loaded else phrase("arena-refusal-empty"))


def tell_mover(state: State, context: ActionContext, text: Phrase) -> None:
    context.tell([state.turn.seat], Line(text=text))
