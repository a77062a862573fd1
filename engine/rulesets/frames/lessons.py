"""The lesson of Frames: one round on a small field, with a cascade, a spot and a base to take."""

from engine.rules.lesson import Lesson, partner, step
from engine.rules.setup import Entrant

LESSON = Lesson(
    map="crossroads",
    entrants=(Entrant("line", 0), Entrant("line", 1)),
    house_rules={"clock": "2"},
    stage={
        "rows": ["........", "....2...", "....2...", "........", "........"],
        "frames": [(0, "soldier", (5, 4)), (0, "lancer", (7, 4)), (1, "guard", (0, 1))],
        "bases": [(0, (2, 4)), (1, (7, 0)), (1, (0, 0))],
    },
    dice=(6, 4, 2, 3),
    moves=(
        step("aim", "attack", 2, 6, 3, 4, 4, 3, 4, frame="11", target="21", range="direct"),
        step("dice", "die_attack", die="1"),
        step("fire", "stay"),
        partner("attack", 3, 1, 2, 5, 2, frame="21", target="12", range="direct"),
        partner("accept", 5, 3, 2, 1),
        partner("lose", system="defence"),
        partner("stay"),
        step("answer", "attack", 2, 1, 3, 5, 3, 2, 4, 2, 5, frame="12", target="21", range="direct"),
        step("lose", "lose", system="defence"),
        step("base", "move", 6, 5, 3, 2, 2, 1, path=[(7, 1)]),
        partner("suffer"),
        step("clock", "hasten"),
    ),
)
