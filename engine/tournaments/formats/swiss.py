"""Swiss pairing by FIDE's C.04.1: equal scores meet, and nobody plays twice while that can be avoided."""

from collections import Counter
from itertools import groupby

from engine.tournaments.formats.draw import Draw, Pair, Seed
from engine.tournaments.formats.league import outcomes, points

_BYE = -1
_NEAR = 8
"""Looking only this far along the line is many times faster, and nearly always enough."""

# Each cost outweighs any sum of the lesser ones, the least being a step along the line.
_SCORE_GAP = 10**5
_BYE_SCORE = 10**10
_REMATCH = 10**12

_Meetings = Counter[frozenset[Seed]]


def lay_out(draw: Draw) -> None:
    """Plans enough rounds to leave one entrant unbeaten, and pairs the first."""
    draw.rounds = (draw.entrants - 1).bit_length()
    line = _folded(list(range(draw.entrants)))
    pairs: list[Pair] = list(zip(line[::2], line[1::2], strict=False))
    if draw.entrants % 2:
        pairs.append((line[-1], None))
    draw.add_league_round(pairs)


def needs_pairing(draw: Draw) -> bool:
    return (
        draw.format == "swiss"
        and draw.matches[-1].round < draw.rounds
        and len(draw.staying) > 1
        and all(match.result for match in draw.matches)
    )


def pair(draw: Draw) -> list[Pair]:
    """The next round, leaders first. It only reads the draw, and is too slow for an event loop."""
    scores = points(draw, draw.matches)
    ranked = sorted(draw.staying, key=lambda seed: (-scores[seed], seed))
    met = Counter(frozenset(match.players) for match in draw.matches if match.result and match.result.played)
    may_rest = _due_a_bye(draw, ranked)
    resting = may_rest[-1:]
    line = _line([seed for seed in ranked if seed not in resting], scores) + resting

    pairs = _cheapest(line, may_rest, scores, met, reach=_NEAR)
    rests_higher = any(_BYE in both and scores[max(both)] > scores[may_rest[-1]] for both in pairs)
    if rests_higher or any(met[frozenset(both)] for both in pairs):
        pairs = _cheapest(line, may_rest, scores, met, reach=len(line))

    rank = {seed: place for place, seed in enumerate([*ranked, _BYE])}
    boards = [sorted(both, key=rank.__getitem__) for both in pairs]
    boards.sort(key=lambda board: (board[1] == _BYE, rank[board[0]]))
    return [(high, None if low == _BYE else low) for high, low in boards]


def _due_a_bye(draw: Draw, ranked: list[Seed]) -> list[Seed]:
    """Those who have had no bye and no walkover, or the fewest when everyone has had one."""
    if len(ranked) % 2 == 0:
        return []
    unplayed_wins = Counter(
        outcome.seed for outcome in outcomes(draw.matches) if outcome.earned and not outcome.played
    )
    fewest = min(unplayed_wins[seed] for seed in ranked)
    return [seed for seed in ranked if unplayed_wins[seed] == fewest]


def _line(ranked: list[Seed], scores: list[float]) -> list[Seed]:
    """Neighbours are ideal opponents. The last of an odd score group meets the first of the next."""
    line: list[Seed] = []
    for _, equals in groupby(ranked, key=scores.__getitem__):
        group = list(equals)
        taken = len(line) % 2
        line += group[:taken] + _folded(group[taken:])
    return line


def _folded(group: list[Seed]) -> list[Seed]:
    """The top half against the bottom half."""
    half = len(group) // 2
    return [seed for top in range(half) for seed in (group[top], group[half + top])] + group[2 * half :]


def _cheapest(
    line: list[Seed], may_rest: list[Seed], scores: list[float], met: _Meetings, reach: int
) -> list[tuple[Seed, Seed]]:
    import networkx  # slow to import, and most processes never pair a round

    graph = networkx.Graph()
    for place, seed in enumerate(line):
        for steps, other in enumerate(line[place + 1 : place + 1 + reach]):
            rematches = _REMATCH * met[frozenset((seed, other))]
            graph.add_edge(seed, other, weight=rematches + _gap(scores[seed] - scores[other]) + steps)
        if seed in may_rest:
            graph.add_edge(seed, _BYE, weight=_BYE_SCORE * round(2 * scores[seed]) + len(line) - place)
    return list(networkx.min_weight_matching(graph))


def _gap(difference: float) -> int:
    return _SCORE_GAP * round(2 * difference) ** 2
