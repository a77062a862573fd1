"""The hints of a first practice: what is worth learning at this very moment."""

from engine.protocol.text import phrase
from engine.rules.computer import Lesson
from engine.rulesets.arena.actions import prompt_of
from engine.rulesets.arena.knowledge import Knowledge


def lessons_for(known: Knowledge) -> list[Lesson]:
    """Each names an action that is open now."""
    if known.mover != known.viewer:
        return []
    costs, terms = known.terms.numbers.costs, known.terms
    is_open = {option.action for option in prompt_of(known).options if option.enabled}
    is_alone, has_set_out = not known.located, known.me.allowance(terms) - known.ap > costs.draw
    odds = round(100 * terms.odds("aimed_shot"))
    lessons = [
        ("draw", "draw" in is_open, phrase("arena-lesson-draw", cost=costs.draw, ap=known.ap)),
        ("shot", "aimed_shot" in is_open, phrase("arena-lesson-shot", cost=costs.aimed_shot, odds=odds)),
        (
            "move",
            "move" in is_open and is_alone and not has_set_out and known.ap > costs.aimed_shot,
            phrase("arena-lesson-move", cost=costs.aimed_shot),
        ),
        (
            "cone",
            "turn" in is_open and is_alone and has_set_out,
            phrase("arena-lesson-cone", cost=costs.turn),
        ),
        ("ambush", "freeze" in is_open and is_alone, phrase("arena-lesson-ambush")),
    ]
    return [Lesson(name, text) for name, applies, text in lessons if applies]
