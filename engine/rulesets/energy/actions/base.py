"""What Energy's actions have in common."""

from abc import abstractmethod
from typing import Any

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import actions
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rules.toolkit.fighters import seat_of
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import ICONS, action_name
from engine.rulesets.energy.perils import Peril
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import deed_of, knows
from engine.rulesets.energy.state import PublicState, State

Act = actions.Act[State]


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
        """Its option, with a question if paying for it would be the mover's undoing."""
        me, deed = decision.me, deed_of(decision.battle, self.name)
        if not why_not and (deed.tp == me.tp or me.energy - deed.energy <= decision.numbers.exhausted):
            perils = [self._peril(decision, unit) for unit in target.values()]
            if all(peril.confirm for peril in perils):
                fields |= perils[0]._asdict()
            elif any(peril.confirm for peril in perils):
                pairs = zip(target.choices or [], perils, strict=True)
                target = replace(target, choices=[_asking(decision, *pair) for pair in pairs])
        energy = {"energy": deed.energy} if deed.energy else {}
        return self.option(target, why_not=why_not, cost=deed.tp, also_costs=energy, **fields)

    def _peril(self, decision: Decision, unit: object) -> Peril:
        plan = Plan(decision.battle)
        self.foresee(plan, decision, {"target": unit})
        return plan.peril


def target_in(battle: PublicState, args: Args) -> Fighter:
    return battle.fighters[seat_of(args["target"])] if "target" in args else battle.mover


def _asking(decision: Decision, target: Any, peril: Peril) -> Choice:
    """`target` is a unit's id, bare or labelled."""
    is_bare = not isinstance(target, Choice)
    choice: Choice = Choice(target, decision.battle.fighters[seat_of(target)].name) if is_bare else target
    return replace(choice, confirm=peril.confirm or choice.confirm)
