"""From /battle to the first turn, in the chat."""

import asyncio
import re

import pytest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_two_friends_get_from_a_lobby_to_the_first_turn(world, anna, boris, group):
    await anna.says("/battle", group)
    card = group.last
    assert "Arena · Yard" in card.text
    assert "1/8" in card.text

    await boris.taps("Join", group)
    await boris.taps("Gunner")
    await anna.taps("Pick a kit", group)
    await anna.taps("Scout")
    assert card.text.count("✅") == 2
    await anna.taps("Begin", group)

    assert group.messages[1:] == [card]
    assert "Turn 1" in card.text
    assert len(re.findall(r"🎲 \d\+\d", card.text)) == 2
    assert sorted("Your move" in person.chat.last.text for person in (anna, boris)) == [False, True]


async def test_a_kit_is_never_named_to_anyone_else_before_the_end(world, anna, boris, group):
    await world.battle(anna, boris, group=group, kits=["sniper", "gunner"])

    assert not [call for call in world.telegram.calls_to(group) if "Sniper" in str(call.params)]
    assert "Sniper" not in repr(boris.chat).replace("4. Sniper", "").replace("Sniper rifle, Pistol", "")


async def test_begin_asks_those_without_a_kit_and_the_last_choice_starts_the_battle(
    world, anna, boris, group
):
    await anna.says("/start")
    await boris.says("/start")
    await anna.says("/battle", group)
    card = group.last
    await boris.says("/join", group)
    await anna.says("/kit 2")
    await anna.says("/begin", group)

    assert "Choosing kits" in card.text
    assert "Pick your kit" in boris.chat.last.text
    await boris.says("/kit снайпер")
    assert "Turn 1" in card.text


async def test_kit_explains_a_wrong_number_and_is_refused_in_the_group(anna, group):
    await anna.says("/battle", group)

    await anna.says("/kit 7")
    assert "from 1 to 6" in repr(anna.chat)
    await anna.says("/kit 1", group)
    assert "only in a private chat" in group.last.text


async def test_a_player_who_never_picks_a_kit_is_given_one(world, anna, boris, group):
    await anna.says("/battle", group)
    card = group.last
    await boris.taps("Join", group)
    await anna.taps("Begin", group)

    await world.passes(120)

    assert "Turn 1" in card.text


async def test_a_lobby_that_is_never_begun_closes(world, anna, boris, group):
    await anna.says("/battle", group)

    await world.passes(3600)

    assert "not begun in time" in group.last.text
    assert group.last.buttons == []
    await boris.says("/join", group)
    assert "no lobby here" in group.last.text


async def test_the_host_sets_the_terms_on_the_card(anna, boris, group):
    await anna.says("/battle", group)
    card = group.last

    assert "Only the host" in (await boris.taps("Settings", group)).text
    await anna.taps("Settings", group)
    assert "Only the host" in (await boris.taps("Sides", group)).text
    await anna.taps("Sides", group)
    await anna.taps("Map", group)
    await anna.taps("Factory", group)
    await anna.taps("Time a turn", group)
    await anna.taps("A day", group)
    await anna.taps("Closing ring", group)
    await anna.taps("Done", group)

    for words in ("Arena · Factory", "Two teams", "Time a turn: A day", "Closing ring: off"):
        assert words in card.text
    assert "Switch team" in card.labels
    assert group.messages[1:] == [card]


@pytest.mark.parametrize("words", ["arena duel", "duel", "Арена ДУЭЛЬ", "  Arena\n Duel "])
async def test_battle_takes_the_rules_and_a_map_by_any_of_their_names(anna, group, words):
    await anna.says(f"/BATTLE@fogarenabot {words}", group)

    assert "Arena · Duel" in group.last.text


async def test_battle_names_the_maps_when_given_a_wrong_one(world, anna, group):
    await anna.says("/battle arena moon", group)

    assert "“moon”" in group.last.text
    assert "yard, duel" in group.last.text
    assert await world.services.rooms.active_of(anna.id) == []


async def test_two_taps_on_the_last_seat_seat_one_and_tell_the_other_why(world, anna, group):
    others = [world.person(name) for name in ("B", "C", "D", "E")]
    await anna.says("/battle duel", group)
    card = group.last
    await others[0].taps("Join", group)
    await others[1].taps("Join", group)

    taps = [world.telegram.tap(it.user, card, card.buttons[0]) for it in others[2:]]
    await world.settle()

    assert "4/4" in card.text
    assert "?start=j-" in taps[0].answer.url
    assert "All the seats are taken" in taps[1].answer.text


async def test_two_taps_on_begin_make_one_battle(world, anna, boris, group):
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    await boris.says("/kit 1")
    await anna.says("/kit 1")
    room = await world.newest_room(anna)
    card, begin = anna.finds("Begin", group)

    tap = world.telegram.tap(anna.user, card, begin)
    order = {"id": "x", "seq": 0, "action": "begin"}
    (status, _), _ = await asyncio.gather(
        world.post(anna, f"battles/{room.id}/actions", order), world.settle()
    )
    await world.settle()

    assert (status, tap.answer.text) in [
        (200, "This battle has already begun."),
        (422, "The battle has begun!"),
    ]
    assert (await world.newest_room(anna)).battle.entries == 1


