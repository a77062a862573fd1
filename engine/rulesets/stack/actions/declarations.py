"""The actions that a character may declare, and the two ways to put a declaration off."""

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rules.toolkit.fighters import seat_of
from engine.rulesets.stack.actions.base import Act, Rule, place_param, why_rooted
from engine.rulesets.stack.arithmetic import odds_to_roll
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.declaring import declare
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.names import place_name, signed
from engine.rulesets.stack.plan import Plan
from engine.rulesets.stack.position import DEFENCES, Declaration, Deed, Position


class Declare(Rule):
    name: Deed

    def declaration(self, position: Position, args: Args) -> Declaration:
        has_stance = self.name in ("attack", *DEFENCES)
        return Declaration(
            self.name,
            stance=args.get("stance", position.terms.numbers.stance) if has_stance else 0,
            target=seat_of(args["target"]) if "target" in args else None,
            place=int(args["place"]) if "place" in args else None,
        )

    def carry_out(self, act: Act) -> None:
        declare(act.state, act.context, self.declaration(act.state.melee, act.args))

    def stance_param(self, decision: Decision) -> Param:
        least = decision.position.terms.numbers.stance
        most = least + decision.me.skill(self.name)
        return params.number("stance", "stack-param-stance", least, most, optional=True, default=least)


class Attack(Declare):
    def offer(self, decision: Decision) -> Option:
        me, likeliest = decision.me, decision.likeliest_target
        targets = [_as_target(decision, enemy) for enemy in decision.in_reach]
        too_far = "stack-refusal-rooted-reach" if me.rooted else "stack-refusal-out-of-reach"
        return self.option(
            params.unit("target", "stack-param-target", targets),
            self.stance_param(decision),
            why_not=phrase_if(not targets, too_far),
            primary=True,
            icon=me.wielded.icon,
            odds=decision.odds("attack", likeliest) if likeliest else None,
        )

    def why_not_with(self, decision: Decision, args: Args) -> Phrase | None:
        me = decision.me
        too_far = [enemy.id for enemy in decision.position.enemies_of(me) if enemy not in decision.in_reach]
        reach = "here" if me.rooted else "beside"
        return phrase_if(args.get("target") in too_far, "stack-refusal-too-far", reach=reach)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        odds = decision.odds("attack", decision.position.fighters[seat_of(args["target"])])
        stance = self.declaration(decision.position, args).stance
        plan.show(odds=odds, effect=phrase("stack-preview-attack", stance=stance))


def _as_target(decision: Decision, enemy: Fighter) -> Choice:
    mine, theirs = decision.matchup("attack", enemy)
    key = "stack-hint-target" if enemy.seat in decision.round.declared else "stack-hint-target-undeclared"
    hint = phrase(key, mine=signed(mine), theirs=signed(theirs))
    return Choice(enemy.id, enemy.name, hint, odds=decision.odds("attack", enemy))


class Defend(Declare):
    def offer(self, decision: Decision) -> Option:
        is_opposed, may_defend = decision.is_opposed, decision.round.may_defend
        hinders = is_opposed and decision.question.kind == "interrupt"
        skill = decision.me.skill(self.name)
        return self.option(
            self.stance_param(decision),
            why_not=phrase_if(not may_defend, "stack-refusal-lull"),
            primary=self.name == decision.me.better_defence,
            hint=phrase("stack-hint-hinder" if hinders else "stack-hint-defend", skill=skill),
            odds=decision.odds(self.name, decision.other) if is_opposed and may_defend else None,
        )

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        stance = self.declaration(decision.position, args).stance
        plan.show(odds=self.offer(decision).odds, effect=phrase("stack-preview-defend", stance=stance))


class Wait(Rule):
    def offer(self, decision: Decision) -> Option | None:
        kind = decision.question.kind
        is_last = kind == "last" or decision.round.closing or len(decision.position.undeclared) == 1
        attacked = phrase_if(kind == "answer", "stack-refusal-attacked")
        why_not = attacked or phrase_if(is_last, "stack-refusal-nobody-to-hear")
        return None if kind == "interrupt" else self.option(why_not=why_not, primary=True)

    def carry_out(self, act: Act) -> None:
        act.state.melee.round.waiters.append(act.seat)
        act.context.announce(phrase("stack-log-wait", name=act.state.melee.fighters[act.seat].name))


class LetPass(Rule):
    def offer(self, decision: Decision) -> Option | None:
        return self.option() if decision.question.kind == "interrupt" else None

    def carry_out(self, act: Act) -> None:
        act.state.melee.round.hearings.pop(0)
        act.context.announce(phrase("stack-log-let-pass", name=act.state.melee.fighters[act.seat].name))


class Move(Declare):
    def offer(self, decision: Decision) -> Option | None:
        place, why_not = place_param(decision), why_rooted(decision.me)
        return self.option(place, why_not=why_not, primary=not decision.in_reach) if place else None


class PickUp(Declare):
    def offer(self, decision: Decision) -> Option | None:
        return self.option() if decision.me.disarmed else None


class Stand(Declare):
    """For one who can neither attack nor defend."""

    def offer(self, decision: Decision) -> Option | None:
        return None if decision.round.may_defend or decision.in_reach else self.option()


class Distract(Declare):
    def offer(self, decision: Decision) -> Option:
        needed = decision.position.terms.numbers.distract - decision.me.kit.wits
        hint = phrase("stack-hint-distract", roll=needed)
        if decision.me.has_distracted:
            return self.option(why_not=phrase("stack-refusal-distracted"), hint=hint)
        return self.option(hint=hint, odds=odds_to_roll(needed))


class Flee(Declare):
    def offer(self, decision: Decision) -> Option:
        terms, me = decision.position.terms, decision.me
        way_out = place_name(terms, terms.stage.exit)
        elsewhere = phrase_if(me.place != terms.stage.exit, "stack-refusal-no-exit", place=way_out)
        confirm, warning = phrase("stack-confirm-flee"), phrase("stack-warning-flee")
        return self.option(why_not=why_rooted(me) or elsewhere, confirm=confirm, warning=warning)
