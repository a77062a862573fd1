"""Points and tiebreaks in a round robin and a Swiss."""

import hashlib
from collections.abc import Iterator

from engine.matchmaking.formats.draw import Draw, Seed


def points(draw: Draw) -> list[float]:
    """By seed: one for a win, a walkover or a Swiss bye, and a half for a draw."""
    totals = [0.0] * draw.entrants
    for seed, opponent, earned in _outcomes(draw):
        if opponent is not None or not draw.knockout:
            totals[seed] += earned
    return totals


def tiebreaks(draw: Draw, scores: list[float]) -> list[float]:
    """Buchholz adds up the opponents' points; Sonneborn–Berger weighs each by the result against them."""
    totals = [0.0] * draw.entrants
    for seed, opponent, earned in _outcomes(draw):
        if opponent is not None:
            totals[seed] += scores[opponent] * (1 if draw.format == "swiss" else earned)
    return totals


def ranking(draw: Draw, scores: list[float], breaks: list[float]) -> list[Seed]:
    """By points, tiebreak, points among those still level, and lot. Those who left come last."""
    gone = set(draw.gone)
    level = [(seed in gone, -scores[seed], -breaks[seed]) for seed in range(draw.entrants)]
    head_to_head = [0.0] * draw.entrants
    for seed, opponent, earned in _outcomes(draw):
        if opponent is not None and level[seed] == level[opponent]:
            head_to_head[seed] += earned
    return sorted(range(draw.entrants), key=lambda seed: (level[seed], -head_to_head[seed], _lot(draw, seed)))


def _lot(draw: Draw, seed: Seed) -> bytes:
    return hashlib.sha256(f"{draw.lot}:{seed}".encode()).digest()


def _outcomes(draw: Draw) -> Iterator[tuple[Seed, Seed | None, float]]:
    """Each finished match from each side: who, against whom, and what it earned them."""
    for match in draw.matches:
        if result := match.result:
            otherwise = 0.5 if result.drawn else 0.0
            for seed, opponent in (match.seats, match.seats[::-1]):
                if seed is not None:
                    yield seed, opponent, 1.0 if seed == result.winner else otherwise
