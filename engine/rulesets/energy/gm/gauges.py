"""Sets a fighter's health, energy, TP or medicines, with all that follows from it."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.cells import nearest_free
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.energy.content import MOST_MEDICINES
from engine.rulesets.energy.content.numbers import MOST_POINTS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import faint_if_drained, heal, refresh, wound
from engine.rulesets.energy.reach import occupied
from engine.rulesets.energy.state import PublicState

GAUGES = {
    "hp": phrase("energy-hp"),
    "energy": phrase("energy-energy"),
    "tp": phrase("energy-tp"),
    "medicines": phrase("energy-medicines"),
}


def reading(gauge: str, value: int) -> Text:
    return phrase(f"energy-reading-{gauge}", value=value)


def set_gauge(
    battle: PublicState, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    numbers = battle.numbers
    most = {"hp": numbers.health, "energy": numbers.energy, "tp": MOST_POINTS}.get(gauge, MOST_MEDICINES)
    before = getattr(fighter, gauge)
    after = bounded("energy", before, value, most)
    if fighter.fate == "left":
        raise Refusal("energy-refusal-has-left", name=fighter.name)
    if fighter.fate == "dead" and not (gauge == "hp" and after):
        raise Refusal("energy-refusal-dead", name=fighter.name)
    if gauge == "hp":
        _set_hp(battle, context, fighter, after)
    elif gauge == "energy":
        refresh(battle, context, fighter, after - before)
        faint_if_drained(battle, context, fighter)
    else:
        setattr(fighter, gauge, after)
    return reading(gauge, before), reading(gauge, after)


def _set_hp(battle: PublicState, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.fate == "dead":
        # They lie on their cell, or the nearest free one, until their health wakes them.
        fighter.cell = nearest_free("energy", battle.field, fighter.cell, occupied(battle))
        fighter.fate = None
        fighter.stunned = True
        fighter.time_outs = 0
    if hp < fighter.hp:
        wound(battle, context, fighter, fighter.hp - hp)
    else:
        heal(battle, context, fighter, hp - fighter.hp)
