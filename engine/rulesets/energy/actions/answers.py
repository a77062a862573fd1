"""What the target of an attack may answer, and the standing answer that spares them the question."""

from functools import cache
from typing import get_args

from engine.protocol.events import Seat, Sum
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.actions.base import Args, Cost, Details, EnergyAction
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.combat import land_attack
from engine.rulesets.energy.content import numbers
from engine.rulesets.energy.content.numbers import DODGE_DIE
from engine.rulesets.energy.dodging import could_fell, harm_range, why_cannot_dodge, would_tire
from engine.rulesets.energy.names import ICONS, action_label, span
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.state import Habit, PublicState, State

STANDING_ANSWER = "standing_answer"


class Dodge(EnergyAction):
    name: numbers.Dodge

    def cost(self, battle: PublicState) -> Cost:
        price = battle.numbers.dodges[self.name]
        return Cost(price.tp, price.energy)

    def why_not(self, situation: Situation) -> Phrase | None:
        return why_cannot_dodge(situation.battle, situation.me, self.name)

    def details(self, situation: Situation, is_open: bool) -> Details:
        me, price = situation.me, situation.numbers.dodges[self.name]
        tires = would_tire(situation.battle, me, self.name) and me.energy > situation.numbers.tired
        key = "energy-hint-dodge-tiring" if tires else "energy-hint-dodge"
        return Details(phrase(key, needs=price.needs), odds=price.odds)

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        self.cost(state).take_from(state.asked)
        needs, die = state.numbers.dodges[self.name].needs, context.die(DODGE_DIE)
        label = phrase("energy-sum-dodge", dodge=self.name, needs=needs)
        land_attack(state, context, Sum(label=label, dice=[die], total=die.value, wins=die.value >= needs))

    def foresee(self, plan: Plan, args: Args) -> int:
        cost = self.cost(plan.battle)
        cost.take_from(plan.battle.asked)
        return cost.tp


class TakeHit(EnergyAction):
    def details(self, situation: Situation, is_open: bool) -> Details:
        battle, threat = situation.battle, situation.battle.threat
        assert threat
        return Details(
            hint=phrase("energy-hint-take-hit", amount=span(*harm_range(battle, threat))),
            warning=phrase("energy-warning-may-faint") if could_fell(battle, threat) else None,
        )

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        land_attack(state, context, dodge=None)

    def foresee(self, plan: Plan, args: Args) -> int:
        return 0


def set_standing_answer(state: State, seat: Seat, args: Args) -> None:
    state.habits[seat] = args["answer"]
    state.absent = [absent for absent in state.absent if absent != seat]


@cache
def standing_answer(present: Habit, knows_magic: bool) -> Option:
    choices = [
        Choice(value=habit, label=phrase(f"energy-habit-{habit}"), hint=phrase(f"energy-habit-{habit}-hint"))
        for habit in get_args(Habit)
        if knows_magic or habit != "magic_dodge"
    ]
    answer = Param(
        name="answer", kind="choice", label=phrase("energy-param-answer"), choices=choices, default=present
    )
    return Option(
        action=STANDING_ANSWER,
        label=action_label(STANDING_ANSWER),
        icon=ICONS["dodge"],
        hint=phrase("energy-hint-standing-answer"),
        params=[answer],
    )
