"""What the target of an attack may answer, and the standing answer that spares them the question."""

from engine.protocol.events import Sum
from engine.protocol.prompt import Option
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Args
from engine.rules.toolkit.standing import StandingAnswer
from engine.rulesets.energy.actions.base import Act, Rule
from engine.rulesets.energy.combat import land_attack
from engine.rulesets.energy.content import numbers
from engine.rulesets.energy.content.numbers import DODGE_DIE
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.dodging import harm_range, why_cannot_dodge, would_tire
from engine.rulesets.energy.names import span
from engine.rulesets.energy.perils import Peril, peril_of_dodging, peril_of_hit
from engine.rulesets.energy.plan import Plan


class Dodge(Rule):
    name: numbers.Dodge

    def offer(self, decision: Decision) -> Option:
        me, price = decision.me, decision.numbers.dodges[self.name]
        tires = would_tire(decision.battle, me, self.name) and me.energy > decision.numbers.tired
        why_not = why_cannot_dodge(decision.battle, me, self.name)
        peril = Peril() if why_not else peril_of_dodging(decision.battle, self.name)
        return self.option(
            why_not=why_not,
            primary=True,
            cost=price.tp,
            also_costs={"energy": price.energy},
            hint=phrase("energy-hint-dodge-tiring" if tires else "energy-hint-dodge", needs=price.needs),
            odds=price.odds,
            **peril._asdict(),
        )

    def carry_out(self, act: Act) -> None:
        price, die = act.state.numbers.dodges[self.name], act.context.die(DODGE_DIE)
        act.state.asked.pay(price)
        label = phrase("energy-sum-dodge", dodge=self.name, needs=price.needs)
        roll = Sum(label=label, dice=[die], total=die.value, wins=die.value >= price.needs)
        land_attack(act.state, act.context, roll)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        option = self.offer(decision)
        plan.show(odds=option.odds, effect=option.hint)
        plan.battle.asked.pay(decision.numbers.dodges[self.name])


class TakeHit(Rule):
    def offer(self, decision: Decision) -> Option:
        battle, threat = decision.battle, decision.battle.threat
        assert threat
        hint = phrase("energy-hint-take-hit", amount=span(*harm_range(battle, threat)))
        return self.option(hint=hint, **peril_of_hit(battle, threat)._asdict())

    def carry_out(self, act: Act) -> None:
        land_attack(act.state, act.context, dodge=None)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        option = self.offer(decision)
        plan.show(effect=option.hint, warning=option.warning)


class WhenAttacked(StandingAnswer):
    def carry_out(self, act: Act) -> None:
        """It is the only one, so the state keeps the bare answer."""
        act.state.habits[act.seat] = act.args["answer"]
        act.state.absent = [seat for seat in act.state.absent if seat != act.seat]
