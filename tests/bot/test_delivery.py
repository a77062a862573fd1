"""Sending within Telegram's limits, and through its failures."""

import random

import pytest

from app.demo.telegram import BadGateway, BadRequest, Forbidden, TooManyRequests
from engine.protocol.prompt import Action
from tests.support.playing import random_action

pytestmark = pytest.mark.usefixtures("blank_maps")


async def plays(world, battle, people, rng):
    """One random action, straight into the engine. False once the battle is over."""
    room = await world.services.rooms.get(battle)
    if not room.active:
        return False
    mover = people[next(iter(room.battle.clocks.running))]
    action = random_action(room.view_for(mover.id), rng)
    await world.services.play.act(battle, mover.id, world.command_id(mover), action)
    return True


async def test_after_a_429_play_goes_on_and_only_the_newest_card_is_sent(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group, pace="600")
    card, calls = group.last, len(world.telegram.calls_to(group))
    world.telegram.fail_next("editMessageText", TooManyRequests(300), chat=group)

    for _ in range(30):
        mover = await world.mover(battle, anna, boris)
        await world.services.play.act(battle, mover.id, world.command_id(mover), Action(action="end_turn"))
        await world.server.worker.drain(sweep=False)
        if not (await world.services.rooms.get(battle)).active:
            break
    await world.passes(280)
    assert "Turn 1 " in card.text
    await world.passes(30)

    assert (await world.view(world.person("Spectator"), battle))["headline"] in card.text
    edits = [
        call.status for call in world.telegram.calls_to(group)[calls:] if call.method == "editMessageText"
    ]
    assert edits == [429, 200]


async def test_a_message_is_sent_again_after_a_502(world, anna):
    world.telegram.fail_next("sendMessage", BadGateway(), times=12)

    await anna.says("/help")

    assert [message.text[:11] for message in anna.chat.messages] == ["/help", "Open a batt"]


async def test_an_edit_that_changes_nothing_counts_as_done(world, anna, boris, group):
    await anna.says("/battle", group)
    world.telegram.fail_next("editMessageText", BadRequest("message is not modified"), chat=group)

    await boris.taps("Join", group)
    await world.passes(60)

    assert [call.status for call in world.telegram.calls_to(group) if call.method.startswith("edit")] == [400]


async def test_a_tap_that_is_too_old_to_answer_still_takes_effect(world, anna, boris, group):
    await anna.says("/battle", group)
    card = group.last
    tap = world.telegram.tap(boris.user, card, card.buttons[0])
    world.now += 60

    await world.settle()

    assert tap.answer is None
    assert "Boris" in card.text


async def test_a_refused_message_does_not_hold_up_the_next(world, anna):
    world.telegram.fail_next("sendMessage", BadRequest("something new"))

    await anna.says("/help")
    await anna.says("/battles")

    assert "no battles" in anna.chat.last.text


async def test_a_403_stops_all_sending_there_until_the_player_writes(world, anna, boris):
    battle = await world.battle(anna, boris)
    first = await world.mover(battle, anna, boris)
    second = boris if first is anna else anna
    world.telegram.fail_next("sendPhoto", Forbidden("bot was blocked by the user"), chat=second.chat)
    world.telegram.fail_next("sendMessage", Forbidden("bot was blocked by the user"), chat=second.chat)

    await world.acts(first, battle, "end_turn")
    await world.passes(100)

    assert [call.status for call in world.telegram.calls_to(second.chat)][-1] == 403
    assert len(world.telegram.refused) == 1


async def test_a_flood_of_commands_leaves_room_for_the_result(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    for _ in range(60):
        world.telegram.say(boris.user, "/help", group)
    for _ in range(12):
        await boris.says("/status", group)

    await world.acts(anna, battle, "resign")

    assert sum("Boris wins" in message.text for message in group.messages) == 1
    assert world.telegram.refused == []


async def test_eight_battles_in_one_group_end_with_no_429_and_every_card_true(world, group):
    rng, battles = random.Random(8), {}
    for n in range(8):
        pair = world.person(f"Red {n}"), world.person(f"Blue {n}")
        battles[
            await world.battle(
                *pair,
                group=group,
                map="duel",
                kits=["sniper", "sniper"],
                hit_points="50",
                first_round="attacks",
            )
        ] = pair

    while any([await plays(world, battle, pair, rng) for battle, pair in battles.items()]):
        world.now += 2
        await world.server.worker.drain(sweep=False)
    await world.passes(180)

    assert world.telegram.refused == []
    for battle, (red, _) in battles.items():
        card, result = (message for message in group.messages if red.name in message.text)
        public = await world.view(world.person("Spectator"), battle)
        assert "The battle is over" in card.text
        assert public["log"][-1]["text"] in card.text
        assert public["result"]["last_hash"] in result.text
