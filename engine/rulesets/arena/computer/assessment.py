"""All that goes into one decision, each part worked out when it is first needed."""

from functools import cached_property
from math import dist

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.sight import cone, through_smoke
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.computer import RandomSource
from engine.rulesets.arena.computer.attack_plans import Arsenal, AttackPlan
from engine.rulesets.arena.computer.danger import HARM_PER_AP, NO_COVER, Cover, Danger, Glimpse
from engine.rulesets.arena.computer.difficulty import Difficulty
from engine.rulesets.arena.computer.enemy_estimate import USUAL_ARMOUR, EnemyEstimate
from engine.rulesets.arena.computer.goal import Goal, goal_of
from engine.rulesets.arena.computer.walks import Walk, set_off, staying, walks_of, way_there
from engine.rulesets.arena.knowledge import Knowledge

CRIPPLING = 60
"""What it costs to be left with a badly hurt fighter's few action points, besides the damage."""
CAUTION_WITH_COVER = 0.7
"""Even a fighter who would hardly step aside sees the use of smoke."""

_TARGETS_WEIGHED = 3
_LEAST_HEALTH = 30
"""An enemy who should have fallen by now had more armour than most."""
_HEALTH_STEP = 10
_AMBUSHES = 0.15
"""How often a lane that may hide an ambush does."""
_SURE_HARM = 2
"""What a hazard's damage counts for, against harm that is only hoped for or feared."""


class Assessment:
    def __init__(self, known: Knowledge, difficulty: Difficulty, rng: RandomSource) -> None:
        self.known, self.difficulty, self.rng = known, difficulty, rng
        self.me, self.field, self.costs = known.me, known.field, known.terms.numbers.costs
        self.in_truce = known.terms.is_truce(known.round)
        self.here = staying(known)
        nearest = sorted(known.located.items(), key=lambda enemy: dist(self.me.cell, enemy[1]))
        self.targets: dict[Seat, Cell] = dict(nearest[:_TARGETS_WEIGHED])
        self.searches: dict[Seat, list[Glimpse]] = {}
        """Those that it expects of its targets, if it thinks so far ahead."""

    @cached_property
    def estimate(self) -> EnemyEstimate:
        return EnemyEstimate(self.known, self.difficulty)

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.known, self.estimate, self.searches)

    @cached_property
    def caution(self) -> float:
        """Cover is wasted on one who then stays where they were seen."""
        caution = self.difficulty.caution
        return max(caution, CAUTION_WITH_COVER) if caution and self.danger.is_covered else caution

    @cached_property
    def goal(self) -> Goal:
        return Goal() if self.difficulty.hides else goal_of(self.known)

    @cached_property
    def walks(self) -> list[Walk]:
        return self.walks_within(self.known.ap)

    @cached_property
    def arsenal(self) -> Arsenal:
        """Against an unhurt enemy."""
        return Arsenal(self.known, self.health(None))

    @cached_property
    def _ambush_risk(self) -> float:
        """A hit costs its damage, and the rest of the turn too."""
        at_stake = HARM_PER_AP * (self.known.ap + self.costs.aimed_shot)
        return _AMBUSHES * self.known.terms.odds("snap_shot") * at_stake

    def walks_within(self, ap: int) -> list[Walk]:
        return walks_of(self.known, self.estimate.lanes, self.difficulty.horizon, ap)

    def along(self, walk: Walk) -> Action:
        """The first action of one of `walks`."""
        return set_off(way_there(self.walks, walk))

    def view(self, walk: Walk) -> Area:
        """From its end."""
        smoke = self.known.features.smoke
        if smoke or self.me.statuses:
            return through_smoke(walk.field, smoke, walk.cell, walk.facing, self.me.is_blinded).clear
        return cone(walk.field, walk.cell, walk.facing)

    def health(self, enemy: Seat | None) -> int:
        """A guess, from the damage that its own side has done."""
        observations = self.known.observations
        wounds = observations.wounds.get(enemy, 0) if observations and enemy is not None else 0
        left = self.known.terms.house.hit_points + USUAL_ARMOUR - wounds
        return max(left // _HEALTH_STEP * _HEALTH_STEP, _LEAST_HEALTH)

    def risk_on(self, walk: Walk) -> float:
        """Of the way itself."""
        risk = self._ambush_risk if walk.risky else 0
        if not walk.toll:
            return risk
        is_wounded = self.known.terms.is_wounded
        cripples = is_wounded(self.me.hp - int(walk.toll)) and not is_wounded(self.me.hp)
        return risk + _SURE_HARM * walk.toll + (CRIPPLING if cripples else 0)

    def risk_at(self, walk: Walk, of_enemies: float = 1, cover: Cover = NO_COVER) -> float:
        """Of ending the turn there. However cautious it is, it minds the ring and the objective as much."""
        caution = self.caution
        risk = self.danger.from_ring(walk.bit) + (self.goal.cost_at(walk.bit) if self.goal.stake else 0)
        if not caution:
            return risk
        return max(caution, 1) * risk + caution * of_enemies * self.danger.from_enemies(walk, cover)

    def steps_back(self, walk: Walk) -> int:
        """From its end to where the turn should end: out of the ring, and on the objective."""
        steps = self.danger.steps_out(walk.bit)
        return max(steps, self.goal.steps_from(walk.bit)) if self.goal.stake else steps

    def handling(self, plan: AttackPlan) -> Action | None:
        """The plan's first action, if that is to draw, reload or switch."""
        if plan.first == "draw":
            return Action(action="draw", args={"weapon": self.me.guns[plan.gun].id})
        return Action(action=plan.first) if plan.first in ("reload", "switch") else None
