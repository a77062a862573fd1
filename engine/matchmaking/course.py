"""A search's life, from its start to a battle or its end."""

from collections.abc import Mapping
from math import inf

from engine.matchmaking.pairs import Pair, pools
from engine.matchmaking.state import MOST_SEARCHING, Ending, Queue, Search, Wish
from engine.protocol.refusal import TooMany
from engine.timing.outages import OUTAGE_CHECK_SECONDS, Outages

ENDED_KEPT_SECONDS = 10 * 60
"""Long enough for its card and an open screen to say why."""


def begin(
    queue: Queue, player: int, wish: Wish, rating: int, avoids: list[int], now: float, command: str = ""
) -> None:
    """Asking again for the same keeps the player's place. Another wish goes to the back."""
    present = queue.searches.get(player)
    if present and present.is_on and present.wish == wish:
        note_there(queue, player, now)
        present.calls += 1
        return
    others = sum(search.is_on for search in queue.searches.values() if search is not present)
    if others >= MOST_SEARCHING:
        raise TooMany("queue-refusal-crowded")
    queue.begun += 1
    queue.searches.pop(player, None)
    queue.searches[player] = Search(
        number=queue.begun,
        command=command,
        wish=wish,
        rating=rating,
        avoids=avoids,
        since=now,
        seen_at=now,
        ends_at=now + wish.patience.in_all,
    )


def note_there(queue: Queue, player: int, now: float) -> None:
    if (search := queue.searches.get(player)) and search.is_on:
        _wait_on(search, now, now)


def end(queue: Queue, player: int, ending: Ending, now: float) -> None:
    """Leaves alone a search that has found a pair."""
    if (search := queue.searches.get(player)) and search.is_on:
        _end(search, ending, now)


def pair_up(queue: Queue, pair: Pair, room: str) -> None:
    for player in pair:
        queue.searches[player].stage, queue.searches[player].room = "paired", room


def note_battle(queue: Queue, room: str) -> None:
    for player in queue.paired_in(room):
        del queue.searches[player]


def note_no_battle(queue: Queue, room: str, stayed: Mapping[int, float], ending: Ending, now: float) -> None:
    """Those who `stayed`, each with when they were last seen, get their old places back."""
    pair = queue.paired_in(room)
    for player, search in pair.items():
        search.room = None
        if player in stayed:
            _wait_on(search, max(search.seen_at, stayed[player]), now)
            search.has_returned = True
            search.let_down_by += [other for other in pair if other not in stayed]
        else:
            _end(search, ending, now)


def tick(queue: Queue, now: float) -> None:
    if queue.outages.in_outage:
        return
    for player, search in [*queue.searches.items()]:
        if search.stage == "ended" and search.ends_at <= now:
            del queue.searches[player]
        elif search.is_on and search.deadline <= now:
            _end(search, "silent" if search.stage == "asked" else "expired", now)
        elif search.stage == "waiting" and search.asks_at <= now:
            search.stage, search.answer_by = "asked", now + search.wish.patience.to_answer
            search.calls += 1


def give_back(queue: Queue, outages: Outages, now: float) -> bool:
    """Postpones the end of each search, but not its question. Says whether an outage has begun or ended."""
    cursor = queue.outages
    before = cursor.last_number, cursor.in_outage
    for outage in cursor.advance(outages, now):
        for search in queue.searches.values():
            search.ends_at, search.answer_by = map(outage.postponed, (search.ends_at, search.answer_by))
            if outage.end < outage.start:
                search.since, search.seen_at = map(outage.postponed, (search.since, search.seen_at))
    return (cursor.last_number, cursor.in_outage) != before


def next_alarm(queue: Queue, now: float) -> float | None:
    if queue.searches and queue.outages.ongoing_until is not None:
        return queue.outages.ongoing_until + OUTAGE_CHECK_SECONDS
    times = [search.deadline for search in queue.searches.values() if search.stage != "paired"]
    times += [search.asks_at for search in queue.searches.values() if search.stage == "waiting"]
    for pool in pools(queue, now).values():
        times += [queue.searches[player].widens_at(now) for player in pool if len(pool) > 1]
    soonest = min(times, default=inf)
    return None if soonest == inf else soonest


def _wait_on(search: Search, seen_at: float, now: float) -> None:
    """Whoever has just been told that the search goes on is not told the opposite a moment later."""
    search.stage, search.seen_at = "waiting", seen_at
    search.ends_at = max(search.ends_at, now + search.wish.patience.until_asked)


def _end(search: Search, ending: Ending, now: float) -> None:
    search.stage, search.ending, search.ends_at = "ended", ending, now + ENDED_KEPT_SECONDS
    if ending != "left":
        search.calls += 1
