"""A frame's systems, and the dice that they bring."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal, get_args

Range = Literal["melee", "direct", "artillery"]
System = Literal["defence", "movement", "spotting", "melee", "direct", "artillery"]
Slot = Literal["defence", "move", "attack", "spot"]
Colour = Literal["white", "blue", "green", "red", "yellow"]

Loadout = str
"""A letter for each system, in the order of LETTERS."""

RANGES: tuple[Range, ...] = get_args(Range)
SYSTEMS: tuple[System, ...] = get_args(System)
SLOTS: tuple[Slot, ...] = get_args(Slot)
LETTERS: dict[System, str] = dict(zip(SYSTEMS, "dmshfa", strict=True))
COLOURS: dict[Slot, Colour] = {"defence": "blue", "move": "green", "attack": "red", "spot": "yellow"}

WHITE_DICE = 2
MOST_SYSTEMS = 4
MOST_OF_A_TYPE = 2
MOST_ROCKETS = 3

WAYS: dict[str, tuple[Range, int]] = {reach: (reach, 0) for reach in RANGES}
"""The range and the rockets that each choice of `range` stands for."""
WAYS |= {f"rockets{number}": ("direct", number) for number in range(1, MOST_ROCKETS + 1)}
AT_WILL = "free"
"""An order's `range` that leaves the target to the frame, when its turn comes."""


def loadout_of(systems: Iterable[System]) -> Loadout:
    return "".join(LETTERS[system] for system in sorted(systems, key=SYSTEMS.index))


def systems_in(loadout: Loadout) -> list[System]:
    return [system for system in SYSTEMS for _ in range(count(loadout, system))]


def count(loadout: Loadout, system: System) -> int:
    return loadout.count(LETTERS[system])


def refitted(loadout: Loadout, system: System, change: int) -> Loadout:
    """With so many more of one system, or fewer, and the rest as they were."""
    others = [other for other in systems_in(loadout) if other != system]
    return loadout_of(others + [system] * (count(loadout, system) + change))


def is_legal(loadout: Loadout) -> bool:
    return len(loadout) <= MOST_SYSTEMS and max(map(loadout.count, loadout), default=0) <= MOST_OF_A_TYPE


def check_legal(loadout: Loadout, fault: Callable[..., Exception]) -> None:
    if not is_legal(loadout):
        raise fault("frames-flaw-systems", most=MOST_SYSTEMS, alike=MOST_OF_A_TYPE)


def sprints(loadout: Loadout) -> bool:
    """Whether it has the free green d8."""
    return not (count(loadout, "direct") or count(loadout, "artillery"))


def vaults(loadout: Loadout) -> bool:
    """Whether it may cross barricades."""
    return sprints(loadout) or count(loadout, "movement") > 0


@cache
def pool(loadout: Loadout, whites: int, reach: Range | None, rockets: int) -> tuple[tuple[Colour, int], ...]:
    """The colour and the sides of each die that a frame rolls, having named this range."""
    weapons = count(loadout, reach) if reach else 0
    sides: dict[Colour, list[int]] = {
        "white": [6] * whites,
        "blue": [6] * count(loadout, "defence"),
        "green": [6] * count(loadout, "movement") + ([8] if sprints(loadout) else []),
        "red": ([6, 6] if weapons else []) + ([8] if weapons > 1 else []) + [8] * rockets,
        "yellow": [6] * count(loadout, "spotting"),
    }
    return tuple((colour, die) for colour, dice in sides.items() for die in dice)


def serves(colour: Colour, slot: Slot, loadout: Loadout, reach: Range | None) -> bool:
    if colour == "white" and slot == "attack":
        return reach is not None and (reach == "melee" or count(loadout, reach) > 0)
    return colour in ("white", COLOURS[slot])


@cache
def sides_for(
    slot: Slot, loadout: Loadout, whites: int, reach: Range | None = None, rockets: int = 0
) -> tuple[int, ...]:
    """Those of every die that could serve the slot."""
    dice = pool(loadout, whites, reach, rockets)
    return tuple(sides for colour, sides in dice if serves(colour, slot, loadout, reach))
