"""/notify: a member is told in private when a lobby opens in their group."""

import pytest

from engine.services.people import lobby_alerts
from engine.services.people.lobby_alerts import QUIET_SECONDS
from tests.support.strangers import said_to

ALERT = "A lobby is open in Club"


@pytest.fixture(autouse=True)
async def _boris_has_asked(anna, boris, group):
    for person in (anna, boris):
        await person.says("/start")
    await boris.says("/notify", group)


def alerts(person):
    return said_to(person).count(ALERT)


async def test_the_alert_rings_and_its_button_takes_a_seat(world, anna, boris, group):
    await anna.says("/notify", group)
    await anna.says("/battle", group)

    assert (alerts(anna), alerts(boris), boris.chat.last.silent) == (0, 1, False)
    await boris.taps("Join")
    assert (await world.newest_room(anna)).lobby.players == [anna.id, boris.id]


@pytest.mark.parametrize("how", ["/notify off", "/notify выкл", "button", "list", "private"])
async def test_it_can_be_stopped(world, anna, boris, group, how):
    if how == "button":
        await boris.taps("Stop telling me", group)
    elif how == "list":
        await boris.says("/notify")
        await boris.taps("Club")
    else:
        await (boris.says("/notify off") if how == "private" else boris.says(how, group))

    await anna.says("/battle", group)

    assert alerts(boris) == 0


async def test_a_word_that_is_not_understood_changes_nothing(anna, boris, group):
    assert "/notify off to stop" in (await boris.is_answered("/notify later", group)).text

    await anna.says("/battle", group)
    assert alerts(boris) == 1


@pytest.mark.parametrize("how", ["leave", "ban", "unseen"])
async def test_one_who_is_no_longer_a_member_is_not_told(world, anna, boris, group, how):
    if how == "unseen":
        await anna.adds_bot(group, admin=True)
        group.members[boris.id] = "left"
    else:
        getattr(world.telegram, how)(group, boris.user)

    await anna.says("/battle", group)

    assert alerts(boris) == 0
    assert len(await world.services.lobby_alerts.groups_of(boris.id)) == (how == "unseen")


@pytest.mark.parametrize(("pace", "in_the_morning"), [("2m", 0), ("1d", 1)])
async def test_nobody_is_told_at_night_but_in_the_morning_if_it_is_still_open(
    world, anna, boris, group, pace, in_the_morning
):
    await boris.says("/night 5-11 UTC")  # The world's clock begins at 08:00.

    await anna.says(f"/battle {pace}", group)
    await world.passes(2.5 * 3600)
    assert alerts(boris) == 0
    await world.passes(3600)
    assert alerts(boris) == in_the_morning


async def test_a_group_sends_one_alert_in_ten_minutes(world, anna, boris, group):
    told = []
    for seconds in (QUIET_SECONDS - 100, 100, 0):
        await anna.says("/battle", group)
        told.append(alerts(boris))
        await world.passes(seconds)

    assert told == [1, 1, 2]


async def test_a_private_lobby_a_rematch_and_a_cancelled_one_send_none(world, anna, boris, vera, group):
    await boris.says("/notify off", group)
    battle = await world.battle(anna, vera, group=group)
    await world.acts(vera, battle, "resign")
    await world.passes(100)
    await boris.says("/notify on", group)

    await vera.taps("Rematch")
    await vera.says("/battle")
    venue = (await world.services.rooms.get(battle)).venue
    mistake = await world.services.lobbies.open(anna.id, "mistake", "en", venue)
    await world.acts(anna, mistake.id, "cancel")

    assert alerts(boris) == 0


async def test_one_who_has_not_started_the_bot_is_led_there(world, anna, vera, group):
    vera.joins(group)
    await vera.says("/notify", group)
    await vera.taps("", on=group.last)

    await anna.says("/battle", group)

    assert alerts(vera) == 1


async def test_alerts_follow_a_group_that_becomes_a_supergroup(world, anna, boris):
    basic = world.telegram.create_group("Club", [boris.user], admins=[anna.user], basic=True)
    await boris.says("/notify", basic)

    await anna.says("/battle", await anna.upgrades(basic))

    assert alerts(boris) == 1


async def test_a_member_has_alerts_from_only_so_many_groups(world, boris, monkeypatch):
    monkeypatch.setattr(lobby_alerts, "MOST_GROUPS", 1)

    answer = await boris.is_answered("/notify", world.telegram.create_group("Other", [boris.user]))

    assert "which is the most" in answer.text


async def test_a_hundred_members_are_each_told_once_within_telegrams_limits(world, anna, group):
    members = [world.person(f"Member {number}") for number in range(100)]
    for member in members:
        group.members[member.id] = "member"
        world.telegram.allow_writing(member.user)
        await world.services.lobby_alerts.start(str(group.id), member.id)
    await world.settle()

    await anna.says("/battle", group)
    await world.passes(60)

    assert [alerts(member) for member in members] == [1] * 100
    assert [call for call in world.telegram.calls if call.status == 429] == []
    sent = [call.at for call in world.telegram.calls if ALERT in call.params.get("text", "")]
    assert max(sum(start <= at < start + 1 for at in sent) for start in sent) <= 8
