"""The odds that are shown for an attack before its dice are rolled."""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from engine.rulesets.frames import odds
from engine.rulesets.frames.combat import Covers, defence_of, sighted
from engine.rulesets.frames.geometry import band
from engine.rulesets.frames.pieces import Aim, Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Colour, pool, serves, sides_for
from engine.rulesets.frames.walking import reaches

Approach = tuple[int, odds.Exposure]
"""The shortest move from which the target is so exposed."""
Sharings = frozenset[tuple[int, int]]
"""For each way to share a roll's white dice, the longest approach that it allows and the attack's value."""

_MOST_FACES = 8


def chance_of_damage(position: Position, frame: Frame, aim: Aim) -> float:
    """It is exact, if the dice and the move then serve the attack first and nobody else moves or falls.

    A target that has yet to act is taken to defend itself with its best die.
    """
    shot = sighted(position, aim)
    if shot is None:
        return 0
    areas = reaches(position, frame, frame.systems, max(sides_for("move", frame.systems, frame.whites)))
    in_range = band(position.field, shot.cell, aim.reach) & areas[-1]
    approaches = tuple(
        (next(steps for steps, area in enumerate(areas) if area & cells), covered.exposure)
        for cells, covered in Covers(position).split(in_range, shot, frame)
    )
    spot, defence = (shot.victim.spot, defence_of(shot.victim)) if shot.victim else (0, 0)
    dice = pool(frame.systems, frame.whites, aim.reach, aim.rockets)
    return _chance(dice, serves("white", "attack", frame.systems, aim.reach), approaches, spot, defence)


@lru_cache(maxsize=8192)
def _chance(
    dice: tuple[tuple[Colour, int], ...],
    whites_attack: bool,
    approaches: tuple[Approach, ...],
    spot: int,
    defence: odds.Throw,
) -> float:
    harm = {
        (steps, attack): max(
            odds.forecast(attack, spot, defence, exposure, 1).damage
            for needed, exposure in approaches
            if needed <= steps
        )
        for steps, _ in approaches
        for attack in range(_MOST_FACES + 1)
    }
    total = 0.0
    for sharings, chance in _rolls(dice, whites_attack, tuple(sorted(steps for steps, _ in approaches))):
        total += chance * max(harm[sharing] for sharing in sharings)
    return round(total, 6)


@lru_cache(maxsize=1024)
def _rolls(
    dice: tuple[tuple[Colour, int], ...], whites_attack: bool, moves: tuple[int, ...]
) -> list[tuple[Sharings, float]]:
    """How likely each set of sharings is. A roll that allows none of the `moves` is left out."""
    green, red = (
        odds.values_of(tuple(sides for colour, sides in dice if colour == wanted))
        for wanted in ("green", "red")
    )
    whites = list(product(*(range(1, sides + 1) for colour, sides in dice if colour == "white")))
    longest = [
        max((steps for steps in moves if steps <= move), default=None) for move in range(_MOST_FACES + 1)
    ]
    found: dict[Sharings, float] = defaultdict(float)
    for (move, first), (attack, second), faces in product(green, red, whites):
        one, other = (*faces, 0)[:2]
        shared = ((one, other), (other, one)) if whites_attack else ((max(faces), 0),)
        sharings = frozenset(
            (steps, max(attack, for_attack))
            for for_move, for_attack in shared
            if (steps := longest[max(move, for_move)]) is not None
        )
        if sharings:
            found[sharings] += first * second / len(whites)
    return list(found.items())
