"""Where teams and seasons meet: late teams, captains' agreements, and line-ups for a set time."""

import pytest

from engine.lobby.admission import Membership
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import verbatim
from engine.tournaments import takeover
from engine.tournaments.questions import split_consent
from tests.support.brackets import ORGANISER
from tests.support.seasons import DAY, HOUR, PureSeason

LATE, OTHER = 50, 51


def season_of_pairs(**settings):
    """Players 1 and 2 are the first team, 3 and 4 the second, and so on."""
    return PureSeason(people=8, team_size=2, team_match="duels", **settings)


def refused(key):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason.key == key)


def away(season, number):
    return season.tournament.may_be_away(season.now) & {
        *season.tournament.people_in(season.draw.match(number))
    }


def advice(season, player):
    text = season.seen(player=player)[0].teams.advice
    return text and text.key


def lineup(season, player):
    return season.seen(player=player)[0].teams.lineup


def test_a_captain_is_asked_for_a_line_up_when_the_round_opens_and_sees_whom_it_is_for():
    season = season_of_pairs()
    captain, _ = season.captains(1)
    date = season.calendar.dates[0]

    assert season.told(captain)[-2:] == ["next", "lineup"]
    shown = lineup(season, captain)
    assert (shown.match, shown.deadline, shown.urgent) == (1, date, False)
    season.reaches(date - HOUR)
    assert season.told(captain) == ["reminder", "lineup"]
    assert lineup(season, captain).urgent


def test_a_line_up_that_is_a_moment_late_for_its_match_is_not_kept_for_the_next():
    season = season_of_pairs()
    captain, _ = season.captains(1)
    opened = lineup(season, captain)
    order = " ".join(map(str, reversed(opened.order)))

    season.reaches(season.calendar.dates[0])

    with refused("team-refusal-too-late"):
        season.does(captain, "team_field", order=order, match=opened.match)
    assert season.draw.match(lineup(season, captain).match).round == 2


def test_two_captains_who_agree_to_play_at_once_do_not_answer_for_their_sleeping_teammates():
    season = season_of_pairs()
    season.passes(DAY)
    first, second = season.captains(1)

    season.does(first, "propose_time", match=1, time=str(int(season.now + 600)))
    season.does(second, "accept_time")
    season.passes(660)

    assert {first + 1, second + 1} <= away(season, 1)


def test_every_member_is_expected_at_a_time_that_was_known_well_ahead():
    season = season_of_pairs()

    season.reaches(season.calendar.dates[0])

    assert season.live
    assert away(season, 1) == set()


@pytest.mark.parametrize(("command", "what"), [("gm_date", "round"), ("gm_reschedule", "match")])
@pytest.mark.parametrize(("hours", "sleepers"), [(2, 4), (13, 0)])
def test_a_time_that_an_official_sets_within_a_night_leaves_a_day_to_come(command, what, hours, sleepers):
    season = season_of_pairs()
    season.passes(DAY)

    season.does(ORGANISER, command, time=f"+{hours}h", **{what: 1})
    season.passes(hours * HOUR + 60)

    assert len(away(season, 1)) == sleepers


def test_a_replay_shortly_before_the_rounds_date_leaves_a_day_to_come():
    season = PureSeason()
    season.does(ORGANISER, "gm_result", match=1, winner="draw")
    season.reaches(season.calendar.dates[0] - 2 * HOUR)

    season.does(ORGANISER, "gm_replay", match=1)
    season.passes(2 * HOUR)

    assert (len(away(season, 1)), len(away(season, 2))) == (2, 0)


def test_whoever_enters_late_is_told_what_is_up_to_them_and_when_it_is_too_late():
    season = season_of_pairs()
    season.does(LATE, "join")
    season.does(OTHER, "team_found")
    assert [advice(season, player) for player in (LATE, OTHER, 1)] == [
        "team-advice-alone-late",
        "team-advice-short-late",
        None,
    ]

    season.plays(2)

    assert (season.told(LATE), season.told(OTHER)) == (["no-team-in-time"], ["team-too-late"])
    assert {advice(season, LATE), advice(season, OTHER)} == {"team-advice-too-late"}


def test_after_entries_close_a_short_teams_invitation_can_still_be_accepted():
    season = season_of_pairs()
    season.does(LATE, "join")
    season.plays(2)
    season.does(2, "leave")
    team = str(season.tournament.team_of(1).number)

    season.does(1, "team_invite", member=str(season.tournament.unattached[0].number))
    with refused("season-refusal-entry-closed"):
        season.does(OTHER, "team_ask", team=team)
    season.does(LATE, "team_ask", team=team)

    assert season.tournament.team_of(1).players == [1, LATE]


def test_a_member_of_a_gathering_team_cannot_become_an_official_and_so_keep_it_out():
    season = season_of_pairs()
    season.does(LATE, "team_found")
    _, consent = split_consent(Action(action="gm_take"))

    with refused("team-refusal-waits-to-play"):
        season.does(ORGANISER, "gm_judge", to="@late", someone=LATE)
    with refused("team-refusal-waits-to-play"):
        takeover.take(season.tournament, verbatim("Season"), LATE, Membership.OUTSIDER, consent)

    season.does(LATE, "leave")
    season.does(ORGANISER, "gm_judge", to="@late", someone=LATE)
    assert LATE in season.tournament.overseers
