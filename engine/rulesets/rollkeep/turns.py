"""Moves a battle on to its next question: first defences, turns, the rules' own brutes, the round's end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import awareness, combat, journal
from engine.rulesets.rollkeep.decisions import hero_turn_of, usual_guard
from engine.rulesets.rollkeep.defence import declare_by_habit, defend
from engine.rulesets.rollkeep.drafts import without_impossible_parts
from engine.rulesets.rollkeep.fighter import Fighter, Hero, Squad
from engine.rulesets.rollkeep.outcome import is_decided
from engine.rulesets.rollkeep.state import State, Turn


def settle(state: State, context: ActionContext) -> None:
    """Follows every change, and stops when somebody has to decide, or nobody can."""
    while not state.over:
        if is_decided(state):
            state.over = True
        elif mover := state.mover:
            if _must_decide(state, mover):
                break
            _play_unasked(state, context, mover)
        elif not _begin_round(state, context):
            break
    journal.catch_up(state, context)


@contextmanager
def ending(state: State, context: ActionContext) -> Iterator[Fighter]:
    """Surrounds the mover's last deed. A hero who has not chosen a defence takes their usual one first."""
    mover = state.mover
    assert mover
    if isinstance(mover, Hero) and state.turn and not state.turn.defended:
        guard = usual_guard(mover)
        defend(state, context, mover, {guard: mover.guard_dice(guard)})
    yield mover
    mover.acted = True
    if isinstance(mover, Hero):
        mover.bound = False
        mover.wary = max(mover.wary - 1, 0)


def _must_decide(state: State, mover: Fighter) -> bool:
    assert state.turn
    if not mover.is_to_act or mover.seat is None:
        return False
    if isinstance(mover, Squad):
        return bool(state.foes_of(mover))
    if state.turn.draft:
        state.turn.draft = list(without_impossible_parts(hero_turn_of(state)).draft)
    return True


def _play_unasked(state: State, context: ActionContext, mover: Fighter) -> None:
    if isinstance(mover, Squad) and mover.is_to_act and (foes := state.foes_of(mover)):
        combat.charge(state, context, mover, prey_of(mover, foes))
    mover.acted = True
    if not is_decided(state):
        _pass_on(state, context, mover)


def prey_of(squad: Squad, foes: Sequence[Fighter]) -> Fighter:
    """Squads that nobody commands spread out over their foes, so that no seat is picked on."""
    return foes[(squad.number - 1) % len(foes)]


def _pass_on(state: State, context: ActionContext, last: Fighter | None) -> None:
    following = next((fighter for fighter in state.lineup if fighter.is_to_act), None)
    if following is None:
        _end_round(state, context)
        return
    # A commander and their brutes are on one clock.
    if last is None or last.seat != following.seat:
        state.run += 1
    if isinstance(following, Hero):
        following.spoiled = ["parry"] if following.disarmed and "parry" in following.defence else []
    state.turn = Turn(unit=following.id, defended=state.round == 1)


def _end_round(state: State, context: ActionContext) -> None:
    state.turn = None
    state.run = state.run + 1
    if not state.scene and state.round >= state.numbers.last_round:
        state.over = True
    else:
        awareness.listen(state, context)


def _begin_round(state: State, context: ActionContext) -> bool:
    """Says whether it could."""
    awareness.enlist(state, context)
    declare_by_habit(state)
    if state.awaited or (state.scene and _is_idle(state)):
        return False
    for hero in sorted(state.newcomers, key=lambda hero: state.order.index(hero.seat)):
        defend(state, context, hero, state.declared[hero.seat])
    state.declared = {}
    state.round = state.round + 1
    for fighter in state.fighters:
        fighter.acted = False
    is_last = state.round == state.numbers.last_round and not state.scene
    key = "rollkeep-log-last-round" if is_last else "rollkeep-log-round"
    journal.tell(state, context, phrase(key, round=state.round))
    _pass_on(state, context, None)
    return True


def _is_idle(state: State) -> bool:
    """A round would ask nobody anything, so the scene waits for its GM."""
    return not any(
        fighter.fighting and (isinstance(fighter, Hero) or state.foes_of(fighter))
        for fighter in state.standing
    )
