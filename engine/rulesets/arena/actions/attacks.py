"""The two shots and the knife."""

from abc import abstractmethod

from engine.protocol.events import Seat
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.base import ArenaAction, Args, if_unarmed, if_unloaded
from engine.rulesets.arena.actions.situation import Situation
from engine.rulesets.arena.combat import attack
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.fighter import seat_of, unit_id
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import State

_SHOT_READS = ("truce", "armed", "loaded", "enemy_located", "in_line", "damage")


class _Attack(ArenaAction):
    name: Attack

    @abstractmethod
    def roll(self, situation: Situation) -> int:
        """The lowest total of two dice that hits."""

    def targets(self, situation: Situation) -> tuple[Seat, ...]:
        return situation.in_line

    def params(self, situation: Situation) -> list[Param]:
        choices = [unit_id(seat) for seat in self.targets(situation)]
        return [Param(name="target", kind="unit", label=phrase("arena-param-target"), choices=choices)]

    def why_not(self, situation: Situation) -> Phrase | None:
        is_knife = self.name == "knife"
        if situation.truce:
            return phrase("arena-refusal-truce")
        if reason := if_unarmed(situation) if is_knife else if_unloaded(situation):
            return reason
        if not situation.enemy_located:
            return phrase("arena-refusal-no-target")
        if not self.targets(situation):
            return phrase("arena-refusal-not-adjacent" if is_knife else "arena-refusal-no-line")
        return None

    def hint(self, situation: Situation) -> Phrase:
        return phrase("arena-hint-attack", roll=self.roll(situation), damage=situation.damage)

    def odds(self, situation: Situation) -> float:
        return round(ODDS[self.roll(situation)], 3)

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        attack(state, context, self.name, state.mover, state.fighters[seat_of(args["target"])])

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.attack_towards(plan.known.located[seat_of(args["target"])], self.name)


class AimedShot(_Attack):
    name = "aimed_shot"
    reads = (*_SHOT_READS, "aimed_shot_roll", "headshot_damage")
    rank = 3

    def roll(self, situation: Situation) -> int:
        return situation.aimed_shot_roll

    def hint(self, situation: Situation) -> Phrase:
        hint = super().hint(situation)
        if situation.headshot_damage is None:
            return hint
        return phrase("arena-hint-attack-head", **hint.args, headshot=situation.headshot_damage)


class SnapShot(_Attack):
    name = "snap_shot"
    reads = (*_SHOT_READS, "snap_shot_roll")
    rank = 4

    def roll(self, situation: Situation) -> int:
        return situation.snap_shot_roll


class Knife(_Attack):
    name = "knife"
    reads = ("truce", "armed", "enemy_located", "adjacent", "knife", "knife_roll")
    rank = 2

    def roll(self, situation: Situation) -> int:
        return situation.knife_roll

    def targets(self, situation: Situation) -> tuple[Seat, ...]:
        return situation.adjacent

    def hint(self, situation: Situation) -> Phrase:
        return phrase("arena-hint-attack", roll=situation.knife_roll, damage=situation.knife)