async def test_a_host_who_leaves_hands_the_lobby_to_the_next_to_join(world, anna, boris, vera, group):
    await anna.says("/battle", group)
    card = group.last
    await anna.says("/leave", group)
    assert "at least 2" in (await anna.taps("Begin", group)).text

    for person in (boris, vera):
        await person.taps("Join", group)
        await person.says("/kit 1")
    assert "Only the host" in (await anna.taps("Begin", group)).text
    assert any("this lobby is yours now" in message.text for message in boris.chat.messages)
    await boris.taps("Begin", group)

    assert "Turn 1" in card.text
    assert "Anna" not in card.text


async def test_cancel_asks_first_and_obeys_only_the_host(anna, boris, group):
    await anna.says("/battle", group)
    card = group.last
    await boris.says("/cancel", group)
    assert "Only the host" in group.last.text

    await anna.says("/cancel sure", group)
    question = group.last
    assert question.buttons[0].style == "danger"
    assert "Only the host" in (await boris.taps("Cancel", on=question)).text
    assert "someone else" in (await boris.taps("Never mind", on=question)).text
    assert "Gathering" in card.text

    await anna.taps("Cancel", on=question)
    assert "Cancelled" in card.text
    assert question.buttons == []


async def test_a_private_lobby_is_joined_by_its_invitation_link(world, anna, boris):
    await anna.says("/battle")
    (invitation,) = re.findall(r"https://t\.me/\S+", anna.chat.last.text)

    await boris.follows(invitation)
    assert len(boris.chat.messages) == 2
    await boris.taps("Sniper")
    await anna.taps("Scout")
    await anna.taps("Begin")

    assert "Turn 1" in anna.chat.last.text
    assert "Turn 1" in boris.chat.last.text


async def test_a_late_invitation_says_why_and_offers_to_watch(world, anna, boris, vera):
    battle = await world.battle(anna, boris)

    await vera.follows(f"https://t.me/FogArenaBot?start=j-{battle}")
    assert "already begun" in vera.chat.last.text
    await vera.taps("Watch")

    assert "Turn 1" in vera.chat.last.text
    assert "📍" not in vera.chat.last.text


@pytest.mark.parametrize("payload", ["j-nosuchbattle", "b-", "j-A_B-C"])
async def test_a_made_up_link_finds_nothing(anna, payload):
    await anna.follows(f"https://t.me/FogArenaBot?start={payload}")

    assert "no such battle" in anna.chat.last.text


async def test_someone_banned_from_the_group_cannot_join_by_a_forwarded_link(world, anna, vera, group):
    await anna.says("/battle", group)
    _, link = anna.finds("Pick a kit", group)
    world.telegram.ban(group, vera.user)

    await vera.follows(link.url)

    assert "You are banned" in vera.chat.last.text
    assert "Vera" not in group.last.text


async def test_a_command_addresses_the_card_it_replies_to_and_otherwise_asks(world, anna, boris, vera, group):
    await anna.says("/battle duel", group)
    duel = group.last
    await boris.says("/battle factory", group)
    factory = group.last

    await vera.says("/join", group)
    assert group.last.text == "Which battle do you mean?"
    await vera.taps("Duel · Anna", group)
    assert "Vera" in duel.text
    assert "Vera" not in factory.text

    await anna.says("/join", group)
    assert "Anna" in factory.text
    await anna.says("/leave", group, reply_to=duel)
    assert "Anna" in factory.text
    assert "Anna" not in duel.text


async def test_a_button_cannot_bring_another_groups_card_here(world, anna, boris, group):
    secret = world.telegram.create_group("Elsewhere", [boris.user])
    await boris.says("/battle", secret)
    await anna.says("/battle", group)

    answer = await anna.sends_data(f"status|{(await world.newest_room(boris)).id}", on=group.last)

    assert "no such battle" in answer.text


async def test_a_private_lobbys_host_is_told_when_there_is_someone_to_fight(world, anna, boris):
    await anna.says("/battle")
    first = anna.chat.last

    await boris.follows(world.server.links.invitation((await world.newest_room(anna)).id))

    assert anna.chat.last is not first
    assert "Boris" in anna.chat.last.text


async def test_leaving_a_closed_lobby_asks_first_and_the_others_are_told(anna, boris, group):
    await anna.says("/start")
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    await anna.taps("Begin", group)
    asked = anna.chat.last

    await boris.taps("Leave")
    assert boris.chat.last.buttons[0].style == "danger"
    await boris.taps("Leave")

    assert anna.chat.last is not asked
    assert "Cancelled" in anna.chat.last.text
