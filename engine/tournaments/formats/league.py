"""Points and tiebreaks in a round robin and a Swiss, by FIDE's C.07 as of March 2026.

Numbers in brackets are its articles.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from engine.tournaments.formats.draw import Draw, Match, Seed

_DRAW = 0.5

Meetings = dict[Seed, dict[Seed, list[float]]]
"""What each entrant earned against each opponent."""


class Outcome(NamedTuple):
    """A finished match, as one of its entrants had it."""

    seed: Seed
    opponent: Seed | None
    earned: float
    played: bool


def outcomes(matches: list[Match]) -> Iterator[Outcome]:
    for match in matches:
        if result := match.result:
            otherwise = _DRAW if result.drawn else 0.0
            for seed in match.players:
                earned = 1.0 if seed == result.winner else otherwise
                yield Outcome(seed, match.opponent(seed), earned, result.played)


def counted(draw: Draw) -> list[Match]:
    """Leaves out the matches of whoever left a round robin before playing half of theirs."""
    if draw.format != "robin" or not draw.gone:
        return draw.matches
    played = [outcome.seed for outcome in outcomes(draw.matches) if outcome.played]
    annulled = {seed for seed in draw.gone if 2 * played.count(seed) < draw.entrants - 1}
    return [match for match in draw.matches if annulled.isdisjoint(match.seats)]


def points(draw: Draw, matches: list[Match]) -> list[float]:
    """By seed: one for a win, a walkover or a Swiss bye, and a half for a draw."""
    totals = [0.0] * draw.entrants
    for outcome in outcomes(matches):
        if outcome.opponent is not None or not draw.knockout:
            totals[outcome.seed] += outcome.earned
    return totals


def sonneborn_berger(matches: list[Match], scores: list[float]) -> list[float]:
    """Weighs each opponent's points by the result against them. A walkover counts as a game (15.2)."""
    totals = [0.0] * len(scores)
    for outcome in outcomes(matches):
        if outcome.opponent is not None:
            totals[outcome.seed] += scores[outcome.opponent] * outcome.earned
    return totals


def buchholz(draw: Draw, scores: list[float]) -> list[float]:
    """Adds up the opponents' points. A round without play counts one's own points, up to a limit (16.4)."""
    rounds = draw.matches[-1].round
    missed = [rounds] * draw.entrants
    for match in draw.matches:
        for seed in match.players:
            missed[seed] -= 1
    # To their opponents, the rounds after someone left are draws (16.3).
    adjusted = [score + _DRAW * count for score, count in zip(scores, missed, strict=True)]
    unpaired = [min(score, _DRAW * rounds) for score in scores]
    totals = [worth * count for worth, count in zip(unpaired, missed, strict=True)]
    for seed, opponent, _, played in outcomes(draw.matches):
        if opponent is None:
            totals[seed] += unpaired[seed]
        elif played:
            totals[seed] += adjusted[opponent]
        else:
            totals[seed] += min(scores[seed], adjusted[opponent])
    return totals


def meetings(draw: Draw) -> Meetings:
    """A walkover is a meeting in a round robin, and not in a Swiss."""
    met: Meetings = {seed: defaultdict(list) for seed in range(draw.entrants)}
    for seed, opponent, earned, played in outcomes(counted(draw)):
        if opponent is not None and (played or draw.format == "robin"):
            met[seed][opponent].append(earned)
    return met


def head_to_head(met: Meetings, level: list[Seed]) -> list[list[Seed]]:
    """Splits entrants who are level into groups, best first, by their matches with each other (6).

    Where some have not played each other, one goes ahead only if no missing result could change that.
    """
    results = {
        seed: [fmean(earned) for other, earned in met[seed].items() if other in level] for seed in level
    }
    scored = {seed: sum(results[seed]) for seed in level}
    missing = {seed: len(level) - 1 - len(results[seed]) for seed in level}
    leader, *rest = ranked = sorted(level, key=scored.__getitem__, reverse=True)
    if not any(missing.values()):
        groups = [list(equals) for _, equals in groupby(ranked, key=scored.__getitem__)]
    elif all(scored[leader] > scored[seed] + missing[seed] for seed in rest):
        groups = [[leader], rest]
    else:
        groups = [level]
    if len(groups) == 1:
        return groups
    return [equals for group in groups for equals in head_to_head(met, group)]
