"""Each format's own rules, on draws small enough to follow by eye."""

import subprocess
import sys

import pytest

from engine.protocol.codec import from_json, to_json
from engine.tournaments.formats import (
    MOST_ENTRANTS,
    Draw,
    Result,
    add_round,
    champion,
    champions,
    dependents,
    finished,
    fits,
    needs_pairing,
    new_draw,
    pair,
    ready,
    record,
    reopen,
    standings,
    withdraw,
)

ABSENT = Result(winner=None, how="both_absent")
DRAWN = Result(winner=None, how="draw")


def won(seed):
    return Result(winner=seed, how="played")


def meeting(draw, *seeds):
    return next(match for match in draw.matches if set(match.seats) == set(seeds) and not match.result)


def beats(draw, *pairs):
    for winner, loser in pairs:
        record(draw, meeting(draw, winner, loser).number, won(winner))


def favourites_win(draw):
    while not finished(draw):
        if needs_pairing(draw):
            add_round(draw, pair(draw))
        for match in ready(draw):
            record(draw, match.number, won(min(match.seats)))
    return draw


def now_playing(draw):
    return [match.seats for match in ready(draw)]


def places(draw):
    return {standing.seed: standing.place for standing in standings(draw)}


def medals(draw):
    return {standing.seed: standing.medal for standing in standings(draw) if standing.medal}


def by_default(seed):
    return Result(winner=seed, how="walkover")


def swiss_after(entrants, *rounds):
    """Each round is (winner, loser) pairs, with None for a bye."""
    draw = Draw(format="swiss", entrants=entrants, lot="lot", rounds=len(rounds) + 1, ranking_version=2)
    for pairs in rounds:
        draw.add_league_round(pairs)
    for match in draw.matches:
        match.result = Result(winner=match.seats[0], how="bye" if None in match.seats else "played")
    return draw


@pytest.mark.parametrize("kind", ["single", "double"])
def test_eight_seeds_open_1_8_4_5_2_7_3_6(kind):
    assert now_playing(new_draw(kind, 8, "lot")) == [(0, 7), (3, 4), (1, 6), (2, 5)]


@pytest.mark.parametrize("kind", MOST_ENTRANTS)
def test_a_draw_takes_two_or_more_up_to_its_limit(kind):
    for entrants in (1, MOST_ENTRANTS[kind] + 1):
        with pytest.raises(ValueError, match="entrants"):
            new_draw(kind, entrants, "lot")


def test_a_match_is_ready_as_soon_as_both_opponents_are_known():
    draw = new_draw("single", 8, "lot")
    beats(draw, (0, 7), (4, 3))
    assert now_playing(draw) == [(1, 6), (2, 5), (0, 4)]


@pytest.mark.parametrize(
    ("kind", "third_place", "expected"),
    [
        ("single", False, [1, 2, 3, 3, 5, 5, 5, 5]),
        ("single", True, [1, 2, 3, 4, 5, 5, 5, 5]),
        ("double", False, [1, 2, 3, 4, 5, 5, 7, 7]),
    ],
)
def test_a_knockout_shares_places_by_where_people_went_out(kind, third_place, expected):
    draw = favourites_win(new_draw(kind, 8, "lot", third_place))
    assert places(draw) == dict(enumerate(expected))
    assert [standing.seed for standing in standings(draw) if not standing.out] == [champion(draw)] == [0]


def test_a_double_elimination_plays_both_brackets_in_the_same_rounds():
    draw = new_draw("double", 8, "lot")
    rounds = {
        part: {match.round for match in draw.matches if match.part == part}
        for part in ("main", "losers", "final")
    }
    assert rounds == {"main": {1, 2, 3}, "losers": {2, 3, 4, 5}, "final": {6}}


def test_the_first_to_drop_do_not_meet_whom_they_have_just_beaten():
    early = [match for match in favourites_win(new_draw("double", 16, "lot")).matches if match.round <= 4]
    assert len({frozenset(match.seats) for match in early}) == len(early)


def test_the_final_is_reset_when_it_is_its_losers_first_defeat():
    draw = new_draw("double", 2, "lot")
    beats(draw, (0, 1), (1, 0))
    assert ([match.part for match in ready(draw)], draw.rounds, champion(draw)) == (["reset"], 3, None)

    beats(draw, (1, 0))
    assert champion(draw) == 1


