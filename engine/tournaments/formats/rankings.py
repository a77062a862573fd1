"""The standings and the champions of any draw. A season's come from its tables and its play-off."""

from itertools import groupby

from msgspec.structs import replace

from engine.tournaments.formats import league, places, playoff
from engine.tournaments.formats.draw import Draw, Match, Seed
from engine.tournaments.formats.places import Standing
from engine.tournaments.formats.tables import pool_draw, stage_draw, tables


def standings(draw: Draw) -> list[Standing]:
    """Best first. A season lists its divisions in turn, or its play-off and then the rest of its groups."""
    if draw.layout is None:
        return places.standings(draw)
    return _after_groups(draw) if draw.format == "groups" else _by_division(draw)


def champions(draw: Draw) -> list[Seed]:
    """A season's are those of its first division, or the winner of its play-off."""
    if draw.layout is None:
        return places.champions(draw)
    if not places.finished(draw):
        return []
    if draw.format == "divisions":
        return tables(draw)[0].champions
    seeds, own = _playoff_draw(draw)
    return [seeds[seed] for seed in places.champions(own)]


def champion(draw: Draw) -> Seed | None:
    """For where there is room for only one."""
    return next(iter(champions(draw)), None)


def counted(draw: Draw) -> list[Match]:
    """The matches that count for the standings."""
    if draw.layout is None:
        return places.counted(draw)
    kept = playoff.matches_of(draw)
    for pool in range(len(draw.layout.pools)):
        matches = [match for match in draw.matches if match.pool == pool]
        kept += [matches[own.number - 1] for own in league.counted(pool_draw(draw, pool))]
    return sorted(kept, key=lambda match: match.number)


def next_order(draw: Draw) -> list[Seed]:
    """Those who stayed in a season, best first, once the promoted and the relegated have changed places."""
    order = [row.seed for row in standings(draw) if not row.gone]
    if draw.format != "divisions":
        return order
    division = {
        row.seed: table.pool + (row.seed in table.down) - (row.seed in table.up)
        for table in tables(draw)
        for row in table.standings
    }
    return sorted(order, key=division.__getitem__)


def _by_division(draw: Draw) -> list[Standing]:
    rows: list[Standing] = []
    for table in tables(draw):
        ahead = len(rows)
        rows += [
            replace(row, place=ahead + row.place, medal=None if table.pool else row.medal)
            for row in table.standings
        ]
    return rows


def _after_groups(draw: Draw) -> list[Standing]:
    """Points and tiebreaks are those of the groups, and the wins and losses take in the play-off's."""
    in_groups = {row.seed: row for table in tables(draw) for row in table.standings}
    seeds, own = _playoff_draw(draw)
    in_playoff = {seeds[row.seed]: row for row in places.standings(own)}

    def level(seed: Seed) -> tuple[bool, bool, bool, int]:
        row = in_playoff.get(seed) or in_groups[seed]
        is_behind = seed not in in_playoff
        return is_behind, is_behind and row.gone, is_behind and row.remark is not None, row.place

    ranked = sorted(in_groups, key=lambda seed: (level(seed), seed))
    placed = places.numbered([list(equals) for _, equals in groupby(ranked, key=level)])
    wins, draws, losses = places.records(counted(draw))
    return [
        replace(
            in_groups[seed],
            place=placed[seed],
            wins=wins[seed],
            draws=draws[seed],
            losses=losses[seed],
            gone=seed in draw.gone,
            out=in_playoff[seed].out if seed in in_playoff else bool(own.matches) or seed in draw.gone,
            remark=draw.departures.get(seed) or in_groups[seed].remark,
            medal=in_playoff[seed].medal if seed in in_playoff else None,
        )
        for seed in ranked
    ]


def _playoff_draw(draw: Draw) -> tuple[list[Seed], Draw]:
    """Everyone in it has come to a match of their group, or has yet to be called to any."""
    matches = playoff.matches_of(draw)
    seeds = sorted({seed for match in matches for seed in match.players})
    return seeds, stage_draw(replace(draw, came=seeds), "single", seeds, matches)
