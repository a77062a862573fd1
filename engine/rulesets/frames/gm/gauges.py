"""Sets a frame's systems, its toughness or its company's rockets, with all that follows from it."""

from collections import Counter

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.frames import systems, wounds
from engine.rulesets.frames.geometry import nearest
from engine.rulesets.frames.names import SYSTEM_NAMES
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.state import Position

HIGHEST_SPOT = 6
GAUGES: dict[str, Text] = {
    **{str(system): name for system, name in SYSTEM_NAMES.items()},
    "spot": phrase("frames-spotted"),
    "rockets": phrase("frames-gauge-rockets"),
}


def set_gauge(position: Position, frame: Frame, gauge: str, value: int | str) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    if system := next((system for system in SYSTEM_NAMES if system == gauge), None):
        before = systems.count(frame.systems, system)
        after = bounded("frames", before, value, systems.MOST_OF_A_TYPE)
        _refit(frame, systems.refitted(frame.systems, system, after - before))
    elif gauge == "rockets":
        company = position.companies[frame.seat]
        before = company.rockets
        after = company.rockets = bounded("frames", before, value, systems.MOST_ROCKETS)
    else:
        before = frame.spot
        after = frame.spot = bounded("frames", before, value, HIGHEST_SPOT)
    return _reading(GAUGES[gauge], before), _reading(GAUGES[gauge], after)


def set_toughness(
    position: Position, context: ActionContext, frame: Frame, value: int | str
) -> tuple[Text, Text]:
    """Harm takes the systems that are least missed, and repair brings back those that are most."""
    before = frame.toughness
    after = bounded("frames", before, value, len(frame.built) + systems.WHITE_DICE)
    if not (before or after):
        raise Refusal("frames-refusal-destroyed", frame=frame.name)
    if not before and not position.free:
        raise Refusal("frames-refusal-no-room")
    if not after:
        wounds.destroy(position, context, frame)
    else:
        if not before:
            frame.post = nearest(position.field, position.free, frame.cell)
        _make_as_tough(frame, after)
        review_bases(position, context)
    return _reading(phrase("frames-hp"), before), _reading(phrase("frames-hp"), after)


def _refit(frame: Frame, loadout: systems.Loadout) -> None:
    systems.check_legal(loadout, Refusal)
    if Counter(loadout) - Counter(frame.built):
        frame.built = loadout
    frame.systems = loadout
    if loadout:
        frame.whites = systems.WHITE_DICE


def _make_as_tough(frame: Frame, toughness: int) -> None:
    frame.whites = min(toughness, systems.WHITE_DICE)
    for system in wounds.cheapest(frame.systems, frame.toughness - toughness):
        frame.systems = systems.refitted(frame.systems, system, -1)
    for system in reversed(wounds.cheapest(frame.built, len(frame.built))):
        is_lost = systems.count(frame.systems, system) < systems.count(frame.built, system)
        if is_lost and frame.toughness < toughness:
            frame.systems = systems.refitted(frame.systems, system, 1)


def _reading(gauge: Text, value: int) -> Text:
    return phrase("frames-reading", gauge=gauge, value=value)