def test_there_is_no_reset_for_a_finalist_who_has_left():
    draw = new_draw("double", 2, "lot")
    beats(draw, (0, 1))
    withdraw(draw, 0)
    assert (champion(draw), draw.rounds) == (1, 2)


def test_correcting_the_final_takes_the_reset_away():
    draw = new_draw("double", 2, "lot")
    beats(draw, (0, 1), (1, 0), (1, 0))
    assert [match.part for match in reopen(draw, 2, won(0))] == ["reset"]
    assert (champion(draw), draw.rounds) == (0, 2)


@pytest.mark.parametrize("kind", ["single", "double"])
def test_when_both_are_absent_both_are_out_of_a_knockout(kind):
    draw = new_draw(kind, 4, "lot")
    record(draw, meeting(draw, 0, 3).number, ABSENT)
    assert {standing.seed for standing in standings(draw) if standing.out} == {0, 3}
    assert champion(favourites_win(draw)) == 1


def test_when_both_are_absent_in_a_league_both_lose_and_play_on():
    draw = new_draw("robin", 4, "lot")
    record(draw, meeting(draw, 0, 3).number, ABSENT)
    table = {row.seed: (row.wins, row.losses, row.points) for row in standings(favourites_win(draw))}
    assert (table[0], table[3]) == ((2, 1, 2), (0, 3, 0))


@pytest.mark.parametrize("kind", MOST_ENTRANTS)
def test_nobody_is_champion_if_nobody_came(kind):
    draw = new_draw(kind, 2, "lot")
    record(draw, 1, ABSENT)
    assert finished(draw)
    assert champion(draw) is None


@pytest.mark.parametrize("kind", MOST_ENTRANTS)
def test_the_last_to_stay_is_champion_and_nobody_is_if_everyone_withdraws(kind):
    draw = new_draw(kind, 7, "lot")
    for seed in range(6):
        withdraw(draw, seed)
    assert champion(draw) == 6

    withdraw(draw, 6)
    assert finished(draw)
    assert champion(draw) is None


def test_a_withdrawal_keeps_played_results_in_the_draw_and_gives_the_rest_away():
    draw = new_draw("robin", 4, "lot")
    beats(draw, (0, 3))
    withdraw(draw, 0)
    assert [match.result.how for match in draw.matches if 0 in match.seats] == [
        "played",
        "walkover",
        "walkover",
    ]
    assert places(draw)[0] == 4


def test_a_correction_voids_only_what_it_changes():
    draw = favourites_win(new_draw("single", 8, "lot"))
    assert dependents(draw, 1, Result(winner=0, how="ruled", score=(2, 1))) == []
    assert [match.seats for match in reopen(draw, 1, won(7))] == [(0, 3), (0, 1)]
    assert now_playing(draw) == [(7, 3)]
    assert draw.matches[-1].seats == (None, 1)


def test_replaying_a_match_that_both_missed_takes_back_the_bye_it_gave():
    draw = new_draw("single", 4, "lot")
    record(draw, 1, ABSENT)
    beats(draw, (1, 2))
    assert champion(draw) == 1

    reopen(draw, 1, None)
    assert (now_playing(draw), draw.matches[-1].result) == ([(0, 3)], None)


@pytest.mark.parametrize("kind", ["robin", "swiss"])
def test_a_league_replay_waits_for_the_matches_under_way(kind):
    draw = new_draw(kind, 4, "lot")
    for match in ready(draw):
        record(draw, match.number, won(match.seats[0]))
    if needs_pairing(draw):
        add_round(draw, pair(draw))

    assert reopen(draw, 1, None) == []
    assert [match.number for match in ready(draw)] == [3, 4]

    record(draw, 3, DRAWN)
    record(draw, 4, DRAWN)
    assert [match.number for match in ready(draw) if match.round == 1] == [1]


