"""The actions with which the winner of a clash spends its margin."""

from msgspec.structs import replace

from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit.actions import phrase_if
from engine.rulesets.stack import combat
from engine.rulesets.stack.actions.base import Act, Rule, place_param, why_rooted
from engine.rulesets.stack.arithmetic import price_of
from engine.rulesets.stack.content import UNARMED
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.names import multiplier
from engine.rulesets.stack.position import Spending


class Spend(Rule):
    name: Spending

    def carry_out(self, act: Act) -> None:
        combat.spend(act.state, act.context, self.name, price_of(act.state.melee, self.name))

    def effect(
        self, decision: Decision, why_not: Phrase | None, *params: Param, primary: bool = False
    ) -> Option:
        """The content sets an effect's price, and the rest of the margin is damage."""
        price, margin, loser = price_of(decision.position, self.name), decision.margin, decision.other
        hint = phrase(f"stack-effect-{self.name}", penalty=decision.position.terms.numbers.knockdown_penalty)
        if damage := decision.damage(price):
            key = "stack-hint-rest-kills" if damage >= decision.known.health(loser) else "stack-hint-rest"
            hint = phrase(key, effect=hint, name=loser.name, damage=damage)
        why_not = why_not or phrase_if(margin < price, "stack-refusal-margin", price=price, margin=margin)
        return self.option(*params, why_not=why_not, primary=primary, cost=price, hint=hint)


class Damage(Spend):
    def offer(self, decision: Decision) -> Option:
        margin, loser, weapon, damage = (
            decision.margin,
            decision.other,
            decision.me.wielded,
            decision.damage(),
        )
        name, armour, health = loser.name, loser.kit.armour, decision.known.health(loser)
        blow = phrase(
            "stack-blow", margin=margin, armour=armour, multiplier=multiplier(weapon), damage=damage
        )
        if margin <= armour:
            hint = phrase("stack-hint-stopped", armour=armour)
        elif damage >= health:
            hint = phrase("stack-hint-kill", name=name, working=blow)
        else:
            hint = phrase("stack-hint-damage", name=name, health=health, left=health - damage, working=blow)
        label = phrase("stack-damage", damage=damage)
        option = self.option(cost=margin, label=label, hint=hint, icon=weapon.icon)
        if damage:
            return option
        return replace(option, warning=phrase("stack-warning-wasted"), confirm=phrase("stack-confirm-wasted"))


class Carry(Spend):
    def offer(self, decision: Decision) -> Option:
        return self.option(hint=phrase("stack-hint-carry", margin=decision.margin, name=decision.other.name))


class Knockdown(Spend):
    def offer(self, decision: Decision) -> Option:
        why_not = phrase_if(decision.other.falling, "stack-refusal-already-down")
        return self.effect(decision, why_not, primary=True)


class Grapple(Spend):
    def offer(self, decision: Decision) -> Option:
        held = phrase_if(decision.other.held_by is not None, "stack-refusal-already-held")
        apart = phrase_if(decision.other.place != decision.me.place, "stack-refusal-apart")
        return self.effect(decision, held or apart, primary=True)


class Disarm(Spend):
    def offer(self, decision: Decision) -> Option:
        has_none = (
            decision.other.disarmed or decision.other.kit.weapon == UNARMED or decision.other.weapon.natural
        )
        return self.effect(decision, phrase_if(has_none, "stack-refusal-no-weapon"))


class Withdraw(Spend):
    def offer(self, decision: Decision) -> Option | None:
        now, me, loser, place = decision.round, decision.me, decision.other, place_param(decision)
        why_not = (
            phrase_if(now.attacks(me.seat, loser.seat), "stack-refusal-won-by-attack")
            or phrase_if(me.seat in now.moves, "stack-refusal-moving")
            or phrase_if(now.is_stopped(me.seat), "stack-refusal-hindered")
            or why_rooted(replace(me, held_by=None) if me.held_by == loser.seat else me)
        )
        return self.effect(decision, why_not, place) if place else None

    def carry_out(self, act: Act) -> None:
        act.state.melee.round.moves[act.seat] = int(act.args["place"])
        super().carry_out(act)
