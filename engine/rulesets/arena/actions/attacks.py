"""The two shots, a burst and the knife."""

from typing import cast

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena.actions.base import Act, GearRule, Rule, if_unarmed, if_unloaded
from engine.rulesets.arena.combat import attack, fire_burst
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.perils import is_thwarted
from engine.rulesets.arena.plan import Plan

_SHOT_READS = ("truce", "armed", "loaded", "enemy_located", "in_line", "in_range", "range", "damage")


class _Attack(Rule):
    def attack_option(self, decision: Decision, roll: int, hint: Phrase, shots: int = 1) -> Option:
        """`roll` is the lowest total of two dice that hits. The odds are those of at least one hit."""
        is_knife = self.name == "knife"
        targets = decision.adjacent if is_knife else decision.in_range
        why_not = (
            phrase_if(decision.truce, "arena-refusal-truce")
            or (if_unarmed(decision) if is_knife else if_unloaded(decision))
            or phrase_if(not decision.enemy_located, "arena-refusal-no-target")
            or phrase_if(is_knife and not targets, "arena-refusal-not-adjacent")
        )
        if not (why_not or targets):
            too_far = phrase_if(decision.in_line, "arena-refusal-out-of-range", range=decision.range or 0)
            why_not = too_far or phrase("arena-refusal-no-line")
        target = params.unit("target", "arena-param-target", targets)
        odds = round(1 - (1 - ODDS[roll]) ** shots, 3)
        return self.option(target, why_not=why_not, primary=True, hint=hint, odds=odds)

    def carry_out(self, act: Act) -> None:
        state, target = act.state, act.state.fighter(act.args["target"])
        if not (state.features.shut and is_thwarted(state, act.context, target.cell)):
            super().carry_out(act)
            self.strike(act, target)

    def strike(self, act: Act, target: Fighter) -> None:
        attack(act.state, act.context, cast(Attack, self.name), act.state.mover, target)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.me.attack_towards(
            plan.known.located[plan.known.seat_of(args["target"])], cast(Attack, self.name)
        )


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


class Burst(_Attack, GearRule):
    reads = (*_SHOT_READS, "snap_shot_roll", "burst")

    def is_listed(self, known: Knowledge) -> bool:
        return known.me.held.burst is not None

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-burst")

    def offer(self, decision: Decision) -> Option:
        roll, shots = decision.snap_shot_roll, decision.burst
        hint = phrase("arena-hint-burst", shots=shots, roll=roll, damage=decision.damage)
        return self.attack_option(decision, roll, hint, shots or 1)

    def strike(self, act: Act, target: Fighter) -> None:
        fire_burst(act.state, act.context, act.state.mover, target)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        for _ in range(decision.burst):
            plan.me.attack_towards(plan.known.located[plan.known.seat_of(args["target"])], "snap_shot")


class Knife(_Attack):
    reads = ("truce", "armed", "enemy_located", "adjacent", "knife", "knife_roll")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-attack", roll=decision.knife_roll, damage=decision.knife)
        option = self.attack_option(decision, decision.knife_roll, hint)
        return (
            option if decision.kind.startswith("turn") else replace(option, label=phrase("arena-action-maul"))
        )
