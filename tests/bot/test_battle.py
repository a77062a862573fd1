"""A running battle, as its group and its players' private chats show it."""

import hashlib
import re

import pytest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
async def battle(world, anna, boris, group):
    return await world.battle(anna, boris, group=group)


def panels(person):
    return [message for message in person.chat.messages if "📍" in message.text]


async def test_the_group_has_one_card_with_the_journal(world, battle, group, first, second):
    card = group.last

    await world.acts(first, battle, "end_turn")

    assert group.last is card
    assert f"{second.name}’s move" in card.text
    assert f"Turn 1. {first.name} sees nobody." in card.text
    assert "date_time" in [entity.type for entity in card.entities]


async def test_a_new_panel_means_your_turn(world, battle, first, second):
    await world.acts(first, battle, "draw")
    assert (len(panels(first)), len(panels(second))) == (1, 1)

    await world.acts(first, battle, "end_turn")

    assert (len(panels(first)), len(panels(second))) == (1, 2)
    assert "Your move" in second.chat.last.text
    assert "sees nobody" in second.chat.last.text
    assert "You start on" not in second.chat.last.text


async def test_no_panel_is_sent_while_the_mini_app_is_in_front(world, battle, first, second):
    async with world.socket(second, battle) as socket:
        await socket.asks({"type": "presence", "visible": True})
        await world.acts(first, battle, "end_turn")
        assert len(panels(second)) == 1

        await socket.asks({"type": "presence", "visible": False})
        await world.settle()

    assert len(panels(second)) == 2


async def test_a_mini_app_that_died_without_a_word_does_not_hide_the_turn(world, battle, first, second):
    async with world.socket(second, battle) as socket:
        await socket.asks({"type": "presence", "visible": True})
        await world.acts(first, battle, "end_turn")

        await world.passes(21)

        assert "Your move" in second.chat.last.text


async def test_a_warning_comes_before_time_runs_out_and_then_the_turn_passes(world, battle, first, second):
    await world.passes(80)
    assert "still your move" not in repr(first.chat)
    await world.passes(12)
    assert "still your move" in first.chat.last.text

    await world.passes(30)

    assert "still your move" not in repr(first.chat)
    assert "Your time ran out" in first.chat.last.text
    assert "Your move" in second.chat.last.text


async def test_a_battle_that_everyone_has_left_still_ends(world, battle, group):
    await world.passes(120 * 8)

    assert "wins" in group.last.text


async def test_nobody_loses_on_time_to_an_outage(world, battle, first, second):
    await world.passes(60)

    await world.goes_down(3600)

    view = await world.view(first, battle)
    assert view["prompt"]
    assert 50 < view["clock"]["deadline"] - world.now <= 60
    await world.passes(60)
    assert (await world.view(second, battle))["prompt"]


async def test_resigning_asks_first_and_the_result_opens_the_seal(world, battle, anna, boris, group):
    card = group.last
    (seal,) = re.findall(r"[0-9a-f]{64}", card.text)
    await anna.says("/resign")
    await anna.taps("Never mind")
    assert (await world.view(anna, battle))["status"] == "running"

    await anna.says("/resign")
    assert anna.chat.last.buttons[0].style == "danger"
    await anna.taps("Resign")

    assert group.messages[-2] is card
    assert "Boris wins" in group.last.text
    seed, _ = re.findall(r"[0-9a-f]{64}", group.last.text)
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == seal
    assert "Victory is yours" in boris.chat.last.text


async def test_a_rematch_keeps_the_terms_and_closes_when_everyone_is_back(world, anna, boris, vera, group):
    battle = await world.battle(anna, boris, group=group, map="duel", pace="45")
    await world.acts(anna, battle, "resign")
    result = group.last

    assert "for those who fought" in (await vera.taps("Rematch", on=result)).text
    await boris.taps("Rematch", on=result)
    card = group.last
    assert "Join" in anna.chat.last.labels
    await anna.taps("Rematch", on=result)

    assert group.last is card
    for words in ("Duel", "45 s", "Choosing kits"):
        assert words in card.text


async def test_status_brings_the_one_card_down(battle, anna, group):
    old = group.last
    await anna.says("chatter", group)

    await anna.says("/status", group)

    assert group.last.text == old.text
    assert old not in group.messages


async def test_a_player_may_be_in_several_battles(world, battle, anna, boris, vera, group):
    other = await world.battle(anna, vera, group=group, map="duel")

    await anna.says("/battles")
    assert [label[2:] for label in anna.chat.last.labels[:2]] == [
        "Arena · Duel · Vera",
        "Arena · Yard · Boris",
    ]
    await anna.says("/resign")
    await anna.taps("Duel · Vera")
    await anna.taps("Resign")

    assert (await world.view(anna, other))["status"] == "over"
    assert (await world.view(anna, battle))["status"] == "running"


async def test_the_groups_open_button_leads_to_the_mini_app(world, battle, anna, vera, group):
    await anna.taps("Open", group)
    assert await anna.taps("Open") == f"{world.url}/?battle={battle}"

    world.telegram.has_main_web_app = True
    await world.server.introduce()
    await anna.says("/status", group)
    assert await vera.taps("Open", group) == f"https://t.me/FogArenaBot?startapp=b-{battle}"


async def test_leave_in_mid_battle_points_to_resign(battle, anna, group):
    await anna.says("/leave", group)

    assert "/resign" in group.last.text


async def test_map_is_answered_even_if_the_battle_has_only_been_played_in_the_mini_app(world, anna, boris):
    await anna.says("/start")
    _, lobby = await world.post(anna, "battles", {"id": "new"})
    async with world.socket(anna, lobby["id"]) as socket:
        await socket.asks({"type": "presence", "visible": True})
        await world.acts(boris, lobby["id"], "join")
        for person in (anna, boris):
            await world.acts(person, lobby["id"], "choose_kit", kit="scout")
        await world.acts(anna, lobby["id"], "begin")
        assert panels(anna) == []

        await anna.says("/map")

        assert len(panels(anna)) == 1
