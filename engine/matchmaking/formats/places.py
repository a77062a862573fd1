"""Who stands where, and who is the champion."""

from collections import Counter

from pydantic import BaseModel

from engine.matchmaking.formats import knockout, league
from engine.matchmaking.formats.draw import Draw, Match, Seed
from engine.matchmaking.formats.progress import finished


class Standing(BaseModel):
    seed: Seed
    place: int
    points: float
    wins: int
    """Walkovers count, and byes do not."""
    draws: int
    losses: int
    tiebreak: float
    gone: bool
    out: bool
    """They have left, or have been knocked out."""


def standings(draw: Draw) -> list[Standing]:
    """Best first. In a knockout, all who may still win share first place."""
    scores = league.points(draw)
    if draw.knockout:
        breaks = [0.0] * draw.entrants
        places, out = _knockout_places(draw)
    else:
        breaks = league.tiebreaks(draw, scores)
        places = {seed: place for place, seed in enumerate(league.ranking(draw, scores, breaks), 1)}
        out = set(draw.gone)
    wins, draws, losses = _records(draw)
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
        )
        for seed in sorted(places, key=lambda seed: (places[seed], seed in out, -scores[seed], seed))
    ]


def champion(draw: Draw) -> Seed | None:
    """The winner of a knockout's deciding match, or a league's leader, once everything is played.

    The title is vacant if both finalists were absent, if the one who won it has left,
    or if nobody who stayed in a league has scored.
    """
    if not finished(draw):
        return None
    if draw.knockout:
        winner = knockout.decider(draw).winner
        return None if winner in draw.gone else winner
    leader = standings(draw)[0]
    return leader.seed if leader.points and not leader.gone else None


def _records(draw: Draw) -> tuple[Counter[Seed], Counter[Seed], Counter[Seed]]:
    wins, draws, losses = Counter[Seed](), Counter[Seed](), Counter[Seed]()
    for match in draw.matches:
        if (result := match.result) and result.how != "bye":
            for seed in match.players:
                (wins if seed == result.winner else draws if result.drawn else losses)[seed] += 1
    return wins, draws, losses


def _knockout_places(draw: Draw) -> tuple[dict[Seed, int], set[Seed]]:
    """A place depends only on where one went out, so it is known at once and later results keep it."""
    latest = {seed: match for match in draw.matches for seed in match.players}
    drops = {
        source.match: match
        for match in draw.matches
        for source in match.sources
        if source and source.takes == "loser"
    }
    last_chances = Counter(
        match.round
        for match in draw.matches
        if match.part == "final" or (match.part in ("main", "losers") and _eliminates(draw, match))
    )

    def place_of_loser(match: Match) -> int:
        match = drops.get(match.number, match)
        if match.part == "third":
            return 4
        outlasting = sum(count for later, count in last_chances.items() if later > match.round)
        return min(2 + outlasting, draw.entrants)

    places, out = {}, set()
    for seed, match in latest.items():
        beaten = seed in draw.gone if match.result is None else seed != match.winner
        if beaten or seed in draw.gone or (match.part == "third" and match.result):
            out.add(seed)
        if match.part == "third" and not beaten:
            places[seed] = 3
        else:
            places[seed] = place_of_loser(match) if seed in out else 1
    return places, out


def _eliminates(draw: Draw, match: Match) -> bool:
    return draw.format == "single" or match.part == "losers"
