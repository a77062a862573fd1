"""The two shots and the knife."""

from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rules.toolkit.fighters import seat_of, unit_id
from engine.rulesets.arena.actions.base import Act, Rule, if_unarmed, if_unloaded
from engine.rulesets.arena.combat import attack
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.plan import Plan

_SHOT_READS = ("truce", "armed", "loaded", "enemy_located", "in_line", "damage")


class _Attack(Rule):
    name: Attack

    def attack_option(self, decision: Decision, roll: int, hint: Phrase) -> Option:
        """`roll` is the lowest total of two dice that hits."""
        is_knife = self.name == "knife"
        targets = decision.adjacent if is_knife else decision.in_line
        why_not = (
            phrase_if(decision.truce, "arena-refusal-truce")
            or (if_unarmed(decision) if is_knife else if_unloaded(decision))
            or phrase_if(not decision.enemy_located, "arena-refusal-no-target")
            or phrase_if(not targets, "arena-refusal-not-adjacent" if is_knife else "arena-refusal-no-line")
        )
        target = params.unit("target", "arena-param-target", map(unit_id, targets))
        return self.option(target, why_not=why_not, primary=True, hint=hint, odds=round(ODDS[roll], 3))

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state = act.state
        attack(state, act.context, self.name, state.mover, state.fighters[seat_of(act.args["target"])])

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.me.attack_towards(plan.known.located[seat_of(args["target"])], self.name)


class AimedShot(_Attack):
    reads = (*_SHOT_READS, "aimed_shot_roll", "headshot_damage")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-attack", roll=decision.aimed_shot_roll, damage=decision.damage)
        if decision.headshot_damage:
            hint = phrase("arena-hint-attack-head", **hint.args, headshot=decision.headshot_damage)
        return self.attack_option(decision, decision.aimed_shot_roll, hint)


class SnapShot(_Attack):
    reads = (*_SHOT_READS, "snap_shot_roll")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-attack", roll=decision.snap_shot_roll, damage=decision.damage)
        return self.attack_option(decision, decision.snap_shot_roll, hint)


class Knife(_Attack):
    reads = ("truce", "armed", "enemy_located", "adjacent", "knife", "knife_roll")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-attack", roll=decision.knife_roll, damage=decision.knife)
        return self.attack_option(decision, decision.knife_roll, hint)
