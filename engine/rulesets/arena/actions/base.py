"""What the Arena's actions have in common: they cost action points, and their options are cached."""

from abc import abstractmethod
from functools import cached_property, lru_cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, cast

from msgspec.structs import replace

from engine.protocol.events import Line
from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import actions
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import State

Act = actions.Act[State]


class Rule(actions.Rule[State, Decision, Plan]):
    ruleset = "arena"
    reads: tuple[str, ...]
    """The facts of the decision that its offer is made from. It is cached by them, and shown no others."""

    def change(self, me: Fighter, args: Args) -> Phrase | None:
        """What it does to the mover alone, in the battle or in a plan, and what they are told of it."""
        return None

    def carry_out(self, act: Act) -> None:
        turn = act.state.turn
        turn.pay(act.state.terms.costs(turn.ap)[self.name])
        if news := self.change(act.state.mover, act.args):
            act.context.tell([act.seat], Line(text=news))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        self.change(plan.me, args)

    def offered(self, decision: Decision) -> Option | None:
        cost, ap = decision.costs[self.name], decision.ap
        option = _priced(self, self.read(decision), cost, ap if ap < cost else None)
        if decision.last_question and option and option.enabled and self.ends_turn_here(cost, ap):
            return replace(option, warning=phrase("arena-warning-fall"), confirm=decision.last_question)
        return option

    def ends_turn_here(self, cost: int, ap: int) -> bool:
        """Whether the turn would be over, with the mover on the same cell."""
        return cost == ap

    @cached_property
    def read(self) -> Any:
        """Gives a decision's kind, and the facts in `reads`."""
        return attrgetter("kind", *self.reads)


class GearRule(Rule):
    """One that is listed only while there is something to do it with, so that it crowds no prompt."""

    @abstractmethod
    def is_listed(self, known: Knowledge) -> bool: ...

    def offered(self, decision: Decision) -> Option | None:
        return super().offered(decision) if self.is_listed(decision.known) else None


@lru_cache(maxsize=2048)
def _priced(rule: Rule, facts: tuple[Any, ...], cost: int, too_few_ap: int | None) -> Option | None:
    named = dict(zip(("kind", *rule.reads), facts, strict=True))
    option = rule.offer(cast(Decision, SimpleNamespace(**named)))
    if option and option.enabled and too_few_ap is not None:
        too_dear = phrase("arena-refusal-no-ap", cost=cost, ap=too_few_ap)
        option = replace(option, enabled=False, reason=too_dear, primary=rule.primary)
    return option and replace(option, cost=cost or None)


def if_unarmed(decision: Decision) -> Phrase | None:
    return phrase_if(not decision.armed, "arena-refusal-unarmed")


def if_unloaded(decision: Decision) -> Phrase | None:
    return if_unarmed(decision) or phrase_if(not decision.loaded, "arena-refusal-empty")
