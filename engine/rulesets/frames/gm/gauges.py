"""Sets a frame's systems, its toughness or its company's rockets, with all that follows from it."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.frames import wounds
from engine.rulesets.frames.geometry import nearest
from engine.rulesets.frames.names import SYSTEM_NAMES
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import (
    MOST_OF_A_TYPE,
    MOST_ROCKETS,
    SYSTEMS,
    WHITE_DICE,
    Loadout,
    check_legal,
    count,
    refitted,
)

HIGHEST_SPOT = 6
GAUGES: dict[str, Text] = {
    **{str(system): name for system, name in SYSTEM_NAMES.items()},
    "spot": phrase("frames-spotted"),
    "rockets": phrase("frames-gauge-rockets"),
}


def set_gauge(position: Position, frame: Frame, gauge: str, value: int | str) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    if system := next((system for system in SYSTEMS if system == gauge), None):
        before = count(frame.systems, system)
        after = bounded("frames", before, value, MOST_OF_A_TYPE)
        _refit(frame, refitted(frame.systems, system, after))
    elif gauge == "rockets":
        company = position.companies[frame.seat]
        before = company.rockets
        after = company.rockets = bounded("frames", before, value, MOST_ROCKETS)
    else:
        before = frame.spot
        after = frame.spot = bounded("frames", before, value, HIGHEST_SPOT)
    return _reading(GAUGES[gauge], before), _reading(GAUGES[gauge], after)


def set_toughness(
    position: Position, context: ActionContext, frame: Frame, value: int | str
) -> tuple[Text, Text]:
    """Harm takes the systems that are least missed, and repair brings back those that are most."""
    before = frame.toughness
    after = bounded("frames", before, value, len(frame.built) + WHITE_DICE)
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


def _refit(frame: Frame, systems: Loadout) -> None:
    check_legal(systems, Refusal)
    if any(systems.count(letter) > frame.built.count(letter) for letter in systems):
        frame.built = systems
    frame.systems = systems
    if systems:
        frame.whites = WHITE_DICE


def _make_as_tough(frame: Frame, toughness: int) -> None:
    frame.whites = min(toughness, WHITE_DICE)
    wanted = toughness - frame.whites
    wounds.strip(frame, wounds.cheapest(frame.systems, len(frame.systems) - wanted))
    for system in reversed(wounds.cheapest(frame.built, len(frame.built))):
        present = count(frame.systems, system)
        if len(frame.systems) < wanted and present < count(frame.built, system):
            frame.systems = refitted(frame.systems, system, present + 1)


def _reading(gauge: Text, value: int) -> Text:
    return phrase("frames-reading", gauge=gauge, value=value)