@pytest.mark.parametrize(
    ("number", "result"),
    [
        (2, won(0)),
        (2, DRAWN),
        (2, Result(winner=1, how="bye")),
        (2, Result(winner=None, how="ruled")),
        (1, None),
        (3, won(0)),
        (0, won(0)),
        (4, None),
    ],
)
def test_a_result_that_cannot_be_changes_nothing(number, result):
    draw = new_draw("single", 3, "lot")
    assert not fits(draw, number, result)
    with pytest.raises(ValueError, match="cannot take"):
        reopen(draw, number, result)
    assert draw == new_draw("single", 3, "lot")


def test_a_second_result_does_not_overwrite_the_first():
    draw = new_draw("single", 2, "lot")
    record(draw, 1, won(0))
    with pytest.raises(ValueError, match="already"):
        record(draw, 1, won(1))
    assert champion(draw) == 0


def test_the_last_two_results_repeated_after_a_crash_make_one_next_round():
    draw = new_draw("swiss", 4, "lot")
    record(draw, 1, won(0))
    draw = from_json(to_json(draw), Draw)
    record(draw, 2, won(1))
    record(draw, 1, won(0))
    pairs = pair(draw)
    add_round(draw, pairs)
    add_round(draw, pairs)
    record(draw, 2, won(1))

    assert [match.round for match in draw.matches] == [1, 1, 2, 2]
    assert [standing.points for standing in standings(draw)] == [1, 1, 0, 0]


def test_a_round_robin_follows_bergers_table():
    table = [f"{match.seats[0] + 1}{match.seats[1] + 1}" for match in new_draw("robin", 6, "lot").matches]
    assert " ".join(table) == "16 25 34 64 53 12 26 31 45 65 14 23 36 42 51"


def test_a_round_robin_goes_on_without_waiting_for_the_round():
    draw = new_draw("robin", 6, "lot")
    beats(draw, (0, 5), (1, 4))
    assert now_playing(draw) == [(2, 3), (0, 1)]


def test_sonneborn_berger_comes_before_the_head_to_head_result():
    draw = new_draw("robin", 5, "lot")
    beats(draw, (0, 1), (0, 3), (0, 4), (1, 2), (1, 3), (2, 0), (2, 4), (3, 2), (3, 4), (4, 1))
    table = [(row.seed, row.points, row.tiebreak) for row in standings(draw)]
    assert table == [(0, 3, 5), (1, 2, 4), (2, 2, 4), (3, 2, 3), (4, 1, 2)]


@pytest.mark.parametrize("lot", "abcdef")
def test_the_head_to_head_result_breaks_a_tie_whatever_the_lot(lot):
    draw = new_draw("robin", 5, lot)
    beats(draw, (0, 1), (0, 3), (0, 4), (1, 2), (1, 3), (2, 0), (2, 4), (3, 2), (3, 4), (4, 1))
    assert (places(draw)[1], places(draw)[2]) == (2, 3)


def test_a_dead_heat_shares_the_title_and_the_lot_only_says_who_is_named_first():
    draws = [new_draw("robin", 2, lot) for lot in "abcdefgh"]
    for draw in draws:
        record(draw, 1, DRAWN)
        assert (places(draw), medals(draw)) == ({0: 1, 1: 1}, {0: "gold", 1: "gold"})
        assert sorted(champions(draw)) == [0, 1]
    assert {champion(draw) for draw in draws} == {0, 1}


def test_buchholz_favours_the_one_who_met_the_stronger_opponents():
    draw = swiss_after(6, [(0, 3), (1, 4), (2, 5)], [(0, 1), (3, 2), (4, 5)])
    table = {row.seed: (row.points, row.tiebreak) for row in standings(draw)}
    assert table == {0: (2, 2), 1: (1, 3), 2: (1, 1), 3: (1, 3), 4: (1, 1), 5: (0, 2)}
    assert max(places(draw)[1], places(draw)[3]) < min(places(draw)[2], places(draw)[4])


def test_a_swiss_pairs_each_score_groups_top_half_with_its_bottom_half():
    draw = new_draw("swiss", 8, "lot")
    beats(draw, (0, 4), (1, 5), (2, 6), (3, 7))
    assert pair(draw) == [(0, 2), (1, 3), (4, 6), (5, 7)]


def test_a_swiss_bye_is_a_point_for_the_lowest_who_has_had_none():
    draw = swiss_after(5, [(0, 2), (1, 3), (4, None)])
    assert {row.seed: row.points for row in standings(draw)}[4] == 1
    assert pair(draw)[-1] == (3, None)


