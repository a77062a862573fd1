"""What Energy's actions have in common."""

from abc import abstractmethod
from typing import Any

from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import actions
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rules.toolkit.fighters import seat_of
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import ICONS, action_name
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import deed_of, knows
from engine.rulesets.energy.state import PublicState, State

Act = actions.Act[State]
FAINT = phrase("energy-warning-faint")


class Rule(actions.Rule[State, Decision, Plan]):
    ruleset = "energy"

    def __init__(self, name: str, primary: bool = False) -> None:
        super().__init__(name, ICONS[name], primary)

    def offered(self, decision: Decision) -> Option | None:
        return self.offer(decision) if knows(decision.me, self.name) else None


class Targeted(Rule):
    """An attack or a remedy: it has a target, and its price and amount are among the battle's numbers."""

    @abstractmethod
    def why_unable(self, decision: Decision) -> Phrase | None:
        """What bars it, whatever its price and its target."""

    @abstractmethod
    def why_no_target(self, decision: Decision) -> Phrase | None: ...

    def why_not(self, decision: Decision) -> Phrase | None:
        me, deed = decision.me, deed_of(decision.battle, self.name)
        return (
            self.why_unlisted(decision)
            or self.why_unable(decision)
            or phrase_if(deed.tp > me.tp, "energy-refusal-no-tp", cost=deed.tp, tp=me.tp)
            or phrase_if(
                deed.energy > me.energy, "energy-refusal-no-energy", cost=deed.energy, energy=me.energy
            )
            or self.why_no_target(decision)
        )

    def why_unlisted(self, decision: Decision) -> Phrase | None:
        if knows(decision.me, self.name):
            return None
        unarmed = phrase_if(self.name == "weapon_attack", "energy-refusal-no-weapon")
        return unarmed or phrase("energy-refusal-unknown-magic", spell=action_name(self.name))

    def priced(self, decision: Decision, target: Param, why_not: Phrase | None, **fields: Any) -> Option:
        """Its option, with a warning if paying for it would make the mover faint."""
        deed = deed_of(decision.battle, self.name)
        if not why_not and decision.me.energy - deed.energy <= decision.numbers.exhausted:
            fields |= {"warning": FAINT, "confirm": faint_question(decision, deed.energy)}
        energy = {"energy": deed.energy} if deed.energy else {}
        return self.option(target, why_not=why_not, cost=deed.tp, also_costs=energy, **fields)


def target_in(battle: PublicState, args: Args) -> Fighter:
    return battle.fighters[seat_of(args["target"])] if "target" in args else battle.mover


def faint_question(decision: Decision, cost: int) -> Phrase:
    return phrase("energy-confirm-faint", energy=decision.me.energy - cost, mark=decision.numbers.exhausted)
