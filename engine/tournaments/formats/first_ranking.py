"""How a league was ranked by version 1 of the rules, which the tournaments that ended under it keep."""

from engine.tournaments.formats.draw import Draw, Seed
from engine.tournaments.formats.league import outcomes


def tiebreaks(draw: Draw, scores: list[float]) -> list[float]:
    totals = [0.0] * draw.entrants
    for seed, opponent, earned, _ in outcomes(draw.matches):
        if opponent is not None:
            totals[seed] += scores[opponent] * (1 if draw.format == "swiss" else earned)
    return totals


def places(draw: Draw, scores: list[float], breaks: list[float]) -> dict[Seed, int]:
    """By points, tiebreak, points among those still level, and lot. Those who left come last."""
    level = [(seed in draw.gone, -scores[seed], -breaks[seed]) for seed in range(draw.entrants)]
    among_level = [0.0] * draw.entrants
    for seed, opponent, earned, _ in outcomes(draw.matches):
        if opponent is not None and level[seed] == level[opponent]:
            among_level[seed] += earned
    ranked = sorted(
        range(draw.entrants), key=lambda seed: (level[seed], -among_level[seed], draw.lot_of(seed))
    )
    return {seed: place for place, seed in enumerate(ranked, 1)}
