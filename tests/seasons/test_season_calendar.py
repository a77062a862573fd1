"""A season's dates, its reminders, the times that opponents agree on, and its late entries."""

import pytest

from engine.protocol.refusal import Refusal
from engine.timing.hours import local_time, read_time
from engine.timing.outages import Outage, Outages
from engine.tournaments import course
from engine.tournaments.titles import title_holders
from tests.support.brackets import ORGANISER
from tests.support.seasons import DAY, HOUR, PureSeason


def dates(season):
    return [f"{local_time(date, season.tournament.plan.zone):%d.%m %H:%M}" for date in season.calendar.dates]


def at(season, text):
    return read_time(text, season.tournament.plan.zone, season.now)


def refused(key):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason.key == key)


def agree(season, number, time):
    first, second = season.captains(number)
    season.does(first, "propose_time", match=number, time=time)
    season.does(second, "accept_time", match=number)


def are_expected(season, number):
    """Otherwise their window lasts a day."""
    people = season.tournament.people_in(season.draw.match(number))
    return season.tournament.may_be_away(season.now).isdisjoint(people)


def test_rounds_are_a_week_apart_at_seven_in_the_evening_unless_set():
    assert dates(PureSeason(zone="Europe/Moscow")) == ["22.01 19:00", "29.01 19:00", "05.02 19:00"]
    assert dates(PureSeason(days=2, date="20.01 21:30")) == ["20.01 21:30", "22.01 21:30", "24.01 21:30"]


def test_dates_keep_their_hour_when_the_clocks_change():
    season = PureSeason(zone="Europe/Berlin", date="21.03 20:00")

    assert dates(season) == ["21.03 20:00", "28.03 20:00", "04.04 20:00"]
    assert season.calendar.dates[1] - season.calendar.dates[0] == 7 * DAY - HOUR


def test_every_date_and_time_is_within_the_playing_hours():
    season = PureSeason(hours="10-12")

    assert dates(season)[0] == "23.01 10:00"
    with refused("season-refusal-out-of-hours"):
        season.does(1, "propose_time", time="17.01 13:00")


def test_opponents_who_do_not_agree_are_reminded_and_then_called_on_the_rounds_date():
    season = PureSeason(reminder=3 * HOUR)
    assert season.told(1) == ["next"]
    season.does(1, "propose_time", time="17.01 12:00")

    season.reaches(season.calendar.dates[0] - 3 * HOUR - 1)
    assert season.told(1) == ["unanswered"]
    season.passes(3 * HOUR)
    assert (season.told(1), season.live) == (["reminder"], [])
    season.passes(1)

    assert [game.match for game in season.live] == [1, 2]
    assert are_expected(season, 1)
    assert season.told(1) == []
    for game in season.live:
        season.ends(game)
    assert season.told(1) == ["next"]


def test_an_agreed_time_stands_until_both_agree_on_another():
    season = PureSeason()
    first, second = season.captains(1)
    agree(season, 1, "17.01 12:00")

    season.does(second, "propose_time", time="18.01 12:00")
    with refused("season-refusal-own-proposal"):
        season.does(second, "accept_time")
    season.does(first, "decline_time")
    season.reaches(at(season, "17.01 12:00"))

    assert [game.match for game in season.live] == [1]
    assert are_expected(season, 1)
    assert season.told(second) == ["next", "proposed", "agreed", "declined", "reminder"]


def test_proposing_the_opponents_own_time_accepts_it():
    season = PureSeason()
    for captain in season.captains(1):
        season.does(captain, "propose_time", time="17.01 12:00")

    assert season.calendar.bookings[1].agreed == at(season, "17.01 12:00")


def test_a_time_finds_the_match_of_its_round_and_cannot_leave_that_round():
    season = PureSeason()

    season.does(1, "propose_time", time="25.01 12:00")

    (number,) = [number for number, booking in season.calendar.bookings.items() if booking.proposal]
    assert season.draw.match(number).round == 2
    for time in ("20.01 12:00", "30.01 12:00"):
        with refused("season-refusal-out-of-round"):
            season.does(1, "propose_time", match=number, time=time)


def test_accepting_an_old_proposal_at_the_last_minute_gives_its_author_a_day_to_come():
    season = PureSeason()
    first, second = season.captains(1)
    season.does(first, "propose_time", time="17.01 12:00")
    season.reaches(at(season, "17.01 11:59"))

    season.does(second, "accept_time")
    season.passes(60)

    assert season.live
    assert not are_expected(season, 1)


