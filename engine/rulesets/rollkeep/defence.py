"""Chooses and rolls a hero's standing defence."""

from engine.protocol.prompt import Action
from engine.protocol.text import Series, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.decisions import split_stances, usual_guard
from engine.rulesets.rollkeep.fighters import GUARDS, OPEN_TN, Hero
from engine.rulesets.rollkeep.pools import throw
from engine.rulesets.rollkeep.state import Stance, State

DEFENCES = (*GUARDS, "split", "all_out")


def stance_of(hero: Hero, action: Action) -> Stance:
    if action.action == "split":
        return next(it for it in split_stances(hero) if str(it["parry"]) == action.args["share"])
    return {guard: hero.guard_dice(guard) for guard in GUARDS if guard == action.action}


def usual_stance(hero: Hero) -> Stance:
    return stance_of(hero, Action(action=usual_guard(hero)))


def defend(state: State, context: ActionContext, hero: Hero, stance: Stance) -> None:
    pools = {guard: hero.pool(guard, dice) for guard, dice in stance.items()}
    hero.defence, hero.all_out = {guard: throw(context, pool) for guard, pool in pools.items()}, not stance
    if hero.all_out:
        journal.tell(state, context, phrase("rollkeep-log-all-out", name=hero.name, tn=OPEN_TN))
        return
    skills = {guard: phrase(f"rollkeep-skill-{guard}") for guard in pools}
    sums = [
        hero.defence[guard].working(phrase("rollkeep-sum", what=skills[guard], pool=pool.name))
        for guard, pool in pools.items()
    ]
    how, tn = Series(items=[*skills.values()], separator=" + "), hero.tn(state.numbers.spoiled_tn)
    journal.tell(state, context, phrase("rollkeep-log-defence", name=hero.name, how=how, tn=tn), sums)
