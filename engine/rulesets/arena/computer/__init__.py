"""The Arena's computer player, who acts on what its side knows and nothing else."""

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.arena.actions import actions_with
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.fighting import fight
from engine.rulesets.arena.computer.rearming import make_ready, scavenge, top_up
from engine.rulesets.arena.computer.searching import search
from engine.rulesets.arena.computer.waiting import lie_in_wait, stand_guard, take_post
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.knowledge import Knowledge

_TACTICS = (fight, scavenge, make_ready, lie_in_wait, search, take_post, stand_guard, top_up)
"""The most pressing first. Each action that they give costs action points, so a turn always ends."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    assessment = Assessment(known, DIFFICULTIES[level], rng)
    actions = (action for tactic in _TACTICS if (action := tactic(assessment)))
    if supplies := known.terms.supplies:
        return actions_with(supplies).first_open(Decision(known), actions) or Action(action="end_turn")
    return next(actions, Action(action="end_turn"))
