"""Decides who meets whom."""

from collections import defaultdict

from engine.matchmaking.state import Queue, Wish

MOST_AT_ONCE = 32
"""Each pair takes a pass over its pool, and more would hold up the event loop."""

Pair = tuple[int, int]


def best_pairs(queue: Queue, now: float) -> list[Pair]:
    """Whoever has waited longest gets the nearest rating that is within reach of both."""
    pairs: list[Pair] = []
    for pool in pools(queue, now).values():
        ratings = {player: queue.searches[player].rating for player in pool}
        reaches = {player: queue.searches[player].reach(now) for player in pool}
        for player in pool:
            if (rating := ratings.pop(player, None)) is None:
                continue
            gaps = {other: abs(theirs - rating) for other, theirs in ratings.items()}
            for other in sorted(gaps, key=gaps.__getitem__):
                if gaps[other] <= min(reaches[player], reaches[other]) and queue.may_meet(player, other):
                    del ratings[other]
                    pairs.append((player, other))
                    break
            if len(pairs) == MOST_AT_ONCE:
                return pairs
    return pairs


def pools(queue: Queue, now: float) -> dict[Wish, list[int]]:
    """Those who may be paired now, by what they wish, the oldest first."""
    found = defaultdict(list)
    for player, search in queue.searches.items():
        if search.may_be_paired(now):
            found[search.wish].append(player)
    return found


def still_fits(queue: Queue, pair: Pair, proposed_from: Queue, now: float) -> bool:
    """Whether neither has left, changed their wish or refused the other since the pair was proposed."""
    for player in pair:
        search = queue.searches.get(player)
        if not (search and search.number == proposed_from.searches[player].number):
            return False
        if not search.may_be_paired(now):
            return False
    return queue.may_meet(*pair)
