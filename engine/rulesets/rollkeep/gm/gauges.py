"""Sets a hero's wounds or a squad's brutes, with all that follows from it."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.rollkeep import awareness, journal, wounds
from engine.rulesets.rollkeep.content import MOST_BRUTES
from engine.rulesets.rollkeep.fighter import Fighter, Hero
from engine.rulesets.rollkeep.opening import MOST_FLESH
from engine.rulesets.rollkeep.state import State

GAUGES = {gauge: phrase(f"rollkeep-gauge-{gauge}") for gauge in ("hp", "dramatic", "flesh")}


def set_gauge(
    state: State, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    if fighter.seat in state.left:
        raise Refusal("rollkeep-refusal-has-left", name=fighter.name)
    if isinstance(fighter, Hero):
        label = GAUGES[gauge]
        before, after = _set_wounds(fighter, gauge, value)
        stands = fighter.health > 0
    elif gauge == "hp":
        label = phrase("rollkeep-brutes")
        before = fighter.brutes
        after = fighter.brutes = bounded("rollkeep", before, value, MOST_BRUTES)
        fighter.size = max(after, fighter.size)
        stands = after > 0
    else:
        raise Refusal("rollkeep-refusal-squad-wounds")
    text = phrase("rollkeep-log-edited", name=fighter.name, what=label, before=before, after=after)
    journal.tell(state, context, text)
    if fighter.out and stands:
        _revive(state, context, fighter)
    elif not (fighter.out or stands):
        wounds.fall(state, context, fighter)
    return phrase("rollkeep-rank", what=label, rank=before), phrase("rollkeep-rank", what=label, rank=after)


def _set_wounds(hero: Hero, gauge: str, value: int | str) -> tuple[int, int]:
    if gauge == "flesh":
        before = hero.flesh
        hero.flesh = bounded("rollkeep", hero.flesh, value, MOST_FLESH)
        return before, hero.flesh
    before = hero.health if gauge == "hp" else hero.dramatic
    after = bounded("rollkeep", before, value, hero.most_wounds)
    hero.dramatic = hero.most_wounds - after if gauge == "hp" else after
    return before, after


def _revive(state: State, context: ActionContext, fighter: Fighter) -> None:
    """They join the fight again between rounds, unless those that they are with know nothing of it."""
    lulled = any(member.awareness == "unaware" and not member.out for member in state.company(fighter))
    fighter.out_in = None
    fighter.awareness = "unaware" if lulled else "alerted"
    if isinstance(fighter, Hero):
        awareness.stand_down(state, fighter)
        fighter.spoiled = []
        fighter.bound = fighter.disarmed = False
        fighter.wary = 0
    journal.tell(state, context, phrase("rollkeep-log-rises", name=fighter.name))
