"""The computer player: it plans its whole turn afresh at each question, and takes the next step of it.

`normal` always defends, likes sure blows, and splits its dice in halves.
`hard` counts every die, and plays for what wins the scene.
"""

from functools import partial

from engine.protocol.codec import without_defaults
from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.rollkeep.actions import default_of
from engine.rulesets.rollkeep.computer.attacks import CLUB, EXPERT, best_attack, best_prey
from engine.rulesets.rollkeep.computer.guards import best_defence
from engine.rulesets.rollkeep.computer.race import chargers_of, most_brutes
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, SquadTurn, usual_guard
from engine.rulesets.rollkeep.drafts import ADDED_BY
from engine.rulesets.rollkeep.knowledge import Aware, Fight, Knowledge
from engine.rulesets.rollkeep.state import Part

RASHNESS = 0.25
"""How often an easy player gives up defence, whatever may come of it."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    assert isinstance(known, Aware)
    decision = known.decision
    assert decision
    default = default_of(decision)
    if isinstance(decision, SquadTurn):
        style = EXPERT if level == "hard" else CLUB
        prey = rng.choice(decision.foes) if level == "easy" else best_prey(decision, style)
        return Action(action="charge", args={"target": prey.id})
    if level == "hard":
        return _play_well(decision, known.fight) or default
    if isinstance(decision, FirstDefence) or not decision.foes:
        return default
    if not (decision.defended or decision.draft):
        is_rash = level == "easy" and rng.random() < RASHNESS
        return Action(action="all_out" if is_rash else usual_guard(decision.hero))
    if level == "easy" or decision.hero.disarmed:
        return default
    return _next_step(decision, best_attack(decision, CLUB).parts) or default


def _play_well(decision: FirstDefence | HeroTurn, fight: Fight) -> Action | None:
    hero = decision.hero
    mob = [fighter for fighter in fight.lineup if fighter.side == fight.mob and not fighter.out]
    if isinstance(decision, HeroTurn):
        turn = decision
    elif decision.opening and mob:
        # The mob acts last, so a first defence faces one round of it, like any other.
        turn = HeroTurn(hero, mob, fight.spoiled_tn, defended=False, all_out=False)
    else:
        return None
    if not turn.foes:
        return None
    feared = chargers_of(hero, fight) if mob else turn.foes
    plan = partial(most_brutes, chargers=feared) if mob else best_attack
    if not (turn.defended or turn.draft):
        return Action(action=best_defence(turn, plan, feared))
    return None if hero.disarmed else _next_step(turn, plan(turn).parts)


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
