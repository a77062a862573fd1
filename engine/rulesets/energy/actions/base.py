"""What every action of Energy defines, and how its option is made from that."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.content.numbers import Deed
from engine.rulesets.energy.fighter import Fighter, seat_of
from engine.rulesets.energy.names import ICONS, action_label, action_name
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import deed_of, knows
from engine.rulesets.energy.state import PublicState, State

Args = dict[str, Any]
FAINT = phrase("energy-warning-faint")


class Cost(Struct, frozen=True):
    tp: int = 0
    energy: int | None = None
    """None if the option says nothing of energy."""

    def take_from(self, fighter: Fighter) -> None:
        fighter.tp -= self.tp
        fighter.energy -= self.energy or 0


class Details(Struct, frozen=True):
    """What an option says besides its cost and parameters."""

    hint: Text
    odds: float | None = None
    warning: Text | None = None
    confirm: Text | None = None
    icon: str | None = None
    """If it is not the action's usual one."""


class Forms(NamedTuple):
    """One option, as it is offered among the rest and as it is offered first."""

    plain: Option
    primary: Option


class EnergyAction(ABC):
    always_primary = False

    def __init__(self, name: str, rank: int | None = None) -> None:
        self.name = name
        self.rank = rank
        """Its place, from 1, among those of a turn that may be primary."""

    def params(self, situation: Situation, is_open: bool) -> tuple[Param, ...]:
        """With their choices as tuples, since options are cached by them."""
        return ()

    def cost(self, battle: PublicState) -> Cost:
        return Cost()

    def why_not(self, situation: Situation) -> Phrase | None:
        return None

    @abstractmethod
    def details(self, situation: Situation, is_open: bool) -> Details: ...

    @abstractmethod
    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        """Pays for it and changes the battle. The arguments have been checked."""

    @abstractmethod
    def foresee(self, plan: Plan, args: Args) -> int:
        """Changes a plan in the same way, as far as that needs no dice, and gives the cost in TP."""

    def forms(self, situation: Situation) -> Forms:
        reason = self.why_not(situation)
        is_open = reason is None
        params, details = self.params(situation, is_open), self.details(situation, is_open)
        return _forms(self, self.cost(situation.battle), reason, params, details)


@lru_cache(maxsize=4096)
def _forms(
    action: EnergyAction, cost: Cost, reason: Phrase | None, params: tuple[Param, ...], details: Details
) -> Forms:
    """Cached so that an option that has not changed is the same object as before."""
    option = Option(
        action=action.name,
        label=action_label(action.name),
        icon=details.icon or ICONS[action.name],
        cost=cost.tp or None,
        also_costs={} if cost.energy is None else {"energy": cost.energy},
        odds=details.odds,
        enabled=reason is None,
        reason=reason,
        params=[replace(param, choices=list(param.choices or ())) for param in params],
        hint=details.hint,
        confirm=details.confirm,
        warning=details.warning,
        primary=action.always_primary,
    )
    return Forms(option, replace(option, primary=True))


class Targeted(EnergyAction):
    """An attack or a remedy: it has a target, and its price and amount are among the battle's numbers."""

    def deed(self, battle: PublicState) -> Deed:
        return deed_of(battle, self.name)

    def cost(self, battle: PublicState) -> Cost:
        deed = self.deed(battle)
        return Cost(deed.tp, deed.energy or None)

    def why_not(self, situation: Situation) -> Phrase | None:
        me, deed = situation.me, self.deed(situation.battle)
        if not knows(me, self.name):
            return self.why_unknown()
        if reason := self.why_unable(situation):
            return reason
        if deed.tp > me.tp:
            return phrase("energy-refusal-no-tp", cost=deed.tp, tp=me.tp)
        if deed.energy > me.energy:
            return phrase("energy-refusal-no-energy", cost=deed.energy, energy=me.energy)
        return self.why_no_target(situation)

    def why_unknown(self) -> Phrase:
        return phrase("energy-refusal-unknown-magic", spell=action_name(self.name))

    @abstractmethod
    def why_unable(self, situation: Situation) -> Phrase | None:
        """What bars it, whatever its price and its target."""

    @abstractmethod
    def why_no_target(self, situation: Situation) -> Phrase | None:
        """None if it has one."""

    def warned(self, situation: Situation, details: Details) -> Details:
        """The details, with a warning if paying for it would make the mover faint."""
        energy = self.deed(situation.battle).energy
        if situation.me.energy - energy > situation.numbers.exhausted:
            return details
        return replace(details, warning=FAINT, confirm=faint_question(situation, energy))


def target_in(battle: PublicState, args: Args) -> Fighter:
    return battle.fighters[seat_of(args["target"])] if "target" in args else battle.mover


def faint_question(situation: Situation, cost: int) -> Phrase:
    return phrase("energy-confirm-faint", energy=situation.me.energy - cost, mark=situation.numbers.exhausted)
