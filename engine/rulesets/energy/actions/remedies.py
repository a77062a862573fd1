"""Medicines, herbs, and the magic that restores health or energy."""

from engine.protocol.events import Line, Sum
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.actions.base import Args, Details, Targeted, target_in
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.combat import roll_amount
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import heal, refresh
from engine.rulesets.energy.names import action_name, span
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import remedy_of
from engine.rulesets.energy.state import PublicState, State

_PATIENT = phrase("energy-param-patient")


class Healing(Targeted):
    gain_key = "energy-gain-hp"
    needless_key = "energy-refusal-all-well"

    def lack(self, battle: PublicState, patient: Fighter) -> int:
        return battle.numbers.health - patient.hp

    def patients(self, situation: Situation) -> list[Fighter]:
        """The mover comes first."""
        me = situation.me
        patients = [
            fighter
            for fighter in (situation.in_line if self.name in SPELLS else situation.at_hand)
            if fighter.side == me.side and not fighter.fate and self.lack(situation.battle, fighter) > 0
        ]
        return sorted(patients, key=lambda patient: patient is not me)

    def params(self, situation: Situation, is_open: bool) -> tuple[Param, ...]:
        if not is_open:
            return (Param(name="target", kind="unit", label=_PATIENT, choices=(), optional=True),)
        choices = tuple(patient.id for patient in self.patients(situation))
        myself = situation.me.id if situation.me.id in choices else None
        return (
            Param(
                name="target",
                kind="unit",
                label=_PATIENT,
                choices=choices,
                optional=bool(myself),
                default=myself,
            ),
        )

    def why_unable(self, situation: Situation) -> Phrase | None:
        remedy = remedy_of(self.name)
        return (
            phrase("energy-refusal-once-a-turn", remedy=remedy) if remedy in situation.me.recovered else None
        )

    def why_no_target(self, situation: Situation) -> Phrase | None:
        return None if self.patients(situation) else phrase(self.needless_key)

    def details(self, situation: Situation, is_open: bool) -> Details:
        deed = self.deed(situation.battle)
        details = Details(phrase(f"energy-hint-remedy-{self.name}", amount=span(deed.least, deed.most)))
        return self.warned(situation, details) if is_open else details

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        me, patient = state.mover, target_in(state, args)
        self.use_up(state)
        amount, dice, terms = roll_amount(context, self.deed(state))
        gain = min(amount, self.lack(state, patient))
        effect = phrase(self.gain_key, amount=gain)
        key = "energy-log-remedy" if patient is me else "energy-log-remedy-for"
        text = phrase(key, name=me.name, patient=patient.name, remedy=action_name(self.name), effect=effect)
        sums = [Sum(label=phrase("energy-sum-gain"), dice=dice, terms=terms, total=amount)] if dice else []
        context.tell(context.everyone, Line(text=text, sums=sums))
        self.restore(state, context, patient, gain)

    def foresee(self, plan: Plan, args: Args) -> int:
        battle, deed = plan.battle, self.deed(plan.battle)
        patient = target_in(battle, args)
        self.use_up(battle)
        self.add(patient, min(deed.least, self.lack(battle, patient)))
        return deed.tp

    def use_up(self, battle: PublicState) -> None:
        self.cost(battle).take_from(battle.mover)
        battle.mover.recovered += (remedy_of(self.name),)

    def restore(self, state: State, context: ActionContext, patient: Fighter, gain: int) -> None:
        heal(state, context, patient, gain)

    def add(self, patient: Fighter, gain: int) -> None:
        """Like `restore`, for a plan, in which nobody wakes."""
        patient.hp += gain


class Medicine(Healing):
    def why_unable(self, situation: Situation) -> Phrase | None:
        return (
            super().why_unable(situation) if situation.me.medicines else phrase("energy-refusal-no-medicine")
        )

    def use_up(self, battle: PublicState) -> None:
        super().use_up(battle)
        battle.mover.medicines -= 1


class Herb(Healing):
    def why_unable(self, situation: Situation) -> Phrase | None:
        is_here = situation.me.cell in situation.battle.herbs
        return super().why_unable(situation) if is_here else phrase("energy-refusal-no-herb")

    def use_up(self, battle: PublicState) -> None:
        super().use_up(battle)
        battle.herbs.remove(battle.mover.cell)


class EnergyMagic(Healing):
    gain_key = "energy-gain-energy"
    needless_key = "energy-refusal-all-fresh"

    def lack(self, battle: PublicState, patient: Fighter) -> int:
        return battle.numbers.energy - patient.energy

    def restore(self, state: State, context: ActionContext, patient: Fighter, gain: int) -> None:
        refresh(state, context, patient, gain)

    def add(self, patient: Fighter, gain: int) -> None:
        patient.energy += gain
