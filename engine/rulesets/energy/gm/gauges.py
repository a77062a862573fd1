"""Sets a fighter's health, energy, TP or medicines, with all that follows from it."""

from math import dist

from engine.protocol.prompt import adjusted
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.content import MOST_MEDICINES
from engine.rulesets.energy.content.numbers import MOST_POINTS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.gauges import faint_if_drained, heal, refresh, wound
from engine.rulesets.energy.reach import occupied
from engine.rulesets.energy.state import Bout


def reading(gauge: str, value: int) -> Text:
    return phrase(f"energy-reading-{gauge}", value=value)


def set_gauge(
    bout: Bout, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    numbers, before = bout.numbers, getattr(fighter, gauge)
    most = {"hp": numbers.health, "energy": numbers.energy, "tp": MOST_POINTS}.get(gauge, MOST_MEDICINES)
    # A change stops at the gauge's ends, but a figure beyond them is a mistake.
    if isinstance(value, int) and value > most:
        raise Refusal("energy-refusal-too-much", most=most)
    after = min(max(adjusted(before, value), 0), most)
    if fighter.fate == "left":
        raise Refusal("energy-refusal-has-left", name=fighter.name)
    if fighter.fate == "dead" and not (gauge == "hp" and after):
        raise Refusal("energy-refusal-dead", name=fighter.name)
    if gauge == "hp":
        _set_hp(bout, context, fighter, after)
    elif gauge == "energy":
        refresh(bout, context, fighter, after - before)
        faint_if_drained(bout, context, fighter)
    else:
        setattr(fighter, gauge, after)
    return reading(gauge, before), reading(gauge, after)


def _set_hp(bout: Bout, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.fate == "dead":
        _revive(bout, fighter)
    if hp < fighter.hp:
        wound(bout, context, fighter, fighter.hp - hp)
    else:
        heal(bout, context, fighter, hp - fighter.hp)


def _revive(bout: Bout, fighter: Fighter) -> None:
    """They lie on their cell, or the nearest free one, until their health wakes them."""
    free = bout.field.cells(bout.field.floor & ~occupied(bout))
    cell = min(free, key=lambda cell: dist(cell, fighter.cell), default=None)
    if cell is None:
        raise Refusal("energy-refusal-no-room")
    fighter.cell, fighter.fate, fighter.stunned, fighter.time_outs = cell, None, True, 0
