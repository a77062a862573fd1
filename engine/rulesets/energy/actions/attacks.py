"""Blows and bolts. Each is paid for at once, and lands when its target has answered."""

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option
from engine.protocol.scene import Ray
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rules.toolkit.fighters import seat_of
from engine.rulesets.energy.actions.base import Act, Targeted, target_in
from engine.rulesets.energy.content import numbers
from engine.rulesets.energy.content.numbers import BLOWS
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.dodging import harm_range, odds_to_hit
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import span
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import is_tired
from engine.rulesets.energy.state import PublicState, Threat


class Attack(Targeted):
    name: numbers.Attack

    def targets(self, decision: Decision) -> list[Choice]:
        return decision.enemies_at_hand if self.name in BLOWS else decision.enemies_in_line

    def why_unable(self, decision: Decision) -> Phrase | None:
        tired = is_tired(decision.battle, decision.me)
        return phrase_if(tired, "energy-refusal-tired", tired=decision.numbers.tired)

    def why_no_target(self, decision: Decision) -> Phrase | None:
        if self.targets(decision):
            return None
        if not any(other.side != decision.me.side and other.on_field for other in decision.battle.fighters):
            return phrase("energy-refusal-no-enemy")
        return phrase("energy-refusal-not-adjacent" if self.name in BLOWS else "energy-refusal-no-line")

    def offer(self, decision: Decision) -> Option:
        why_not, weapon = self.why_not(decision), decision.me.kit.weapon
        deed = decision.numbers.attacks[self.name]
        targets = [] if why_not else [self._aimed(decision, enemy) for enemy in self.targets(decision)]
        key = "energy-hint-blow" if self.name in BLOWS else "energy-hint-bolt"
        return self.priced(
            decision,
            params.unit("target", "energy-param-target", targets),
            why_not,
            primary=self.name != "ordinary_attack",
            hint=phrase(key, amount=span(deed.least, deed.most)),
            odds=targets[0].odds if targets else None,
            damage=targets[0].damage if targets else span(deed.least, deed.most),
            icon=weapon.icon if weapon and self.name == "weapon_attack" else self.icon,
        )

    def _aimed(self, decision: Decision, enemy: Choice) -> Choice:
        least, most = harm_range(decision.battle, Threat(attack=self.name, target=seat_of(enemy.value)))
        wasted = phrase_if(not most, "energy-confirm-harmless", name=enemy.label)
        return replace(enemy, damage=span(least, most), confirm=wasted)

    def carry_out(self, act: Act) -> None:
        target = target_in(act.state, act.args)
        act.state.threat = self._launch(act.state, target)
        act.state.attacks_made += 1
        target.engaged = True

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        battle, target = plan.battle, target_in(plan.battle, args)
        least, most = harm_range(battle, self._launch(battle, target))
        plan.least += least
        plan.most += most
        battle.ruled_damage = None
        is_sure_to_fall = odds_to_hit(battle, target) == 1 and target.hp - least <= battle.critical
        plan.has_won |= is_sure_to_fall and not battle.scene and battle.foes_of(battle.mover) == [target]
        if plan.shown.odds is None:
            plan.show(odds=odds_to_hit(battle, target))
        if self.name not in BLOWS:
            plan.show(rays=[Ray(origin=battle.mover.cell, to=target.cell)])

    def _launch(self, battle: PublicState, target: Fighter) -> Threat:
        battle.mover.pay(battle.numbers.attacks[self.name])
        battle.mover.engaged = True
        return Threat(attack=self.name, target=target.seat)