def test_one_side_can_send_only_ten_proposals_for_a_match():
    season = PureSeason()
    for hour in range(10):
        season.does(1, "propose_time", time=f"17.01 {hour}:00")

    with refused("season-refusal-many-proposals"):
        season.does(1, "propose_time", time="18.01 12:00")


def test_only_the_two_opponents_see_a_proposal():
    season = PureSeason()
    before = [season.seen(player=player)[0].season for player in (None, 2, ORGANISER)]

    season.does(1, "propose_time", time="17.01 12:00")

    assert [season.seen(player=player)[0].season for player in (None, 2, ORGANISER)] == before
    assert season.seen(player=4)[0].season.appointments[0].proposal


def test_moving_a_round_pushes_the_later_ones_only_if_it_reaches_them():
    season = PureSeason()

    season.does(ORGANISER, "gm_date", round=1, time="24.01 15:00")
    assert dates(season) == ["24.01 15:00", "29.01 19:00", "05.02 19:00"]
    season.does(ORGANISER, "gm_date", round=2, time="05.02 20:00")

    assert dates(season) == ["24.01 15:00", "05.02 20:00", "12.02 19:00"]


def test_a_round_that_moves_earlier_drops_the_times_agreed_after_its_new_date():
    season = PureSeason()
    agree(season, 1, "17.01 12:00")
    agree(season, 2, "21.01 12:00")

    season.does(ORGANISER, "gm_date", round=1, time="19.01 19:00")

    times = [season.calendar.time_of(season.draw.match(number)) for number in (1, 2)]
    assert times == [at(season, "17.01 12:00"), at(season, "19.01 19:00")]


@pytest.mark.parametrize(
    ("round_", "time", "key"),
    [(1, "25.01 12:00", "round-passed"), (2, "+30m", "too-soon"), (3, "28.01 12:00", "before-round")],
)
def test_a_date_that_cannot_be_is_refused(round_, time, key):
    with refused(f"season-refusal-{key}"):
        PureSeason().plays(1).does(ORGANISER, "gm_date", round=round_, time=time)


def test_a_date_that_falls_in_a_pause_is_put_off_by_whole_days():
    season = PureSeason(days=1, date="16.01 19:00")
    agree(season, 1, "16.01 12:00")
    season.does(ORGANISER, "gm_pause")
    season.reaches(at(season, "18.01 15:00"))
    season.told(1)

    season.does(ORGANISER, "gm_resume")

    assert (season.live, dates(season)) == ([], ["19.01 19:00", "20.01 19:00", "21.01 19:00"])
    assert season.told(1) == ["date-missed", "time-missed"]
    season.reaches(season.calendar.dates[0])
    assert len(season.live) == 2


def test_nobody_is_called_in_an_outage_and_a_late_call_gives_a_day_to_come():
    season = PureSeason()
    date = season.calendar.dates[0]
    season.reaches(date - 60)
    season.tournament.give_back(Outages({}, ongoing_since=season.now), season.now)

    season.passes(30 * 60)
    assert season.live == []
    season.tournament.give_back(Outages({1: Outage(date - 60, season.now)}), season.now)
    season.moves_on()

    assert len(season.live) == 2
    assert not are_expected(season, 1)


def test_a_replay_from_an_earlier_round_gets_a_date_of_its_own_with_notice():
    season = PureSeason().plays(1)
    season.reaches(at(season, "24.01 18:00"))

    season.does(ORGANISER, "gm_replay", match=1)

    assert season.live == []
    assert season.calendar.time_of(season.draw.match(1)) == at(season, "25.01 19:00")
    agree(season, 1, "+10m")
    season.passes(11 * 60)
    assert [game.match for game in season.live] == [1]


def test_a_substitute_is_not_bound_by_the_time_that_was_agreed():
    season = PureSeason()
    agree(season, 1, "17.01 12:00")

    season.does(ORGANISER, "gm_replace", someone=50, entrant="0", to="@")

    assert season.calendar.bookings[1].agreed is None
    assert season.told(50) == ["substitute", "next"]


