"""Who gets into a group's lobby or tournament, and what a ban takes away."""

import pytest

from app.demo.telegram import BadGateway
from engine.timing.hours import DAY_SECONDS
from tests.support.staging import stage
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def stranger(world):
    return world.person("Sam")


@pytest.fixture(params=["battles", "tournaments"])
async def path(request, world, anna, group):
    """The API's path of a lobby or a tournament that Anna has opened."""
    await anna.says("/start")
    if request.param == "tournaments":
        return f"tournaments/{(await Contest.open(world, anna, [], group, begun=False)).id}"
    await anna.says("/battle", group)
    return f"battles/{(await world.newest_room(anna)).id}"


async def tries(world, person, path, action, **args):
    body = {"id": world.command_id(person), "action": action, "args": args}
    status, answer = await world.post(
        person, f"{path}/actions", body | ({"seq": 0} if "battles" in path else {})
    )
    await world.settle()
    return status, answer.get("message", "")


async def invitation(world, person, path):
    status, answer = await world.get(person, f"{path}/invitation")
    assert status == 200, answer
    return answer["url"]


async def is_in(world, person, path):
    return (await world.get(person, path))[1]["role"] in ("player", "entrant")


@pytest.mark.parametrize("bot_is_admin", [False, True])
async def test_its_id_lets_in_a_member_and_no_stranger(
    world, path, anna, boris, stranger, group, bot_is_admin
):
    await anna.adds_bot(group, admin=bot_is_admin)
    link = world.server.links.invitation(path.split("/")[1])

    assert (await tries(world, stranger, path, "join"))[0] == 403
    await stranger.follows(link)
    await boris.taps("Join", group)

    assert "for the members of its group" in stranger.chat.last.text
    assert [await is_in(world, person, path) for person in (boris, stranger)] == [True, False]


async def test_its_invitation_lets_a_stranger_in_and_only_those_in_it_can_fetch_that(
    world, path, anna, boris, stranger, group
):
    link = await invitation(world, anna, path)
    token = link.rpartition("-")[2]

    for outsider in (stranger, boris):
        assert (await world.get(outsider, f"{path}/invitation"))[0] == 403
        assert token not in str(await world.get(outsider, path))
    assert token not in str([call.params for call in world.telegram.calls_to(group)])
    for guess in (token[:-1], "", 7, "ю"):
        assert (await tries(world, stranger, path, "join", invitation=guess))[0] == 403
    await stranger.follows(link)

    assert await is_in(world, stranger, path)
    assert await invitation(world, stranger, path) == link
    assert token in stranger.finds("Invite")[1].url


async def test_only_the_host_revokes_the_invitation_and_those_who_came_by_it_stay(
    world, path, anna, boris, vera, stranger, group
):
    link = await invitation(world, anna, path)
    await stranger.follows(link)
    assert (await tries(world, stranger, path, "revoke_invitation"))[0] == 422

    for label in ("Settings", "Revoke the invitation", "Revoke the invitation"):
        await anna.taps(label, group)
    await vera.follows(link)

    assert "no longer works" in vera.chat.last.text
    assert await is_in(world, stranger, path)
    await vera.follows(await invitation(world, anna, path))
    assert await is_in(world, vera, path)


async def test_a_private_lobbys_first_link_can_be_revoked_too(world, anna, boris):
    await anna.says("/battle")
    path = f"battles/{(await world.newest_room(anna)).id}"
    link = await invitation(world, anna, path)

    await tries(world, anna, path, "revoke_invitation")
    await boris.follows(link)

    assert "no longer works" in boris.chat.last.text
    assert await invitation(world, anna, path) in anna.chat.last.text


@pytest.mark.parametrize(("days_ago", "admitted"), [(None, False), (29, True), (31, False)])
async def test_where_telegram_cannot_tell_a_message_in_the_group_within_30_days_counts(
    world, anna, boris, group, days_ago, admitted
):
    world.telegram.privacy_mode = False
    if days_ago:
        await boris.says("Hello, all", group)
        await world.passes(days_ago * DAY_SECONDS)
    await anna.says("/battle", group)
    world.telegram.fail_next("getChatMember", BadGateway(), times=10)

    status, _ = await tries(world, boris, f"battles/{(await world.newest_room(anna)).id}", "join")

    assert (status == 200) == admitted


