"""How people come together in teams, and what the start does with those who have not."""

import pytest

from engine.protocol.refusal import Refusal
from engine.tournaments import course
from engine.tournaments.questions import NeedsConsent
from tests.support.teams import ORGANISER, Cup


def rosters(cup):
    return [team.players for team in cup.state.teams]


def refused(cup, player, action, **args):
    with pytest.raises(Refusal) as refusal:
        cup.does(player, action, **args)
    return refusal.value.reason.key


def test_joining_a_team_takes_the_word_of_both_the_player_and_the_captain():
    cup = Cup(1, begun=False)

    cup.does(5, "team_ask", team="1")
    cup.does(6, "join")
    cup.does(10, "team_invite", member=cup.id_of(6))
    assert rosters(cup) == [[10]]

    cup.does(10, "team_invite", member=cup.id_of(5))
    cup.does(6, "team_ask", team="1")
    assert rosters(cup) == [[10, 5, 6]]
    assert cup.state.unattached == []


def test_one_who_is_turned_out_loses_the_link_and_cannot_ask_again():
    cup = Cup(2, begun=False)
    link = cup.state.team_invitation(cup.state.teams[0])

    cup.does(10, "team_drop", member=cup.id_of(11))

    assert cup.state.inviting_team(link) is None
    assert refused(cup, 11, "team_ask", team="1") == "team-refusal-turned-away"
    assert [person.player for person in cup.state.unattached] == [11]


def test_a_team_takes_two_reserves_and_a_person_is_in_one_team():
    cup = Cup(4, 1, begun=False)
    full, other = map(cup.state.team_invitation, cup.state.teams)

    assert refused(cup, 5, "join", token=full) == "team-refusal-full"
    assert refused(cup, 11, "join", token=other) == "team-refusal-in-team"
    assert refused(cup, 11, "team_found") == "team-refusal-in-team"
    assert refused(cup, 11, "team_rename", name="Mine") == "team-refusal-not-captain"


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("SIDE  1", "team-refusal-name-taken"),
        ("Ѕіdе 1", "team-refusal-name-taken"),
        ("\u200b\u2800", "team-refusal-blank-name"),
        ("W" * 25, "refusal-bad-argument"),
    ],
)
def test_a_name_can_be_seen_is_short_and_passes_for_no_other(name, why):
    assert refused(Cup(1, 1, begun=False), 20, "team_rename", name=name) == why


def test_a_captain_hands_on_or_leaves_and_the_last_to_leave_ends_the_team():
    cup = Cup(3, begun=False)

    cup.does(10, "team_pass", member=cup.id_of(12))
    assert cup.state.teams[0].captain == 12
    cup.does(12, "leave")
    assert cup.state.teams[0].captain == 10
    cup.does(10, "team_leave")
    cup.does(11, "team_leave")

    assert (rosters(cup), cup.state.contestants) == ([], [10, 11])


def test_the_start_fills_the_fullest_teams_from_the_rest_and_gives_a_complete_one_no_stranger():
    cup = Cup(3, 1, 2, size=3, begun=False)
    cup.does(5, "join")
    cup.does(6, "team_ask", team="3")
    with pytest.raises(NeedsConsent):
        cup.does(ORGANISER, "begin", ask=True)

    cup.does(ORGANISER, "begin")

    assert rosters(cup) == [[10, 11, 12], [30, 31, 6, 20, 5]]
    assert "team-notice-made-up" in cup.told(20)


def test_those_who_make_no_team_are_left_out_and_told():
    cup = Cup(3, 3, 2, size=3, begun=False)

    cup.does(ORGANISER, "begin")

    assert cup.state.contestants == cup.state.fielded == [10, 11, 12, 20, 21, 22]
    assert cup.told(31) == ["team-notice-left-out"]


def test_a_set_start_makes_teams_of_people_who_have_none_or_cancels():
    for count, status in ((3, "cancelled"), (4, "running")):
        cup = Cup(begun=False, start="+1h")
        for player in range(5, 5 + count):
            cup.does(player, "join")

        course.tick(cup.state, cup.now + 3600, dict.fromkeys(cup.state.contestants, 0))

        assert cup.state.status == status
    assert rosters(cup) == [[5, 6], [7, 8]]


def test_a_team_is_seeded_by_its_strongest_line_up():
    cup = Cup(2, 3, begun=False)

    course.begin(cup.state, {10: 1100, 11: 1100, 20: 500, 21: 1200, 22: 1010})

    assert cup.state.players == [20, 10]


def test_changing_the_size_of_teams_loses_nobody():
    cup = Cup(6, 1, size=4, begun=False)

    cup.does(ORGANISER, "set_team_size", value="2")
    assert rosters(cup) == [[10, 11, 12, 13], [20]]
    cup.does(ORGANISER, "set_team_size", value="1")
    assert sorted(cup.state.players) == [10, 11, 12, 13, 14, 15, 20]
    cup.does(ORGANISER, "set_team_size", value="3")
    assert (len(cup.state.unattached), cup.state.entrants) == (7, [])


def test_a_team_battle_is_held_only_where_both_teams_have_room():
    cup = Cup(match="battle", maps="duel", begun=False)

    cup.does(ORGANISER, "set_team_size", value="3")
    assert cup.state.plan.maps == ["yard"]
    cup.does(ORGANISER, "set_rules", value="frames")
    assert cup.state.plan.team_match == "duels"
    assert refused(cup, ORGANISER, "set_team_match", value="battle") == "refusal-bad-argument"
    assert (
        refused(Cup(size=3, match="battle", begun=False), ORGANISER, "set_maps", value="duel")
        == "team-refusal-small-map"
    )


def test_after_the_start_only_a_short_team_recruits_and_only_those_who_know_no_other_side():
    cup = Cup(2, 2)
    team = cup.state.teams[0]
    assert refused(cup, 5, "join", token=cup.state.team_invitation(team)) == "team-refusal-fixed"
    cup.does(11, "leave")
    cup.does(21, "leave")
    link = cup.state.team_invitation(team)

    assert refused(cup, 21, "join", token=link) == "team-refusal-has-played"
    assert refused(cup, ORGANISER, "join", token=link) == "team-refusal-has-overseen"
    cup.does(5, "join", token=link)

    assert team.players == [10, 5]
    assert 5 in cup.state.fielded
