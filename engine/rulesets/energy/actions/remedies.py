"""Medicines, herbs, and the magic that restores health or energy."""

from engine.protocol.events import Sum
from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.energy.actions.base import Act, Targeted, target_in
from engine.rulesets.energy.combat import roll_amount
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import heal, refresh
from engine.rulesets.energy.names import action_name, span
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import deed_of, remedy_of
from engine.rulesets.energy.state import PublicState


class Remedy(Targeted):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.heals = name != "energy_magic"

    def lack(self, battle: PublicState, patient: Fighter) -> int:
        return (
            battle.health_of(patient) - patient.hp if self.heals else battle.numbers.energy - patient.energy
        )

    def patients(self, decision: Decision) -> list[Fighter]:
        """The mover comes first."""
        me = decision.me
        patients = [
            fighter
            for fighter in (decision.in_line if self.name in SPELLS else decision.at_hand)
            if fighter.side == me.side and not fighter.fate and self.lack(decision.battle, fighter) > 0
        ]
        return sorted(patients, key=lambda patient: patient is not me)

    def why_unable(self, decision: Decision) -> Phrase | None:
        me, remedy = decision.me, remedy_of(self.name)
        return (
            phrase_if(self.name == "medicine" and not me.medicines, "energy-refusal-no-medicine")
            or phrase_if(
                self.name == "herb" and me.cell not in decision.battle.herbs, "energy-refusal-no-herb"
            )
            or phrase_if(remedy in me.recovered, "energy-refusal-once-a-turn", remedy=remedy)
        )

    def why_no_target(self, decision: Decision) -> Phrase | None:
        key = "energy-refusal-all-well" if self.heals else "energy-refusal-all-fresh"
        return phrase_if(not self.patients(decision), key)

    def offer(self, decision: Decision) -> Option:
        why_not, deed = self.why_not(decision), deed_of(decision.battle, self.name)
        ids = [] if why_not else [patient.id for patient in self.patients(decision)]
        me = decision.me.id if decision.me.id in ids else None
        target = params.unit("target", "energy-param-patient", ids, optional=bool(me or why_not), default=me)
        hint = phrase(f"energy-hint-remedy-{self.name}", amount=span(deed.least, deed.most))
        return self.priced(decision, target, why_not, primary=True, hint=hint)

    def carry_out(self, act: Act) -> None:
        state, me, patient = act.state, act.state.mover, target_in(act.state, act.args)
        self._use_up(state)
        amount, dice, terms = roll_amount(act.context, deed_of(state, self.name))
        gain = min(amount, self.lack(state, patient))
        effect = phrase("energy-gain-hp" if self.heals else "energy-gain-energy", amount=gain)
        key = "energy-log-remedy" if patient is me else "energy-log-remedy-for"
        text = phrase(key, name=me.name, patient=patient.name, remedy=action_name(self.name), effect=effect)
        sums = [Sum(label=phrase("energy-sum-gain"), dice=dice, terms=terms, total=amount)] if dice else []
        act.context.announce(text, sums=sums)
        restore = heal if self.heals else refresh
        restore(state, act.context, patient, gain)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        """It counts on the least, and wakes nobody."""
        battle, patient = plan.battle, target_in(plan.battle, args)
        self._use_up(battle)
        gain = min(deed_of(battle, self.name).least, self.lack(battle, patient))
        if self.heals:
            patient.hp += gain
        else:
            patient.energy += gain

    def _use_up(self, battle: PublicState) -> None:
        me = battle.mover
        me.pay(deed_of(battle, self.name))
        me.recovered += (remedy_of(self.name),)
        if self.name == "medicine":
            me.medicines -= 1
        elif self.name == "herb":
            battle.herbs.remove(me.cell)
