"""The Arena's lesson: find the enemy in the fog, fire, hide, and catch them in an ambush."""

from engine.rules.lesson import Lesson, partner, step
from engine.rules.setup import Entrant

LESSON = Lesson(
    map="duel",
    entrants=(Entrant("scout", 0), Entrant("gunner", 1)),
    house_rules={"first_round": "attacks"},
    dice=(6, 4, 2, 3, 1, 4, 1, 1, 1, 1, 1, 1),
    moves=(
        step("draw", "draw"),
        step("search", "move", path=[(5, 2)]),
        step("fire", "aimed_shot", 5, 4, 2, target="u2"),
        step("hide", "move", path=[(4, 0)]),
        step("end", "end_turn"),
        partner("draw"),
        partner("end_turn"),
        step("ambush", "freeze", facing="s"),
        partner("move", 6, 4, path=[(4, 3)]),
        step("finish", "aimed_shot", 3, 5, 6, target="u2"),
    ),
)