async def test_a_ban_outweighs_an_invitation(world, path, anna, boris, group):
    world.telegram.ban(group, boris.user)

    await boris.follows(await invitation(world, anna, path))

    assert "banned" in boris.chat.last.text


async def test_the_host_removes_someone_who_then_cannot_come_back(world, path, anna, boris, vera, group):
    vera.joins(group)
    for person in (boris, vera):
        await person.taps("Join", group)
    await anna.taps("Settings", group)
    await anna.turns_to("Remove a player", group)
    assert "Only the" in (await vera.taps("Remove a player", group)).text
    await anna.taps("Remove a player", group)
    question, boris_button = anna.finds("Boris", group)

    await anna.taps("Boris", group)
    second_tap = await anna.sends_data(boris_button.callback_data, on=question)

    assert "Things have changed" in second_tap.text
    assert [await is_in(world, person, path) for person in (boris, vera)] == [False, True]
    await boris.follows(await invitation(world, anna, path))
    assert "You were removed" in boris.chat.last.text


async def test_someone_removed_from_a_lobby_is_told(world, anna, boris, group):
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    for label in ("Settings", "Remove a player", "Boris"):
        await anna.taps(label, group)

    assert "The host has removed you" in boris.chat.last.text
    assert not boris.chat.last.silent


async def test_a_guest_comes_to_the_rematch_and_a_substitute_needs_the_gms_link(
    world, anna, boris, vera, stranger, group
):
    battle = await world.battle(anna, boris, gm=vera, group=group)
    await vera.says("/gm replace Boris")
    assert (await tries(world, stranger, f"battles/{battle}", "join"))[0] == 403

    await stranger.follows(await invitation(world, vera, f"battles/{battle}"))
    assert (await world.view(stranger, battle))["role"] == "player"
    await world.acts(vera, battle, "gm_end")
    await stranger.taps("Rematch")

    assert (await world.newest_room(stranger)).lobby.players == [stranger.id]


async def test_a_banned_host_loses_the_lobby_to_the_next_player(world, anna, boris, group):
    await boris.says("/battle", group)
    await anna.taps("Join", group)
    lobby = (await world.newest_room(anna)).id
    world.telegram.ban(group, boris.user)

    assert await tries(world, boris, f"battles/{lobby}", "cancel") == (403, "You are banned from this group.")

    seats = (await world.view(anna, lobby))["lobby"]["seats"]
    assert [(seat["name"], seat["host"]) for seat in seats] == [("Anna", True)]


@pytest.mark.parametrize("way", ["command", "chat", "view", "log", "panel"])
async def test_a_banned_gm_commands_and_sees_nothing_more(world, anna, boris, vera, group, way):
    battle = await stage(world, "A . # B", anna, boris, gm=vera, group=group, settings={"refereed": "on"})
    world.telegram.ban(group, vera.user)

    if way == "command":
        assert (await tries(world, vera, f"battles/{battle}", "gm_hp", unit="u1", value=1))[0] == 403
    elif way == "chat":
        await vera.says("/gm view Anna")
        assert "📍" not in vera.chat.last.text
    elif way == "view":
        assert (await world.view(vera, battle))["role"] == "spectator"
    elif way == "log":
        assert (await world.get(vera, f"battles/{battle}/gm/log"))[0] == 403
    else:
        await world.passes(40)
        await anna.says("move to B1")
        assert "B1" not in repr(vera.chat)

    await world.settle()
    assert (await world.view(anna, battle))["gm"] is None
    assert "Vera is banned from the group" in repr(boris.chat)


async def test_orders_wait_for_no_gm_who_is_banned(world, anna, boris, vera, group):
    battle = await stage(world, "A . # B", anna, boris, gm=vera, group=group, settings={"refereed": "on"})
    world.telegram.ban(group, vera.user)
    await world.view(vera, battle)

    await anna.says("end")

    assert await world.mover(battle, anna, boris) is boris


async def test_a_banned_player_keeps_their_seat_but_not_the_gms_chair(world, anna, boris, group):
    await boris.says("/battle", group)
    await boris.says("/gm take", group)
    await anna.taps("Join", group)
    for person in (anna, boris):
        await person.says("/kit 1")
    await boris.says("/begin", group)
    battle = (await world.newest_room(anna)).id
    world.telegram.ban(group, boris.user)

    assert (await tries(world, boris, f"battles/{battle}", "gm_end"))[0] == 403

    for _ in range(2):
        await (await world.mover(battle, anna, boris)).says("end")
    view = await world.view(boris, battle)
    assert (view["role"], view["desk"], view["tracks"][0]["value"]) == ("player", [], 2)


