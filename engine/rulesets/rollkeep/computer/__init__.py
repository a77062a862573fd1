"""The computer player: it plans its whole turn afresh at each question, and takes the next step of it."""

from engine.protocol.codec import without_defaults
from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.rollkeep.actions import default_of
from engine.rulesets.rollkeep.computer.attacks import best_attack, best_prey
from engine.rulesets.rollkeep.computer.guards import best_defence
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, SquadTurn, usual_guard
from engine.rulesets.rollkeep.drafts import ADDED_BY
from engine.rulesets.rollkeep.knowledge import Knowledge
from engine.rulesets.rollkeep.state import Part

RASHNESS = 0.25
"""How often an easy player gives up defence, whatever may come of it."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    decision = known.decision
    assert decision
    default = default_of(decision)
    if isinstance(decision, SquadTurn):
        prey = rng.choice(decision.foes) if level == "easy" else best_prey(decision)
        return Action(action="charge", args={"target": prey.id})
    if isinstance(decision, FirstDefence) or not decision.foes:
        return default
    if not (decision.defended or decision.draft):
        is_rash = level == "easy" and rng.random() < RASHNESS
        guard = best_defence(decision) if level == "hard" else usual_guard(decision.hero)
        return Action(action="all_out" if is_rash else guard)
    if level == "easy" or decision.hero.disarmed:
        return default
    return _next_step(decision, best_attack(decision).parts) or default


def _next_step(turn: HeroTurn, plan: tuple[Part, ...]) -> Action | None:
    """None when the draft is ready, or is somebody else's work and is best rolled as it stands."""
    done = len(turn.draft)
    if done >= len(plan) or turn.draft != plan[:done]:
        return None
    part = plan[done]
    if plan == (Part(skill="attack", target=part.target),):
        return Action(action="attack", args={"target": part.target})
    args = {name: value for name, value in without_defaults(part).items() if name != "skill"}
    return Action(action=ADDED_BY[part.skill], args=args)
