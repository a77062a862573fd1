"""What a player sees of the queue. It names nobody, and does not show who has refused them."""

from math import inf
from typing import Literal

from msgspec import Struct

from engine.matchmaking.pairs import pools
from engine.matchmaking.state import Ending, Queue, Stage, Wish
from engine.protocol.text import Text, phrase

MOST_ELSEWHERE = 3


class Pool(Struct, frozen=True):
    ruleset: str
    pace: int
    waiting: int


class SearchView(Struct, frozen=True, kw_only=True):
    stage: Stage | Literal["none"]
    headline: Text
    ruleset: str
    """Like the pace, that of the search, or else of the player's last."""
    pace: int
    reach: int | None = None
    """While it waits, how far an opponent's rating may be from the player's. None for any distance."""
    deadline: float | None = None
    """When it ends unless it finds someone, or its player answers. None during an outage."""
    lobby: str | None = None
    """The id of the battle that it has found."""
    ending: Ending | None = None
    elsewhere: list[Pool] = []
    """Where others are waiting, the fullest first."""


def search_view(queue: Queue, player: int, last_wish: Wish, avoids: list[int], now: float) -> SearchView:
    search = queue.searches.get(player)
    own = search.wish if search and search.is_on else None
    others = (
        Pool(wish.ruleset, wish.pace, sum(queue.may_meet(player, one) and one not in avoids for one in pool))
        for wish, pool in pools(queue, now).items()
        if wish != own
    )
    elsewhere = sorted((pool for pool in others if pool.waiting), key=lambda pool: -pool.waiting)
    wish, reach = search.wish if search else last_wish, search.reach(now) if search and own else inf
    stage = search.stage if search else "none"
    has_returned = search is not None and search.has_returned and stage == "waiting"
    return SearchView(
        stage=stage,
        headline=phrase("queue-ended", why=search.ending)
        if search and search.ending
        else phrase("queue-headline", stage="returned" if has_returned else stage),
        ruleset=wish.ruleset,
        pace=wish.pace,
        reach=None if reach == inf else int(reach),
        deadline=search.deadline if search and own and not queue.outages.in_outage else None,
        lobby=search.room if search else None,
        ending=search.ending if search else None,
        elsewhere=elsewhere[:MOST_ELSEWHERE],
    )
