"""Groups as they really are: topics, upgrades, anonymous admins, and bots that get thrown out."""

import pytest

from app.demo.telegram import BadRequest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_a_group_that_adds_the_bot_is_greeted_once(world, anna):
    group = world.telegram.create_group("New", admins=[anna.user], with_bot=False)

    await anna.adds_bot(group)
    await anna.says("/start@FogArenaBot play", group)
    await anna.adds_bot(group, admin=True)

    assert [message.labels for message in group.messages if message.buttons] == [["⚔️ Start a battle"]]
    await anna.taps("Start a battle", group)
    assert "Gathering fighters" in group.last.text


@pytest.mark.parametrize("disguise", ["anonymous", "as_channel"])
async def test_a_shared_id_never_holds_a_role(world, anna, group, disguise):
    sent = await anna.says("/battle duel", group, **{disguise: True})

    assert await world.services.rooms.active_of(sent.sender.id) == []
    await anna.taps("/battle", group)
    assert (await world.newest_room(anna)).lobby.roster.host == anna.id
    assert "Duel" in group.last.text


async def test_a_forwarded_or_edited_command_does_nothing(world, anna, boris, group):
    await anna.says("/battle", group, forwarded_from=boris.user)
    await anna.says("/battle", forwarded_from=boris.user)
    await anna.edits(await anna.says("hello", group), "/battle")

    assert await world.services.rooms.active_of(anna.id) == []
    assert "orders nothing" in anna.chat.last.text


async def test_each_message_reaches_its_own_topic_even_from_a_timer_after_a_restart(world, anna, boris):
    forum = world.telegram.create_group("Forum", [anna.user, boris.user], forum=True)
    red, blue = world.telegram.create_topic(forum, "Red"), world.telegram.create_topic(forum, "Blue")
    await anna.says("/battle duel", forum, topic=red)
    await anna.says("/battle factory", forum, topic=blue)
    await anna.says("/battle yard", forum)
    await boris.says("/join", forum, topic=blue)
    await anna.says("/begin", forum, topic=blue)

    await world.goes_down(600)
    await world.passes(1200)

    def topics(words):
        return [message.topic for message in forum.messages if words in message.text]

    assert topics("Arena · Duel") == [red]
    assert topics("Arena · Yard") == [None]
    assert topics("Arena · Factory") == [blue, blue]
    assert topics("wins") == [blue]


async def test_a_reply_outside_a_forum_is_not_taken_for_a_topic(world, anna, boris, group):
    await anna.says("/battle", group, reply_to=await boris.says("anyone?", group))

    assert "Gathering" in group.last.text
    assert world.telegram.refused == []


@pytest.mark.parametrize("new_chat_first", [False, True])
async def test_a_battle_follows_its_group_into_a_supergroup_once(world, anna, boris, new_chat_first):
    old = world.telegram.create_group("Small", [boris.user], admins=[anna.user], basic=True)
    battle = await world.battle(anna, boris, group=old)

    new = await anna.upgrades(old, new_chat_first=new_chat_first)
    assert ["Turn 1" in message.text for message in new.messages if message.text] == [True]
    await boris.says("/status", new)
    await world.acts(anna, battle, "resign")

    assert sum("Arena · Yard" in message.text for message in new.messages) == 2
    assert "Boris wins" in new.last.text


async def test_an_upgrade_is_followed_even_if_only_an_error_tells_of_it(world, anna, boris, monkeypatch):
    old = world.telegram.create_group("Small", [boris.user], admins=[anna.user], basic=True)
    battle = await world.battle(anna, boris, group=old)
    with monkeypatch.context() as patch:
        patch.setattr(world.telegram, "push", lambda update: None)
        new = await anna.upgrades(old)

    await world.acts(anna, battle, "resign")

    assert "Boris wins" in new.last.text


async def test_play_goes_on_when_the_bot_is_thrown_out_and_the_card_returns_with_it(
    world, anna, boris, group
):
    battle = await world.battle(anna, boris, group=group)
    card = group.last
    await anna.kicks_bot(group)
    calls = len(world.telegram.calls_to(group))

    await world.acts(await world.mover(battle, anna, boris), battle, "end_turn")
    assert len(world.telegram.calls_to(group)) == calls

    await anna.adds_bot(group)
    assert "Turn 2" in card.text


@pytest.mark.parametrize(
    "reason", ["message thread not found", "TOPIC_CLOSED", "not enough rights to send", "chat not found"]
)
async def test_the_host_is_told_once_when_the_group_takes_no_messages(world, anna, boris, group, reason):
    world.telegram.fail_next("sendMessage", BadRequest(reason), times=99, chat=group)

    battle = await world.battle(anna, boris, group=group)
    await world.acts(await world.mover(battle, anna, boris), battle, "end_turn")

    assert repr(anna.chat).count("I cannot write in the group") == 1
    assert "Turn 2" in (await world.view(anna, battle))["headline"]


async def test_a_deleted_card_is_posted_again(world, anna, boris, group):
    await anna.says("/battle", group)
    world.telegram.delete(group.last)

    await boris.says("/join", group)

    assert sum("2/8" in message.text for message in group.messages) == 1


async def test_play_goes_on_when_a_player_blocks_the_bot_and_no_secret_goes_to_the_group(
    world, anna, boris, group
):
    battle = await world.battle(anna, boris, group=group)
    first = await world.mover(battle, anna, boris)
    second = boris if first is anna else anna
    await second.blocks_bot()
    calls = len(world.telegram.calls_to(second.chat))

    await world.acts(first, battle, "end_turn")

    assert len(world.telegram.calls_to(second.chat)) == calls
    assert len(group.messages) == 2
    assert "📍" not in repr(group)
    await second.unblocks_bot()
    assert "Your move" in second.chat.last.text
