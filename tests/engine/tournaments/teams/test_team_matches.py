"""A team match: its secret line-ups, its reserves, and its result."""

import pytest

from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.timing.outages import Outage, Outages
from engine.tournaments import course
from engine.tournaments.formats import Result
from engine.tournaments.titles import title_holders
from tests.support.teams import ORGANISER, Cup

WINDOW = 15 * 60


def fielded(*rosters, **terms):
    """No captain hands anything in."""
    cup = Cup(*rosters, **terms)
    cup.passes(WINDOW)
    return cup


def test_nobody_is_called_until_both_line_ups_are_in_and_then_they_meet_by_number():
    cup = Cup(3, 2)

    cup.fields(10, 11, 10)
    cup.fields(10, 12, 10)
    assert cup.called == []
    cup.fields(20, 21, 20)

    assert cup.called == [(10, 20), (12, 21)]
    assert cup.told(11)[-1] == "team-notice-reserve"


@pytest.mark.parametrize("match", ["duels", "battle"])
def test_twins_that_differ_in_a_line_up_look_the_same_to_all_but_its_team(match):
    twins = [Cup(4, 3, 3, 3, match=match), Cup(4, 3, 3, 3, match=match)]

    twins[0].fields(10, 10, 11)
    twins[1].fields(10, 13, 12)
    twins[1].fields(10, 12, 13)
    for cup in twins:
        cup.does(13, "leave")
        cup.passes(WINDOW - 1)

    for viewer in (None, ORGANISER, 20, 21, 30, 40, 41):
        assert twins[0].view(viewer) == twins[1].view(viewer)
    assert twins[0].state.without_secrets() == twins[1].state.without_secrets()
    assert twins[0].view(11).teams.lineup != twins[1].view(11).teams.lineup


def test_a_missing_captain_is_reminded_and_then_the_team_plays_in_its_last_order():
    cup = Cup(3, 2, 2, kind="robin")
    cup.passes(WINDOW)
    cup.fields(10, 12, 11)
    cup.wins(20, 21)
    cup.passes(WINDOW)
    cup.wins(12, 11)

    cup.passes(course.next_alarm(cup.state, cup.now) - cup.now)
    assert (cup.called, cup.told(10)[-1]) == ([], "team-notice-field-soon")
    cup.passes(course.next_alarm(cup.state, cup.now) - cup.now)

    assert sorted(min(players) for players in cup.called) == [11, 12]


def test_a_late_line_up_is_refused_and_does_not_become_the_next_one():
    cup = fielded(2, 2)

    with pytest.raises(Stale):
        cup.fields(10, 11, 10, match=1)

    assert not cup.view(10).teams.lineup.handed_in


@pytest.mark.parametrize("order", ["1", "1 1", "1 4", "1 x"])
def test_a_line_up_names_enough_of_ones_own_members_once_each(order):
    with pytest.raises(Refusal, match="team-refusal-bad-lineup"):
        Cup(3, 2).does(10, "team_field", order=order)


def test_the_wait_for_line_ups_is_not_used_up_by_a_pause_or_an_outage_and_can_be_extended():
    cup = Cup(2, 2)
    cup.does(ORGANISER, "gm_pause")
    cup.passes(2 * WINDOW)
    cup.does(ORGANISER, "gm_resume")
    cup.does(ORGANISER, "gm_extend", match=1, minutes=5)
    cup.state.give_back(Outages({1: Outage(cup.now, cup.now + 1000)}), cup.now + 1000)

    cup.passes(WINDOW + 300 + 1000 - 1)
    assert cup.called == []
    cup.passes(1)
    assert len(cup.called) == 2


def test_teams_with_no_choice_are_called_at_once():
    assert Cup(3, 3, size=3, match="battle").called == [(10, 11, 12, 20, 21, 22)]


def test_reserves_are_called_in_turn_and_then_the_team_fights_short_handed():
    cup = fielded(4, 2, match="battle")

    cup.ends(10, missing=[11, 21])
    assert cup.called == [(10, 12, 20, 21)]
    cup.ends(10, missing=[12, 21])
    assert cup.called == [(10, 13, 20, 21)]
    cup.ends(10, missing=[21])
    assert cup.called == [(10, 13, 20)]
    cup.wins(20)

    assert cup.result == Result(winner=1, how="played", score=(0, 1))
    assert [player for player in cup.state.contestants if "team-notice-result" in cup.told(player)] == [
        11,
        12,
        21,
    ]
    assert [holder.player for holder in title_holders(cup.state)] == [20, 21]


