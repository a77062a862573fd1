"""What systems, targets, dice and orders are called."""

from collections.abc import Iterable

from engine.protocol.text import CellName, Series, Text, phrase
from engine.rulesets.frames.pieces import Aim, Base, Order, Rolled
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, SYSTEMS, Loadout, System, systems_in

SYSTEM_NAMES: dict[System, Text] = {system: phrase(f"frames-system-{system}") for system in SYSTEMS}
BEST_DIE_NAMES = {slot: phrase(f"frames-best-die-{slot}") for slot in SLOTS}


def system_names(systems: Iterable[System]) -> Text:
    return Series([SYSTEM_NAMES[system] for system in systems])


def fitted_names(loadout: Loadout) -> dict[System, Text]:
    return {system: SYSTEM_NAMES[system] for system in systems_in(loadout)}


def target_name(position: Position, aim: Aim) -> Text:
    if isinstance(aim.target, str):
        return position.frame(aim.target).name
    return phrase("frames-barricade-on", cell=CellName(aim.target))


def way_name(way: str) -> Text:
    return phrase(f"frames-rockets-{way[-1]}" if way.startswith("rockets") else f"frames-range-{way}")


def base_name(position: Position, base: Base | None) -> Text:
    if base is None or base.owner is None:
        return phrase("frames-base-free" if base else "frames-base-none")
    return phrase("frames-base", name=position.companies[base.owner].name)


def die_name(die: Rolled) -> Text:
    return phrase(f"frames-die-{die.colour}", value=die.value)


def order_words(order: Order) -> Text:
    parts = [
        order.target and phrase("frames-order-target", tag=order.target),
        order.way and way_name(order.way),
        None if order.target or order.way else phrase("frames-note-no-target"),
        order.goal and phrase("frames-order-goal", cell=CellName(order.goal)),
        order.best_die and phrase("frames-order-best-die", slot=BEST_DIE_NAMES[order.best_die]),
    ]
    return Series([part for part in parts if part])


def percent(chance: float) -> int:
    """What is not sure is never shown as sure."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
