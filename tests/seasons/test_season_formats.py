"""Who meets whom in a season's divisions, groups and play-off, and who stands where."""

from collections import Counter
from itertools import combinations

import pytest

from engine.tournaments import formats
from engine.tournaments.formats import Layout, Result


def season(kind, entrants, size=4, places=2, third_place=False):
    layout = Layout(pools=[], size=size, places=places, third_place=third_place)
    return formats.new_season(kind, entrants, "lot", layout)


def win(seed):
    return Result(winner=seed, how="played")


def favourites_win(draw, only=lambda match: True):
    while match := next((it for it in draw.matches if not it.result and only(it)), None):
        formats.record(draw, match.number, win(min(match.players)))
    return draw


def in_a_pool(match):
    return match.pool is not None


def playoff(draw):
    return [match for match in draw.matches if match.pool is None]


def between(draw, *seeds):
    return next(match for match in draw.matches if set(match.seats) == set(seeds))


def test_divisions_go_by_strength_and_groups_are_dealt_there_and_back():
    assert season("divisions", 10).layout.pools == [[0, 1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert season("groups", 10).layout.pools == [[0, 5, 6], [1, 4, 7], [2, 3, 8, 9]]


@pytest.mark.parametrize("kind", formats.SEASON_FORMATS)
@pytest.mark.parametrize("size", [4, 6, 16])
def test_everyone_meets_all_of_their_pool_once_and_plays_once_a_round(kind, size):
    for entrants in range(2, 65):
        draw = season(kind, entrants, size)
        pairs = [pair for seeds in draw.layout.pools for pair in combinations(seeds, 2)]
        assert sorted(tuple(sorted(match.seats)) for match in draw.matches) == sorted(pairs)
        assert max(Counter((it.round, seed) for it in draw.matches for seed in it.seats).values()) == 1
        assert all(2 <= len(seeds) <= size for seeds in draw.layout.pools)


def test_a_season_takes_two_to_sixty_four():
    for entrants in (1, 65):
        with pytest.raises(ValueError, match="2 to 64"):
            season("groups", entrants)


def test_no_match_is_ready_before_its_time():
    draw = season("divisions", 4)
    assert formats.ready(draw) == []

    formats.release(draw, [2, 3])

    assert draw.under_way == [2]


def test_each_division_has_a_champion_and_the_last_change_places_with_the_first():
    draw = favourites_win(season("divisions", 12, places=1))

    tables = formats.tables(draw)

    assert [(it.champions, it.up, it.down) for it in tables] == [
        ([0], [], [3]),
        ([4], [4], [7]),
        ([8], [8], []),
    ]
    assert formats.champions(draw) == [0]
    assert formats.next_order(draw) == [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 11]
    assert [row.place for row in formats.standings(draw)] == [*range(1, 13)]
    assert [row.seed for row in formats.standings(draw) if row.medal] == [0, 1, 2]


def test_a_division_has_no_champion_until_the_season_is_over():
    draw = favourites_win(season("divisions", 8), lambda match: match.pool == 0)

    assert [table.champions for table in formats.tables(draw)] == [[], []]


def test_the_winner_of_a_group_meets_the_runner_up_of_another():
    draw = favourites_win(season("groups", 8, third_place=True), in_a_pool)

    assert [match.seats for match in playoff(draw)[:2]] == [(0, 2), (1, 3)]
    assert [match.round for match in playoff(draw)] == [4, 4, 5, 5]
    assert not formats.fits(draw, playoff(draw)[0].number, Result(winner=None, how="draw"))
    favourites_win(draw)
    assert formats.champions(draw) == [0]
    assert [row.place for row in formats.standings(draw)] == [1, 2, 3, 4, 5, 5, 7, 7]


@pytest.mark.parametrize("places", [1, 2, 4])
def test_groupmates_do_not_open_the_play_off_against_each_other(places):
    for entrants in range(10, 65, 3):
        draw = season("groups", entrants, size=6, places=places)
        planned = draw.rounds
        favourites_win(draw, in_a_pool)
        group = {seed: pool for pool, seeds in enumerate(draw.layout.pools) for seed in seeds}
        openers = [it.players for it in playoff(draw) if it.sources[0] is None and len(it.players) == 2]
        assert all(group[first] != group[second] for first, second in openers)
        assert playoff(draw)[-1].round == planned


def test_one_group_sends_two_to_a_final():
    draw = favourites_win(season("groups", 3, places=1), in_a_pool)

    assert [(match.part, match.seats) for match in playoff(draw)] == [("final", (0, 1))]


def test_a_correction_in_a_group_voids_only_the_play_off_matches_that_it_reseats():
    draw = favourites_win(season("groups", 8))
    first, second, final = playoff(draw)

    voided = formats.reopen(draw, between(draw, 3, 4).number, win(4))

    assert [match.number for match in voided] == [second.number, final.number]
    assert (first.winner, second.seats, second.result) == (0, (1, 4), None)


def test_a_replay_in_a_group_takes_the_play_off_away_until_it_is_played():
    draw = favourites_win(season("groups", 8))

    assert len(formats.dependents(draw, 1, None)) == len(formats.reopen(draw, 1, None)) == 3

    assert (playoff(draw), formats.champions(draw), draw.rounds) == ([], [], 5)


def test_leaving_during_the_play_off_changes_no_table_and_no_pairing():
    draw = favourites_win(season("groups", 8), in_a_pool)
    before = formats.tables(draw)

    formats.withdraw(draw, 0)
    formats.reopen(draw, between(draw, 4, 7).number, win(4))

    assert formats.tables(draw) == before
    assert playoff(draw)[0].result == Result(winner=2, how="walkover")


def test_whoever_leaves_a_group_gives_their_berth_to_the_next():
    draw = season("groups", 8)
    favourites_win(draw, lambda match: match.round < 3)

    formats.withdraw(draw, 0)

    assert formats.tables(favourites_win(draw, in_a_pool))[0].up == [3, 4]


def test_a_late_entrant_meets_everyone_in_the_rounds_that_are_left():
    draw = season("divisions", 16, size=8)

    formats.admit(draw, first_round=4)

    own = [match for match in draw.matches if 16 in match.seats]
    assert sorted(match.opponent(16) for match in own) == [*range(8, 16)]
    assert Counter(match.round for match in own) == {4: 2, 5: 2, 6: 2, 7: 2}


def test_a_round_is_added_rather_than_give_anyone_a_third_match_in_one():
    draw = season("groups", 4)

    formats.admit(draw, first_round=3)
    formats.admit(draw, first_round=3)

    assert max(Counter((it.round, seed) for it in draw.matches for seed in it.seats).values()) == 2
    assert draw.rounds == draw.layout.league_rounds + 1 > 4
    assert formats.pool_for_newcomer(draw) is None
