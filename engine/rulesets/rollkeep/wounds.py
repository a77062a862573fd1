"""Flesh wounds, the check that turns them into dramatic ones, and falling."""

from engine.protocol.events import Cue
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.fighter import Fighter, Hero
from engine.rulesets.rollkeep.pools import roll_against
from engine.rulesets.rollkeep.state import State

GRAVE_SHORTFALL = 20


def suffer(state: State, context: ActionContext, hero: Hero, flesh: int) -> int:
    """Says how many dramatic wounds came of it."""
    hero.flesh += flesh
    tn = hero.flesh
    roll = roll_against(context, hero.toughness, tn, "rollkeep-trait-brawn")
    if roll.wins:
        text = phrase("rollkeep-log-endures", name=hero.name, roll=roll.total, flesh=tn)
        journal.tell(state, context, text, [roll])
        return 0
    count = min(1 + (tn - roll.total) // GRAVE_SHORTFALL, hero.health)
    was_crippled = hero.crippled
    hero.flesh = 0
    hero.dramatic = hero.dramatic + count
    text = phrase(
        "rollkeep-log-wounded", name=hero.name, roll=roll.total, flesh=tn, count=count, health=hero.health
    )
    journal.tell(state, context, text, [roll])
    if not hero.health:
        fall(state, context, hero)
    elif hero.crippled and not was_crippled:
        journal.tell(state, context, phrase("rollkeep-log-crippled", name=hero.name))
    return count


def fall(state: State, context: ActionContext, fighter: Fighter) -> None:
    fighter.out_in = state.shown_round
    key = "rollkeep-log-falls" if isinstance(fighter, Hero) else "rollkeep-log-routed"
    journal.tell(state, context, phrase(key, name=fighter.name), cue=Cue(kind="fall", unit=fighter.id))