@pytest.mark.parametrize("match", ["duels", "battle"])
@pytest.mark.parametrize(
    ("missing", "result"),
    [
        ([20, 21, 11], Result(winner=0, how="walkover")),
        ([10, 11, 20, 21], Result(winner=None, how="both_absent")),
    ],
)
def test_a_team_loses_by_default_only_if_none_of_it_comes(match, missing, result):
    cup = fielded(2, 2, match=match)

    for game in cup.live:
        cup.ends(game.players[0], missing=missing)

    assert cup.result == result
    assert {cup.told(player).count("team-notice-result") for player in cup.state.contestants} == {1}


def test_a_missing_duellist_with_no_reserve_costs_one_board():
    cup = fielded(3, 3, size=3)

    cup.ends(10, missing=[10])
    cup.wins(11, 12)

    assert cup.result == Result(winner=0, how="played", score=(2, 1))


def test_a_level_match_is_a_draw_in_a_league_and_goes_to_a_deciding_duel_in_a_knockout():
    league, knockout = fielded(2, 2, kind="robin"), fielded(2, 2)
    for cup in (league, knockout):
        cup.ends(10, missing=[10])
        cup.wins(11)

    assert league.result == Result(winner=None, how="draw", score=(1, 1))
    assert knockout.called == [(11, 20)]
    knockout.ends(11)
    knockout.wins(20)
    assert knockout.result == Result(winner=1, how="played", score=(1, 2))


def test_each_duel_is_a_series_on_the_maps_in_turn():
    cup = fielded(2, 2, best_of=3, maps="duel,yard")

    cup.wins(10, 20, 10, 11, 11)

    assert cup.result.score == (2, 0)
    assert [game.map for game in cup.state.games if game.board == 0] == ["duel", "yard", "duel"]


def test_a_captain_who_neither_fields_nor_comes_is_succeeded_and_goes_to_the_bench():
    cup = fielded(3, 2, kind="double")

    cup.ends(10, missing=[10])
    cup.wins(12, 11)
    cup.passes(WINDOW)

    assert cup.state.players[0] == cup.state.teams[0].captain == 12
    assert sorted(min(players) for players in cup.called) == [11, 12]


def test_one_who_leaves_is_replaced_and_the_last_to_leave_withdraws_the_team():
    cup = fielded(3, 2)

    cup.does(10, "leave")
    cup.ends(10, missing=[10, 20], was_cut_short=True)
    assert cup.called == [(11, 21), (12, 20)]
    cup.does(11, "leave")
    cup.does(12, "leave")

    assert cup.result == Result(winner=1, how="walkover")
    assert cup.live == []


def test_a_substitute_has_the_members_place_and_only_that_duel_starts_again():
    cup = fielded(2, 2)
    other = cup.live[1]

    cup.does(ORGANISER, "gm_replace", someone=5, member=cup.id_of(10), to="@")

    assert cup.called == [(5, 20), (11, 21)]
    assert other.live
    assert cup.state.teams[0].captain == 5


def test_a_replayed_match_has_new_line_ups():
    cup = fielded(2, 2)
    cup.wins(10, 11)

    cup.does(ORGANISER, "gm_replay", match=1)
    cup.fields(10, 11, 10)
    cup.fields(20, 20, 21)

    assert cup.called == [(10, 21), (11, 20)]
    assert [game.void for game in cup.state.games] == [True, True, False, False]


def test_an_organiser_who_is_or_was_in_a_team_rules_on_none_of_its_matches():
    cup = Cup(2, 2, begun=False)
    cup.follows_link(ORGANISER, cup.state.teams[0])
    cup.does(ORGANISER, "begin")

    for has_left in (False, True):
        if has_left:
            cup.does(ORGANISER, "leave")
        with pytest.raises(Forbidden):
            cup.does(ORGANISER, "gm_result", match=1, winner="0")
        with pytest.raises(Refusal, match="cup-refusal-entrant-removes"):
            cup.does(ORGANISER, "gm_expel", member=cup.id_of(20))
