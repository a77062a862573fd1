"""Every key on a captain's card of their team leads where its label says."""

import pytest

from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def outcomes(captain):
    """What each key of the card brings, by its label: the tap's answer, and the newest message."""
    await captain.says("/teams")
    found = {}
    for label in [button.text for button in captain.chat.last.buttons if button.callback_data]:
        await captain.says("/teams")
        answer = await captain.taps(label, on=captain.chat.last)
        found[label] = f"{answer.text or ''} {captain.chat.last.text}"
    return found


@pytest.mark.parametrize(
    ("begun", "expected"),
    [
        (
            False,
            {
                "Invite a player": "Whom? These have entered",
                "Take out": "Whom? They stay",
                "Rename": "Type /teams name",
                "New captain": "Who takes over",
                "Leave the team": "You have left the team",
                "All teams": "Looking for a team: Vera, Ada",
            },
        ),
        (
            True,
            {
                "📋 Line-up": "tap the players",
                "New captain": "Who takes over",
                "Withdraw the team": "Withdraw the whole team Wolves",
                "All teams": "Bears ⭐ Bo, Bea, Ben",
            },
        ),
    ],
)
async def test_each_key_of_a_captains_card(world, anna, vera, group, teams, wolves, begun, expected):
    contest = await TeamContest.of(world, anna, teams, group, begun=begun)
    if not begun:
        await vera.says("/join", group)
        assert vera.id in (await contest.state()).contestants

    found = await outcomes(wolves[0])

    assert {label: words in found[label] for label, words in expected.items()} == dict.fromkeys(found, True)


async def test_only_a_captain_is_given_the_link_and_a_stranger_cannot_found_a_team(
    world, anna, group, teams, wolves
):
    contest = await TeamContest.of(world, anna, teams, group, begun=False)
    stranger, path = world.person("Stranger"), f"tournaments/{contest.id}"

    assert [(await world.get(person, f"{path}/team/invitation"))[0] for person in (wolves[1], anna)] == [
        403,
        403,
    ]
    assert [(await contest.view(person))["teams"]["invitation"] for person in (wolves[1], anna)] == [
        None,
        None,
    ]
    status, _ = await world.post(stranger, f"{path}/actions", {"id": "a", "action": "team_found", "args": {}})
    assert status == 403

    _, link = await world.get(wolves[0], f"{path}/team/invitation")
    await stranger.follows(link["url"])
    await stranger.follows(link["url"])
    assert "⭐ Ada, Abe, Amy, Stranger" in stranger.chat.last.text
