"""The knockout that follows a season's groups. It is in the draw only while all their matches are decided."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.tournaments.formats import knockout
from engine.tournaments.formats.draw import Draw, Layout, Match, Seed, Source
from engine.tournaments.formats.tables import tables


class Berth(NamedTuple):
    """A place in the play-off, for whoever finishes so in that group. Both count from 0."""

    place: int
    pool: int


def matches_of(draw: Draw) -> list[Match]:
    return [match for match in draw.matches if match.pool is None]


def keep(draw: Draw, tables_changed: bool) -> list[Match]:
    """Draws the play-off, seats it anew or takes it away, as the groups stand. Gives its matches."""
    layout = draw.layout
    assert layout is not None
    league = [match for match in draw.matches if match.pool is not None]
    berths = _berths(layout)
    draw.rounds = layout.league_rounds + (len(berths) - 1).bit_length()
    if not all(match.result for match in league):
        draw.matches, draw.layout = league, replace(layout, left_groups=None)
    elif layout.left_groups is None:
        draw.layout = replace(layout, left_groups=[*draw.gone])
        draw.matches += _bracket(draw, berths, len(league))
    elif tables_changed:
        for match, fresh in zip(matches_of(draw), _bracket(draw, berths, len(league)), strict=True):
            if match.sources[0] is None and match.seats != fresh.seats:
                match.seats, match.result = fresh.seats, None
    return matches_of(draw)


def _berths(layout: Layout) -> list[Berth]:
    """Best first: the winners of the groups in their order, then the runners-up, and so on."""
    return [
        Berth(place, pool)
        for place in range(layout.places)
        for pool, seeds in enumerate(layout.pools)
        if place < len(seeds)
    ]


def _bracket(draw: Draw, berths: list[Berth], earlier_matches: int) -> list[Match]:
    """A berth for which a group has nobody left is a bye."""
    assert draw.layout is not None
    own = Draw(format="single", entrants=len(berths), lot=draw.lot)
    knockout.lay_out(own, draw.layout.third_place)
    _part_groupmates([match for match in own.matches if len(match.players) == 2], berths)
    through = {
        Berth(place, table.pool): seed for table in tables(draw) for place, seed in enumerate(table.up)
    }

    def holder(seat: Seed | None) -> Seed | None:
        return None if seat is None else through.get(berths[seat])

    for match in own.matches:
        first, second = (it and Source(it.match + earlier_matches, it.takes) for it in match.sources)
        match.number += earlier_matches
        match.round += draw.layout.league_rounds
        match.seats, match.sources = (holder(match.seats[0]), holder(match.seats[1])), (first, second)
    return own.matches


def _part_groupmates(openers: list[Match], berths: list[Berth]) -> None:
    """Where two from one group would meet at once, the lower changes places with the nearest who can."""

    def clash(high: Match, low: Match) -> bool:
        return berths[high.players[0]].pool == berths[low.players[1]].pool

    for match in openers:
        others = [other for other in openers if not (clash(match, other) or clash(other, match))]
        if clash(match, match) and others:
            distances = [abs(other.players[1] - match.players[1]) for other in others]
            other = others[distances.index(min(distances))]
            match.seats, other.seats = (match.seats[0], other.seats[1]), (other.seats[0], match.seats[1])
