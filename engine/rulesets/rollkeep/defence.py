"""Chooses and rolls a hero's standing defence."""

from engine.protocol.text import Series, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.standing import ASK, StandingAnswer
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.decisions import usual_guard
from engine.rulesets.rollkeep.fighter import GUARDS, OPEN_TN, Hero
from engine.rulesets.rollkeep.pools import throw
from engine.rulesets.rollkeep.state import Stance, State

FIRST_DEFENCE = StandingAnswer("rollkeep", "first_defence", "shield", ("better", *GUARDS))


def declare_by_habit(state: State) -> None:
    """Newcomers who have left a first defence are not asked for one."""
    for hero in state.newcomers:
        habit = state.habits.get(hero.seat, {}).get(FIRST_DEFENCE.name, ASK)
        if habit != ASK:
            guard = usual_guard(hero, habit)
            state.declared.setdefault(hero.seat, {guard: hero.guard_dice(guard)})


def defend(state: State, context: ActionContext, hero: Hero, stance: Stance) -> None:
    if state.turn:
        state.turn.defended = True
        hero.spoiled = []
    pools = {guard: hero.pool(guard, dice) for guard, dice in stance.items()}
    hero.defence = {guard: throw(context, pool) for guard, pool in pools.items()}
    hero.all_out = not stance
    if hero.all_out:
        journal.tell(state, context, phrase("rollkeep-log-all-out", name=hero.name, tn=OPEN_TN))
        return
    sums = [
        hero.defence[guard].working(pool.titled(f"rollkeep-skill-{guard}")) for guard, pool in pools.items()
    ]
    how = Series([phrase(f"rollkeep-skill-{guard}") for guard in pools], " + ")
    tn = hero.tn(state.numbers.spoiled_tn)
    journal.tell(state, context, phrase("rollkeep-log-defence", name=hero.name, how=how, tn=tn), sums)
