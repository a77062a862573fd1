"""What a ruleset gives for its lesson: a stage, and the moves that are made on it."""

from typing import Any, NamedTuple

from engine.protocol.prompt import Action
from engine.rules.setup import Entrant

PUPIL, PARTNER = 0, 1
"""The seats of a lesson."""


class Move(NamedTuple):
    action: Action
    dice: tuple[int, ...]
    """All that it rolls."""
    step: str | None
    """The pupil's step, or None for a move of the sparring partner's.

    Its words are lesson-RULESET-STEP, which are given the label of its `key`, and any `cell` that it names.
    """


class Lesson(NamedTuple):
    """A battle that goes one way. Its last move wins it for the pupil, who then reads lesson-RULESET-done."""

    map: str
    entrants: tuple[Entrant, Entrant]
    dice: tuple[int, ...]
    """Those that setting it up rolls."""
    moves: tuple[Move, ...]
    house_rules: dict[str, str] | None = None
    stage: dict[str, Any] | None = None
    """See `Setup.stage`."""


def step(name: str, action: str, /, *dice: int, **args: object) -> Move:
    return Move(Action(action, args), dice, name)


def partner(action: str, /, *dice: int, **args: object) -> Move:
    return Move(Action(action, args), dice, None)
