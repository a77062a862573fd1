"""Energy's lesson: keep points for a dodge, mind one's energy, and recover when tired."""

from engine.rules.lesson import Lesson, partner, step
from engine.rules.setup import Entrant

LESSON = Lesson(
    map="lists",
    entrants=(Entrant("knight", 0, {"energy": 55}), Entrant("berserker", 1, {"hp": 50, "energy": 45})),
    dice=(6, 4, 2, 3),
    moves=(
        step("approach", "move", path=[(3, 3)]),
        step("strike", "weapon_attack", target="u2"),
        partner("dodge", 2, 4),
        step("again", "weapon_attack", 5, target="u2"),
        step("keep", "end_turn"),
        partner("weapon_attack", target="u1"),
        step("dodge", "dodge", 5),
        partner("weapon_attack", target="u1"),
        step("bear", "take_hit", 2),
        partner("end_turn"),
        step("recover", "energy_magic"),
        step("finish", "weapon_attack", target="u2"),
        partner("take_hit", 6),
    ),
)
