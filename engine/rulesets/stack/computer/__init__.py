"""The computer player, which answers a prompt from what its seat knows."""

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level, RandomSource
from engine.rulesets.stack.actions import ACTIONS, default_of
from engine.rulesets.stack.actions.standing import STANDING
from engine.rulesets.stack.computer.declaring import declaration
from engine.rulesets.stack.computer.spending import spending
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.knowledge import Knowledge

DITHERING = 0.45
"""How often an easy player does something else than attack, or than deal damage."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    assert known.question
    decision = Decision(known, known.question)
    offered = {option.action: option for option in ACTIONS.options(decision) if option.enabled}
    if level == "easy" and (idea := _first_idea(offered, rng)):
        return idea
    if decision.kind == "spend":
        return spending(decision, offered, level)
    return declaration(decision, offered, level) or default_of(decision)


def decide_ahead(known: Knowledge, level: Level, rng: RandomSource) -> list[Action]:
    habits = known.habits
    return [*STANDING["answer"].to_set(habits, "strike_back"), *STANDING["spend"].to_set(habits, "damage")]


def _first_idea(offered: dict[str, Option], rng: RandomSource) -> Action | None:
    """It weighs nothing, but it never flees."""
    ideas = ["attack", "damage"]
    if rng.random() < DITHERING:
        ideas = ["dodge", "block", "distract", "pick_up", "carry", "grapple"]
    options = [offered[idea] for idea in ideas if idea in offered]
    if not options or not offered.keys() & {"attack", "damage"}:
        return None
    option = rng.choice(options)
    args = {param.name: rng.choice(param.values()) for param in option.params if not param.optional}
    return Action(action=option.action, args=args)
