"""Which systems to give up first."""

from engine.rulesets.frames.state import Losses
from engine.rulesets.frames.systems import RANGES, Loadout, System, systems_in

_WORTH: dict[System, tuple[int, int]] = {
    "spotting": (3, 1),
    "movement": (4, 0),
    "defence": (8, 5),
    "melee": (7, 2),
    "artillery": (9, 6),
    "direct": (10, 5),
}
"""That of a frame's first such system, and of its second."""
_KEPT: dict[Losses, tuple[System, ...]] = {
    "ask": (),
    "weapons": RANGES,
    "defence": ("defence",),
    "movement": ("movement",),
}


def cheapest(loadout: Loadout, hits: int, keeping: Losses = "ask") -> list[System]:
    """A system for each hit, for as long as there are any."""
    left = systems_in(loadout)
    lost = []
    for _ in range(min(hits, len(left))):
        lost.append(
            min(left, key=lambda system: (system in _KEPT[keeping], _WORTH[system][left.count(system) - 1]))
        )
        left.remove(lost[-1])
    return lost
