"""The Arena's computer player, who acts on what its side knows and nothing else."""

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.arena.computer.fighting import fight
from engine.rulesets.arena.computer.mind import Mind
from engine.rulesets.arena.computer.searching import search
from engine.rulesets.arena.computer.temper import TEMPERS
from engine.rulesets.arena.computer.upkeep import make_ready, scavenge, top_up
from engine.rulesets.arena.computer.waiting import lie_in_wait, stand_guard, take_post
from engine.rulesets.arena.knowledge import Knowledge

_URGES = (fight, scavenge, make_ready, lie_in_wait, search, take_post, stand_guard, top_up)
"""The most pressing first. Each action that they give costs action points, so a turn always ends."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    mind = Mind(known, TEMPERS[level], rng)
    return next((action for urge in _URGES if (action := urge(mind))), Action(action="end_turn"))