def test_a_substitute_in_the_play_off_leaves_the_groups_as_they_stand():
    season = PureSeason("groups").plays(2)
    season.does(4, "leave")
    season.plays(1)
    final = season.draw.matches[-1]

    season.does(ORGANISER, "gm_replace", someone=50, entrant="3", to="@")

    assert (final.part, season.draw.matches[-1]) == ("final", final)


def test_a_drawn_battle_stands_in_a_group_and_is_replayed_in_the_play_off():
    season = PureSeason("groups", 2)
    season.reaches(season.calendar.dates[0])
    season.ends(season.live[0], winner=None)
    assert season.draw.match(1).result.how == "draw"

    season.reaches(season.calendar.dates[1])
    season.ends(season.live[0], winner=None)

    assert [game.match for game in season.live] == [2]
    with refused("season-refusal-no-draw"):
        season.does(ORGANISER, "gm_result", match=2, winner="draw")


def test_a_late_entrants_two_matches_of_a_round_are_played_one_after_the_other():
    season = PureSeason().plays(1)
    season.does(9, "join")

    season.reaches(season.calendar.dates[1])

    assert season.told(9).count("queued") == 2
    played = []
    while season.live:
        played += [game for game in season.live[:1] if 9 in game.players]
        assert sum(9 in game.players for game in season.live) <= 1
        season.ends(season.live[0])
    assert len(played) == 2


def test_two_matches_of_one_entrant_cannot_be_agreed_for_one_hour():
    season = PureSeason().plays(1)
    season.does(9, "join")
    first, second = (it.number for it in season.draw.matches if 4 in it.seats and it.round == 2)
    agree(season, first, "25.01 12:00")

    with refused("season-refusal-clash"):
        season.does(9, "propose_time", match=second, time="25.01 12:30")


def test_late_entry_is_not_for_a_season_without_it_nor_for_someone_who_was_replaced():
    with refused("season-refusal-entry-closed"):
        PureSeason(late_entry="off").does(9, "join")
    season = PureSeason()
    season.does(ORGANISER, "gm_replace", someone=50, entrant="0", to="@")
    with refused("season-refusal-cannot-enter"):
        season.does(1, "join")


def test_each_divisions_champion_holds_a_title():
    season = PureSeason(people=8, size=4)
    for match in season.draw.matches:
        season.does(ORGANISER, "gm_result", match=match.number, winner=str(min(match.seats)))

    holders = title_holders(season.tournament)

    assert [(it.player, it.division and it.division.args["number"]) for it in holders] == [(1, None), (5, 2)]
    assert course.next_alarm(season.tournament, season.now) is None


def test_only_captains_agree_and_a_team_match_is_called_on_time_with_or_without_line_ups():
    season = PureSeason(people=4, team_size=2, team_match="duels")
    first, second = season.captains(1)
    mate = next(player for player in season.tournament.team_of(first).players if player != first)
    with refused("season-refusal-not-captain"):
        season.does(mate, "propose_time", time="17.01 12:00")
    agree(season, 1, "17.01 12:00")

    season.reaches(at(season, "17.01 12:00"))

    assert len(season.live) == 2
    assert season.told(second)[-2:] == ["reminder", "lineup"]
    assert season.told(mate)[-2:] == ["agreed", "reminder"]


def test_a_late_team_gets_its_seed_once_it_is_complete_and_a_short_one_never_does():
    season = PureSeason(people=8, team_size=2)
    for captain in (20, 30):
        season.does(captain, "team_found")
    late = season.tournament.team_of(20)
    assert season.draw.entrants == 4

    season.does(21, "team_ask", team=str(late.number))
    season.does(20, "team_invite", member=str(season.tournament.unattached[0].number))
    season.plays(2)

    assert season.tournament.members_of(4) == [20, 21]
    assert (season.draw.entrants, season.told(30)) == (5, ["team-too-late"])


def test_a_lobby_waits_for_a_first_date_that_is_weeks_away():
    season = PureSeason(begun=False, date="20.02 19:00")

    season.passes(30 * DAY)
    assert season.tournament.status == "open"
    season.passes(8 * DAY)
    season.does(ORGANISER, "begin")

    assert dates(season)[0] == "27.02 19:00"


def test_the_invitation_can_be_revoked_while_it_still_lets_people_in():
    season = PureSeason()
    before = season.tournament.invitation

    season.does(ORGANISER, "revoke_invitation")

    assert season.tournament.invitation != before
