"""The question that is open, with what its options, its default and its slates all need worked out."""

from functools import cached_property

from engine.board.grid import Cell
from engine.rulesets.frames.activation import offered_plan
from engine.rulesets.frames.advice.aims import RatedAim, rate_aims
from engine.rulesets.frames.advice.moves import Plan
from engine.rulesets.frames.attacks import odds_from
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Habits, Position
from engine.rulesets.frames.walking import destinations


class Decision:
    """It holds only until the position changes."""

    def __init__(self, position: Position, habits: Habits) -> None:
        question = position.question
        assert question
        self.position = position
        self.habits = habits
        self.kind = question.kind
        self.seat = question.seat
        self.rockets = position.companies[question.seat].rockets

    @property
    def frame(self) -> Frame:
        """The one whose turn is going on."""
        return self.position.frame(self.position.turn.tag)

    @cached_property
    def candidates(self) -> list[Frame]:
        """The frames that may act. One that is being attacked has no choice but to."""
        return [self.frame] if self.kind == "aim" else self.position.ready(self.seat)

    @cached_property
    def aims(self) -> list[tuple[Frame, list[RatedAim]]]:
        return rate_aims(self.position, self.candidates)

    @cached_property
    def enemy_tags(self) -> list[str]:
        return [enemy.tag for enemy in self.position.enemies(self.seat)]

    @cached_property
    def plan(self) -> Plan:
        return offered_plan(self.position)

    @cached_property
    def odds_of_plan(self) -> float | None:
        return odds_from(self.position, self.frame.cell if self.plan.fires_first else self.plan.cell)

    @cached_property
    def odds_here(self) -> float | None:
        return odds_from(self.position, self.frame.cell)

    @cached_property
    def destinations(self) -> list[Cell]:
        return list(self.position.field.cells(destinations(self.position, self.position.turn)))
