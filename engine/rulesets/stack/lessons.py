"""The Stack's lesson: a stance, a standing roll, and the ways to spend a margin."""

from engine.rules.lesson import Lesson, partner, step
from engine.rules.setup import Entrant

LESSON = Lesson(
    map="field",
    entrants=(Entrant("berserker", 0), Entrant("knight", 1)),
    dice=(5, 4, 4, 3, 2, 4),
    moves=(
        step("attack", "attack", 4, 4, 3, target="u2", stance=4),
        partner("block", 2, 2, 3),
        step("spend", "knockdown"),
        step("wait", "wait"),
        partner("attack", 3, 3, 2, target="u1"),
        step("dodge", "dodge", 5, 4, 3),
        step("carry", "carry"),
        step("stake", "attack", 5, 4, 3, target="u2", stance=6),
        partner("attack", 4, 3, 3, target="u1"),
        step("finish", "damage"),
    ),
)
