"""Sets a character's health, a skill or their armour, with all that follows from it."""

from engine.protocol.prompt import adjusted
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.stack.content import MOST_ARMOUR, MOST_HEALTH, MOST_SKILL
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.movement import fall
from engine.rulesets.stack.state import State

GAUGES = {
    "hp": phrase("stack-hp"),
    **{name: phrase(f"stack-term-{name}") for name in ("attack", "dodge", "block", "reaction", "wits")},
    "armour": phrase("stack-worn"),
}


def set_gauge(
    state: State, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    most = {"hp": MOST_HEALTH, "armour": MOST_ARMOUR}.get(gauge, MOST_SKILL)
    before = state.health(fighter.seat) if gauge == "hp" else fighter.skill(gauge)
    after = bounded("stack", before, value, most)
    if fighter.fate in ("fled", "left"):
        raise Refusal("stack-refusal-has-left", name=fighter.name)
    if fighter.out and not (gauge == "hp" and after):
        raise Refusal("stack-refusal-fallen", name=fighter.name)
    if gauge == "hp":
        _set_health(state, context, fighter, value)
        after = state.health(fighter.seat)
    else:
        fighter.kit = fighter.kit.model_copy(update={gauge: after})
    return reading(gauge, before), reading(gauge, after)


def reading(gauge: str, value: int | str) -> Text:
    return phrase("stack-reading", gauge=GAUGES[gauge], value=value)


def _set_health(state: State, context: ActionContext, fighter: Fighter, value: int | str) -> None:
    """A change leaves this round's wounds as hidden as they were."""
    if isinstance(value, int):
        state.enter_wounds(fighter.seat)
    fighter.hp = min(adjusted(fighter.hp, value), MOST_HEALTH)
    if state.health(fighter.seat) == fighter.hp:
        fighter.max_hp = max(fighter.hp, fighter.max_hp)
    if state.health(fighter.seat) <= 0:
        fall(state, context, fighter)
    elif fighter.out:
        fighter.fate = fighter.out_in = None
        context.announce(phrase("stack-log-rise", name=fighter.name), "journal")
