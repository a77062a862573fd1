"""The lesson of Roll and Keep: a standing defence, and a pool that is split between a trick and blows."""

from engine.rules.lesson import Lesson, partner, step
from engine.rules.setup import Entrant

LESSON = Lesson(
    map="duel",
    entrants=(Entrant("bruiser", 0), Entrant("maestro", 1)),
    dice=(3, 4, 8, 7),
    moves=(
        step("defend", "parry"),
        partner("parry", 9, 9, 9, 4, 2, 9, 8, 5, 3, 1),
        partner("attack", 6, 5, 4, 3, 2, 2, target="u1"),
        step("trick", "add_beat", target="u2"),
        step("share", "more", part="2"),
        step("roll", "roll", 7, 5, 7, 6, 4, 2, 10, 8, 9, 5, 3, 3, 1, 2, 4),
        partner("all_out"),
        partner("attack", 6, 5, 5, 4, 4, 3, 3, 2, 1, target="u1"),
        step("afresh", "parry", 9, 7, 6, 2, 1),
        step("blows", "add_strike", target="u2"),
        step("finish", "roll", 6, 5, 3, 9, 7, 6, 3, 3, 2, 5, 4, 7, 4, 2, 8, 6, 5, 4, 2, 1, 3, 6),
    ),
)