@pytest.mark.parametrize("first_step", ["command", "look"])
async def test_banned_officials_lose_the_tournament_and_its_matches(
    world, anna, boris, vera, group, first_step
):
    gleb = world.person("Gleb")
    await gleb.says("/start")
    contest = await Contest.open(world, anna, [boris, vera], group)
    await contest.does(anna, "gm_judge", to=f"@{gleb.user.username}")
    [game] = await contest.live()
    await contest.comes(game)
    await world.settle()

    for official in (anna, gleb):
        world.telegram.ban(group, official.user)
        if first_step == "command":
            assert (await tries(world, official, f"tournaments/{contest.id}", "gm_pause"))[0] == 403
        assert (await world.view(official, game.id))["role"] == "spectator"
        assert (await contest.view(official))["desk"] == []

    await world.acts(boris, game.id, "resign")
    assert (await contest.view(boris))["headline"] == "Vera is the champion!"


async def test_a_player_who_is_banned_is_given_no_new_invitation_and_no_seat(world, path, anna, boris, group):
    await boris.says("/start")
    await boris.taps("Join", group)
    world.telegram.ban(group, boris.user)

    assert (await tries(world, anna, path, "revoke_invitation"))[0] == 200

    token = (await invitation(world, anna, path)).rpartition("-")[2]
    assert (await world.get(boris, f"{path}/invitation"))[0] == 403
    assert token not in str(await world.get(boris, path))
    assert token not in str([call.params for call in world.telegram.calls_to(boris.chat)])
    assert not await is_in(world, boris, path)


@pytest.mark.parametrize("moment", ["before Begin", "before the last kit", "before the deadline"])
async def test_a_battle_does_not_begin_with_a_banned_player(world, anna, boris, group, moment):
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    await boris.says("/kit 1")
    room = (await world.newest_room(anna)).id
    if moment != "before Begin":
        await anna.says("/begin", group)
    world.telegram.ban(group, boris.user)

    if moment != "before the deadline":
        await anna.says("/kit 1")
        await anna.says("/begin", group)
    await world.passes(130)

    room = await world.services.rooms.get(room)
    assert (room.battle, room.lobby.players) == (None, [anna.id])


@pytest.mark.parametrize("moment", ["before the start", "before the call", "in the window"])
async def test_a_banned_entrant_plays_no_match(world, anna, boris, vera, group, moment):
    gleb = world.person("Gleb")
    contest = await Contest.open(world, anna, [boris, vera, gleb], group, begun=moment != "before the start")
    banned = boris if moment == "before the start" else (await contest.seeded())[0]
    if moment == "in the window":
        await contest.plays_round()
        await banned.says("/kit 1")
    world.telegram.ban(group, banned.user)

    if moment == "before the start":
        await contest.does(anna, "begin")
        await world.settle()
    if moment == "in the window":
        [final] = await contest.live()
        [other] = set(final.players) - {banned.id}
        await contest.people[other].says("/kit 1")
    else:
        await contest.plays_round()

    state = await contest.state()
    assert state.status == "over"
    assert not any(game.fought and banned.id in game.players for game in state.games)


@pytest.mark.parametrize("removed_is_gm", [False, True])
async def test_removal_from_a_lobby_takes_the_offices_too(world, anna, boris, group, removed_is_gm):
    await boris.says("/battle", group)
    path = f"battles/{(await world.newest_room(boris)).id}"
    await anna.taps("Join", group)
    await anna.says("/gm take", group)
    remover, removed = (boris, anna) if removed_is_gm else (anna, boris)

    for label in ("Settings", "Remove a player", removed.name):
        await remover.taps(label, group)

    assert (await world.get(removed, f"{path}/invitation"))[0] == 403
    assert (await tries(world, removed, path, "gm_take"))[0] == 403
    assert (await tries(world, removed, path, "set_pace", value="45"))[0] != 200
    assert (await tries(world, remover, path, "set_pace", value="45"))[0] == 200
