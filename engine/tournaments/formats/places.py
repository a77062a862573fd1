"""Who stands where in a knockout, a round robin or a Swiss, who takes a medal, and who is the champion."""

from collections import Counter
from itertools import groupby
from typing import Literal

from msgspec import Struct

from engine.tournaments.formats import first_ranking, knockout, league, swiss
from engine.tournaments.formats.draw import Departure, Draw, Match, Seed

Medal = Literal["gold", "silver", "bronze"]
Remark = Departure | Literal["left", "absent"]

_MEDALS: dict[int, Medal] = {1: "gold", 2: "silver", 3: "bronze"}


class Standing(Struct):
    seed: Seed
    place: int
    """One more than the number of those ahead, so equals share it."""
    points: float
    wins: int
    """Walkovers count, and byes do not."""
    draws: int
    losses: int
    tiebreak: float
    gone: bool
    out: bool
    """They have left, or have been knocked out."""
    remark: Remark | None = None
    """Why they are gone ("left" if that was not kept), or "absent" if they were called and never came."""
    medal: Medal | None = None
    """There are none until the tournament has a champion."""


def finished(draw: Draw) -> bool:
    return all(match.result for match in draw.matches) and not swiss.needs_pairing(draw)


def standings(draw: Draw) -> list[Standing]:
    """Best first. In a knockout, all who may still win share first place."""
    table, absent = _table(draw), _absent(draw)
    if _champions(draw, table):
        for standing in table:
            if _may_take_medal(draw, standing.seed, absent):
                standing.medal = _MEDALS.get(standing.place)
    return table


def champions(draw: Draw) -> list[Seed]:
    """The winner of a knockout's deciding match, or a league's leaders by lot, once everything is played.

    The title is vacant if both finalists were absent, if the one who won it has left or never came,
    or if nobody who stayed in a league has scored.
    """
    return _champions(draw, _table(draw))


def counted(draw: Draw) -> list[Match]:
    """The matches that count for the standings."""
    return draw.matches if draw.ranking_version == 1 else league.counted(draw)


def _champions(draw: Draw, table: list[Standing]) -> list[Seed]:
    if not finished(draw):
        return []
    leaders = [standing.seed for standing in table if standing.place == 1 and standing.remark is None]
    if draw.knockout:
        return [seed for seed in leaders if seed == knockout.decider(draw).winner]
    # Annulled matches count here, so that the last to stay in a round robin wins it.
    scores = league.points(draw, draw.matches)
    return sorted(leaders, key=draw.lot_of) if any(scores[seed] for seed in leaders) else []


def _table(draw: Draw) -> list[Standing]:
    matches, absent = counted(draw), _absent(draw)
    scores, out = league.points(draw, matches), set(draw.gone)
    if draw.knockout:
        breaks = [0.0] * draw.entrants
        places, out = knockout.places(draw)
        if draw.ranking_version > 1 and finished(draw):
            places = numbered(_final_groups(draw, places, absent))
    elif draw.ranking_version == 1:
        breaks = first_ranking.tiebreaks(draw, scores)
        places = first_ranking.places(draw, scores, breaks)
    else:
        is_swiss = draw.format == "swiss"
        breaks = league.buchholz(draw, scores) if is_swiss else league.sonneborn_berger(matches, scores)
        places = numbered(_league_groups(draw, scores, breaks, absent))
    wins, draws, losses = records(matches)
    return [
        Standing(
            seed=seed,
            place=places[seed],
            points=scores[seed],
            wins=wins[seed],
            draws=draws[seed],
            losses=losses[seed],
            tiebreak=breaks[seed],
            gone=seed in draw.gone,
            out=seed in out,
            remark=_remark(draw, seed, absent),
        )
        for seed in sorted(places, key=lambda seed: (places[seed], seed in out, -scores[seed], seed))
    ]


def _absent(draw: Draw) -> set[Seed]:
    """Those who have lost by default or left, and have never come to a match."""
    if draw.ranking_version == 1:
        return set()
    came, defaulted = set(draw.came), set(draw.gone)
    for match in draw.matches:
        if match.result is None or match.result.how == "bye":
            continue
        if match.result.how == "ruled" and match.winner is not None:
            came.add(match.winner)
        elif match.result.played:
            came.update(match.players)
        else:
            defaulted.update(seed for seed in match.players if seed != match.winner)
            if match.winner is not None and match.loser not in draw.gone:
                came.add(match.winner)
    return defaulted - came


def _remark(draw: Draw, seed: Seed, absent: set[Seed]) -> Remark | None:
    if seed in draw.gone:
        return draw.departures.get(seed) or "left"
    return "absent" if seed in absent else None


def _may_take_medal(draw: Draw, seed: Seed, absent: set[Seed]) -> bool:
    """One who withdraws from a knockout keeps what they had won by then."""
    keeps_place = draw.knockout and draw.departures.get(seed) == "withdrew"
    return seed not in absent and (seed not in draw.gone or keeps_place)


def _final_groups(draw: Draw, places: dict[Seed, int], absent: set[Seed]) -> list[list[Seed]]:
    """A finished knockout's equals, best first. Those who can take no medal share the last place."""

    def level(seed: Seed) -> int:
        return places[seed] if _may_take_medal(draw, seed, absent) else draw.entrants + 1

    return [list(equals) for _, equals in groupby(sorted(places, key=level), key=level)]


def _league_groups(
    draw: Draw, scores: list[float], breaks: list[float], absent: set[Seed]
) -> list[list[Seed]]:
    """A league's equals, best first. Those who never came follow the rest, and those who left come last."""

    def level(seed: Seed) -> tuple[bool, bool, float, float]:
        return seed in draw.gone, seed in absent, -scores[seed], -breaks[seed]

    met = league.meetings(draw)
    groups = groupby(sorted(range(draw.entrants), key=level), key=level)
    return [equals for _, group in groups for equals in league.head_to_head(met, list(group))]


def numbered(groups: list[list[Seed]]) -> dict[Seed, int]:
    places: dict[Seed, int] = {}
    for equals in groups:
        places |= dict.fromkeys(equals, len(places) + 1)
    return places


def records(matches: list[Match]) -> tuple[Counter[Seed], Counter[Seed], Counter[Seed]]:
    wins, draws, losses = Counter[Seed](), Counter[Seed](), Counter[Seed]()
    for match in matches:
        if (result := match.result) and result.how != "bye":
            for seed in match.players:
                (wins if seed == result.winner else draws if result.drawn else losses)[seed] += 1
    return wins, draws, losses
