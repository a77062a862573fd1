"""All that goes into one decision, each part worked out when it is first needed."""

from functools import cached_property

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.computer import RandomSource
from engine.rulesets.arena.computer.attack_plans import Arsenal, AttackPlan
from engine.rulesets.arena.computer.danger import HARM_PER_AP, Danger
from engine.rulesets.arena.computer.difficulty import Difficulty
from engine.rulesets.arena.computer.enemy_estimate import EnemyEstimate
from engine.rulesets.arena.computer.walks import Walk, walks_of
from engine.rulesets.arena.knowledge import Knowledge

_USUAL_ARMOUR = 25
_LEAST_HEALTH = 30
"""An enemy who should have fallen by now had more armour than most."""
_HEALTH_STEP = 10
_AMBUSHES = 0.3
"""How often a lane that may hide an ambush does."""


class Assessment:
    def __init__(self, known: Knowledge, difficulty: Difficulty, rng: RandomSource) -> None:
        self.known, self.difficulty, self.rng = known, difficulty, rng
        self.me, self.field, self.costs = known.me, known.field, known.terms.numbers.costs
        self.in_truce = known.terms.is_truce(known.round)

    @cached_property
    def estimate(self) -> EnemyEstimate:
        return EnemyEstimate(self.known, self.difficulty)

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.known, self.estimate)

    @cached_property
    def walks(self) -> list[Walk]:
        return walks_of(self.known, self.estimate.lanes, self.difficulty.horizon)

    @cached_property
    def arsenal(self) -> Arsenal:
        """Against an unhurt enemy."""
        return Arsenal(self.known, self.health(None))

    @cached_property
    def ambush_risk(self) -> float:
        """A hit costs its damage, and the rest of the turn too."""
        at_stake = HARM_PER_AP * (self.known.ap + self.costs.aimed_shot)
        return _AMBUSHES * self.known.terms.odds("snap_shot") * at_stake

    def health(self, enemy: Seat | None) -> int:
        """A guess, from the damage that its own side has done."""
        observations = self.known.observations
        wounds = observations.wounds.get(enemy, 0) if observations and enemy is not None else 0
        left = self.known.terms.house.hit_points + _USUAL_ARMOUR - wounds
        return max(left // _HEALTH_STEP * _HEALTH_STEP, _LEAST_HEALTH)

    def risk_at(self, cell: Cell, of_enemies: float = 1) -> float:
        """Of ending the turn there."""
        caution = self.difficulty.caution * of_enemies
        return self.danger.from_ring(cell) + (caution * self.danger.from_enemies(cell) if caution else 0)

    def handling(self, plan: AttackPlan) -> Action | None:
        """The plan's first action, if that is to draw, reload or switch."""
        if plan.first == "draw":
            return Action(action="draw", args={"weapon": self.me.guns[plan.gun].id})
        return Action(action=plan.first) if plan.first in ("reload", "switch") else None
