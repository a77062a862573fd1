"""The Arena's computer player, who acts on what its side knows and nothing else."""

from collections.abc import Callable, Iterable

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.arena.computer.anticipation import search_by
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES, HIDER
from engine.rulesets.arena.computer.errands import get_out, scavenge, take_artefact
from engine.rulesets.arena.computer.fighting import fight, use_item, use_spare_item
from engine.rulesets.arena.computer.rearming import make_ready, top_up
from engine.rulesets.arena.computer.searching import search
from engine.rulesets.arena.computer.waiting import lie_in_wait, stand_guard, take_post
from engine.rulesets.arena.knowledge import Knowledge

_TACTICS = (
    get_out,
    fight,
    take_artefact,
    make_ready,
    use_item,
    scavenge,
    lie_in_wait,
    search,
    use_spare_item,
    take_post,
    stand_guard,
    top_up,
)
"""The most pressing first. Each of their actions costs action points or an item, so a turn always ends."""
_HIDING = [tactic for tactic in _TACTICS if tactic not in (take_artefact, scavenge, search)]


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    assessment = Assessment(known, DIFFICULTIES[level], rng)
    if assessment.difficulty.anticipates:
        assessment.searches |= {enemy: search_by(known, enemy, rng) for enemy in assessment.targets}
    return _first_action(assessment, _TACTICS)


def hide(known: Knowledge, rng: RandomSource) -> Action:
    return _first_action(Assessment(known, HIDER, rng), _HIDING)


def _first_action(assessment: Assessment, tactics: Iterable[Callable[[Assessment], Action | None]]) -> Action:
    return next((action for tactic in tactics if (action := tactic(assessment))), Action(action="end_turn"))