def test_a_bye_counts_for_buchholz_as_ones_own_points_up_to_a_draw_a_round():
    draw = swiss_after(3, [(0, 1), (2, None)], [(0, 2), (1, None)])
    draw.match(3).result = DRAWN
    assert {row.seed: (row.points, row.tiebreak) for row in standings(draw)}[2] == (1.5, 2.5)


def test_the_winner_of_a_walkover_gets_no_bye():
    draw = swiss_after(5, [(0, 2), (1, 3), (4, None)], [(0, 1), (3, 4), (2, None)])
    draw.match(5).result = by_default(3)
    assert pair(draw)[-1] == (1, None)


def test_two_who_were_paired_and_did_not_play_may_be_paired_again():
    draw = swiss_after(4, [(0, 2), (1, 3)])
    draw.match(1).result, draw.match(2).result = ABSENT, by_default(1)
    draw.add_league_round([(1, 3)])
    draw.match(3).result = by_default(3)
    assert pair(draw) == [(1, 3), (0, 2)]


@pytest.mark.parametrize("reason", ["withdrew", "disqualified"])
def test_the_results_of_one_who_leaves_a_round_robin_before_half_way_do_not_count(reason):
    draw = new_draw("robin", 4, "lot")
    beats(draw, (3, 0))
    withdraw(draw, 3, reason)
    table = [
        (row.seed, row.points, row.wins, row.losses, row.tiebreak, row.remark)
        for row in standings(favourites_win(draw))
    ]
    assert table == [
        (0, 2, 2, 0, 1, None),
        (1, 1, 1, 1, 0, None),
        (2, 0, 0, 2, 0, None),
        (3, 0, 0, 0, 0, reason),
    ]


def test_the_results_of_one_who_leaves_a_round_robin_at_half_way_count():
    draw = new_draw("robin", 5, "lot")
    beats(draw, (4, 0), (4, 1))
    withdraw(draw, 4)
    assert {row.seed: row.points for row in standings(draw)} == {0: 0, 1: 0, 2: 1, 3: 1, 4: 2}


def test_a_finalist_by_a_bye_who_never_came_is_last_and_the_silver_passes_on():
    draw = new_draw("single", 3, "lot")
    beats(draw, (1, 2))
    record(draw, 3, by_default(1))
    assert (places(draw), medals(draw)) == ({1: 1, 2: 2, 0: 3}, {1: "gold", 2: "silver"})


def test_a_bye_does_not_make_a_champion_of_one_who_never_came():
    draw = swiss_after(3, [(0, 1), (2, None)], [(0, 2), (1, None)])
    draw.rounds = 2
    draw.match(1).result = draw.match(3).result = ABSENT
    assert (champion(draw), medals(draw)) == (None, {})


@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        ("withdrew", {0: "gold", 1: "silver", 2: "bronze", 3: "bronze"}),
        ("disqualified", {0: "gold", 2: "silver", 3: "silver"}),
    ],
)
def test_a_finalist_who_withdraws_keeps_the_silver_and_a_disqualified_one_does_not(reason, expected):
    draw = new_draw("single", 4, "lot")
    beats(draw, (0, 3), (1, 2))
    withdraw(draw, 1, reason)
    assert medals(draw) == expected


def test_a_swiss_looks_as_far_as_it_must_to_avoid_a_rematch():
    draw = swiss_after(20, *([(0, other)] for other in range(1, 19)))
    for match in draw.matches:
        match.result = DRAWN
    assert (0, 19) in pair(draw)


def test_one_who_withdraws_while_a_round_is_being_paired_gives_a_walkover():
    draw = new_draw("swiss", 4, "lot")
    beats(draw, (0, 2), (1, 3))
    pairs = pair(draw)
    withdraw(draw, 0)
    with pytest.raises(ValueError, match="everyone once"):
        add_round(draw, pairs[1:])
    add_round(draw, pairs)
    assert draw.match(3).result == Result(winner=1, how="walkover")


def test_the_matching_library_is_not_loaded_until_a_round_is_paired():
    code = "import sys, engine.tournaments.formats; sys.exit('networkx' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
