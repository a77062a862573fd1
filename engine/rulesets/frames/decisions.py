"""The question that is open, with what its options, its default and its slates all need worked out."""

from functools import cached_property

from engine.rulesets.frames.activation import offered_move
from engine.rulesets.frames.advice.aims import AimPlanner, RatedAim
from engine.rulesets.frames.advice.moves import Move
from engine.rulesets.frames.combat import Covers, odds_from
from engine.rulesets.frames.orders import next_order
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Habits, Position


class Decision:
    """It holds only until the position changes."""

    def __init__(self, position: Position, habits: Habits) -> None:
        question = position.question
        assert question
        self.position = position
        self.kind = question.kind
        self.seat = question.seat
        self.rockets = position.companies[self.seat].rockets
        self.enemy_tags = [enemy.tag for enemy in position.enemies(self.seat)]
        self.candidates = [position.actor] if self.kind == "aim" else position.ready(self.seat)
        """The frames that may act. One that is being attacked has no choice but to."""
        self.unmoved = position.turns[0].tag if self.kind == "aim" and not position.turns[0].moved else None
        """Its attacker, if that may yet move into range before it is fired at."""
        self.has_order = self.kind in ("pick", "aim") and next_order(position, habits) is not None

    @cached_property
    def planners(self) -> list[tuple[Frame, AimPlanner]]:
        covers = Covers(self.position)
        return [(frame, AimPlanner(self.position, frame, covers)) for frame in self.candidates]

    @cached_property
    def aims(self) -> list[tuple[Frame, list[RatedAim]]]:
        return [(frame, planner.rated_aims()) for frame, planner in self.planners]

    @cached_property
    def move(self) -> Move:
        return offered_move(self.position)

    @cached_property
    def odds_of_move(self) -> float | None:
        return self.odds_here if self.move.fires_first else odds_from(self.position, self.move.cell)

    @cached_property
    def odds_here(self) -> float | None:
        return odds_from(self.position, self.position.actor.cell)
