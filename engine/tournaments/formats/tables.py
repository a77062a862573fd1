"""The table of each of a season's divisions or groups, and who goes up, down or through from it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.codec import from_json, to_json
from engine.tournaments.formats import places
from engine.tournaments.formats.draw import Draw, Format, Match, Seed, Source
from engine.tournaments.formats.places import Standing


class Table(Struct):
    pool: int
    standings: list[Standing]
    """With places within the pool. Of those who share one, the higher seed comes first."""
    champions: list[Seed]
    """A division's, once the season is over. A group has none."""
    up: list[Seed]
    """Who goes to the division above, or to the play-off, as things stand."""
    down: list[Seed]


def tables(draw: Draw) -> list[Table]:
    """There are none unless it is a season."""
    gives_titles = draw.format == "divisions" and places.finished(draw)
    pools = draw.layout.pools if draw.layout else []
    return [_table(draw, pool, gives_titles) for pool in range(len(pools))]


def pool_draw(draw: Draw, pool: int) -> Draw:
    """A pool as a round robin of its own. Leaving during the play-off changes nothing in it."""
    assert draw.layout is not None
    gone = draw.gone if draw.layout.left_groups is None else draw.layout.left_groups
    matches = [match for match in draw.matches if match.pool == pool]
    return stage_draw(replace(draw, gone=gone), "robin", draw.layout.pools[pool], matches)


def stage_draw(draw: Draw, kind: Format, seeds: list[Seed], matches: list[Match]) -> Draw:
    """Some of a season's matches as a draw, in which the seeds and the matches are numbered afresh."""
    own: dict[Seed | None, Seed] = {seed: place for place, seed in enumerate(seeds)}
    numbers = {match.number: number for number, match in enumerate(matches, 1)}

    def renumbered(match: Match) -> Match:
        first, second = (source and Source(numbers[source.match], source.takes) for source in match.sources)
        return replace(
            match,
            number=numbers[match.number],
            seats=(own.get(match.seats[0]), own.get(match.seats[1])),
            result=match.result and replace(match.result, winner=own.get(match.result.winner)),
            sources=(first, second),
        )

    return Draw(
        format=kind,
        entrants=len(seeds),
        lot=draw.lot,
        matches=[renumbered(match) for match in matches],
        gone=[own[seed] for seed in draw.gone if seed in own],
        departures={own[seed]: reason for seed, reason in draw.departures.items() if seed in own},
        came=[own[seed] for seed in draw.came if seed in own],
        ranking_version=draw.ranking_version,
    )


def _table(draw: Draw, pool: int, gives_titles: bool) -> Table:
    assert draw.layout is not None
    seeds, own = draw.layout.pools[pool], pool_draw(draw, pool)
    rows = [
        replace(row, seed=seeds[row.seed], medal=row.medal if gives_titles else None)
        for row in _standings(to_json(own))
    ]
    rising = draw.layout.places if draw.format == "groups" else _exchanged(draw, pool - 1)
    falling = 0 if draw.format == "groups" else _exchanged(draw, pool)
    up = [row.seed for row in rows if row.remark is None][:rising]
    return Table(
        pool=pool,
        standings=rows,
        champions=[seeds[seed] for seed in places.champions(own)] if gives_titles else [],
        up=up,
        down=[row.seed for row in rows[len(rows) - falling :]],
    )


@lru_cache(maxsize=128)
def _standings(saved_draw: bytes) -> list[Standing]:
    """A result changes one pool, and every viewer is then shown them all."""
    return places.standings(from_json(saved_draw, Draw))


def _exchanged(draw: Draw, upper: int) -> int:
    """How many change places between this division and the next: never more than half of either."""
    assert draw.layout is not None
    pools = draw.layout.pools
    if not 0 <= upper < len(pools) - 1:
        return 0
    return min(draw.layout.places, len(pools[upper]) // 2, len(pools[upper + 1]) // 2)
