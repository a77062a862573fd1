"""Blows and bolts. Each is paid for at once, and lands when its target has answered."""

from typing import cast

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Param
from engine.protocol.scene import Ray
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.actions.base import Args, Details, Targeted, target_in
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.content import numbers
from engine.rulesets.energy.content.numbers import BLOWS
from engine.rulesets.energy.dodging import harm_range, odds_to_hit
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import span
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import is_tired
from engine.rulesets.energy.state import PublicState, State, Threat

_TARGET = phrase("energy-param-target")


class Attack(Targeted):
    def targets(self, situation: Situation) -> tuple[Choice, ...]:
        return situation.enemies_at_hand if self.name in BLOWS else situation.enemies_in_line

    def params(self, situation: Situation, is_open: bool) -> tuple[Param, ...]:
        choices = self.targets(situation) if is_open else ()
        return (Param(name="target", kind="unit", label=_TARGET, choices=choices),)

    def why_unable(self, situation: Situation) -> Phrase | None:
        if is_tired(situation.battle, situation.me):
            return phrase("energy-refusal-tired", tired=situation.numbers.tired)
        return None

    def why_no_target(self, situation: Situation) -> Phrase | None:
        if self.targets(situation):
            return None
        for fighter in situation.battle.fighters:
            if fighter.side != situation.me.side and fighter.on_field:
                return phrase(
                    "energy-refusal-not-adjacent" if self.name in BLOWS else "energy-refusal-no-line"
                )
        return phrase("energy-refusal-no-enemy")

    def details(self, situation: Situation, is_open: bool) -> Details:
        deed = self.deed(situation.battle)
        key = "energy-hint-blow" if self.name in BLOWS else "energy-hint-bolt"
        hint = phrase(key, amount=span(deed.least, deed.most))
        if not is_open:
            return Details(hint)
        return self.warned(situation, Details(hint, odds=self.targets(situation)[0].odds))

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        target = target_in(state, args)
        state.threat = self._launch(state, target)
        state.attacks_made += 1
        target.engaged = True

    def foresee(self, plan: Plan, args: Args) -> int:
        battle = plan.battle
        target = target_in(battle, args)
        least, most = harm_range(battle, self._launch(battle, target))
        plan.least += least
        plan.most += most
        battle.ruled_damage = None
        if plan.odds is None:
            plan.odds = odds_to_hit(battle, target)
        if self.name not in BLOWS:
            plan.rays = [Ray(origin=battle.mover.cell, to=target.cell)]
        return self.cost(battle).tp

    def _launch(self, battle: PublicState, target: Fighter) -> Threat:
        self.cost(battle).take_from(battle.mover)
        battle.mover.engaged = True
        return Threat(attack=cast(numbers.Attack, self.name), target=target.seat)


class WeaponAttack(Attack):
    def why_unknown(self) -> Phrase:
        return phrase("energy-refusal-no-weapon")

    def details(self, situation: Situation, is_open: bool) -> Details:
        weapon = situation.me.kit.weapon
        return replace(super().details(situation, is_open), icon=weapon.icon if weapon else None)
