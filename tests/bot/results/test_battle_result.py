"""The result of a battle in its group: a picture, two lines, and only once."""

import random
import threading

import pytest

from app.demo.telegram import BadGateway
from bot.results import picture
from engine.rulesets import RULESETS
from tests.support.records import does, play_on


def results(group):
    return [message for message in group.messages if "Rematch" in str(message.labels)]


@pytest.fixture
async def battle(world, anna, boris, group, blank_maps):
    return await world.battle(anna, boris, group=group, map="duel")


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_result_has_a_picture_and_two_lines_in_the_groups_language(
    world, anna, boris, group, ruleset, monkeypatch
):
    threads, draw = [], picture.still
    monkeypatch.setattr("bot.cards.panel.draw_map", lambda *args: None)
    monkeypatch.setattr(
        picture, "still", lambda *args: threads.append(threading.current_thread()) or draw(*args)
    )
    world.telegram.set_language(anna.user, "ru")
    battle = await world.battle(anna, boris, group=group, rules=ruleset)
    await play_on(world, battle, [anna, boris], random.Random(1), actions=12)
    if (await world.services.rooms.get(battle)).active:
        await does(world, boris, battle, "resign")
    await world.settle()

    verdict, ending, going, blank, *_ = group.last.text.split("\n")
    assert group.last.photo.width == 760
    assert (verdict[0], blank) == ("🏆", "")
    assert "аунд" in ending
    assert "атак" in going or "Попадания" in going
    assert (await world.services.rooms.get(battle)).view_for(None).result.seed in group.last.text
    assert len(threads) == 1
    assert threading.current_thread() not in threads


async def test_where_photos_are_forbidden_it_comes_as_text_with_its_lines(world, battle, group, boris):
    group.bot_may_send_photos = False

    await world.acts(boris, battle, "resign")

    (result,) = results(group)
    assert result.photo is None
    assert "Boris resigns in round 1." in result.text


async def test_a_picture_that_cannot_be_drawn_does_not_hold_the_result_up(
    world, battle, group, boris, monkeypatch
):
    monkeypatch.setattr(picture, "still", lambda *args: 1 / 0)

    await world.acts(boris, battle, "resign")

    assert [message.photo for message in results(group)] == [None]


async def test_a_result_that_is_too_long_for_a_caption_follows_its_picture_whole(
    world, anna, group, blank_maps
):
    crowd = [world.person(f"{number} " + "Щ" * 60) for number in range(6)]
    battle = await world.battle(*crowd, group=group, gm=anna, rules="stack")
    for number in range(4):
        await does(world, anna, battle, "gm_kick", player=str(number))
    await does(world, anna, battle, "gm_end")
    await world.passes(30)

    (result,) = results(group)
    drawn = group.messages[-2]
    assert (bool(drawn.photo), result.photo, group.last) == (True, None, result)
    assert "Not a single attack" in drawn.text
    assert all(f"{number} Щ" in result.text for number in range(6))
    assert result.text.count("GM Anna") == 5

    await world.services.forgetting.forget(anna.id)
    await world.passes(30)
    assert group.messages[-2:] == [drawn, result]
    assert "Anna" not in result.text


@pytest.mark.parametrize("has_arrived", [True, False])
async def test_a_crash_in_mid_sending_neither_repeats_the_result_nor_loses_it(
    world, battle, group, boris, crashes_in, has_arrived
):
    card = group.last
    await does(world, boris, battle, "resign")

    await crashes_in("sendPhoto", has_arrived)

    assert len([message for message in results(group) if message is not card]) == has_arrived
    assert "Boris resigns in round 1." in card.text
    assert card in results(group)


async def test_a_result_that_telegram_did_not_take_is_sent_again(world, battle, group, boris):
    world.telegram.fail_next("sendPhoto", BadGateway(), chat=group)

    await world.acts(boris, battle, "resign")

    assert [bool(message.photo) for message in results(group)] == [True]


async def test_forgetting_redraws_the_picture(world, anna, boris, group):
    await world.acts(boris, await world.battle(anna, boris, group=group, map="duel"), "resign")
    (result,) = results(group)
    before = result.photo

    await world.services.forgetting.forget(boris.id)
    await world.passes(30)

    assert "Boris" not in result.text
    assert result.photo not in (None, before)


async def test_a_scene_is_drawn_without_the_enemy_that_its_party_never_met(
    world, anna, boris, group, monkeypatch
):
    moments, draw = [], picture.still
    monkeypatch.setattr(picture, "still", lambda *args: moments.append(args[1]) or draw(*args))
    battle = await world.battle(boris, group=group, gm=anna, scene="on", map="duel")
    board = (await world.services.rooms.get(battle)).view_for(boris.id).board
    cells = ((x, y) for y, row in enumerate(board.rows) for x, mark in enumerate(row) if mark == ".")
    unseen = next([x, y] for x, y in cells if board.visible[y][x] == "0")
    room = await does(world, anna, battle, "gm_spawn", kit="scout", cell=unseen)
    assert unseen in [list(unit.cell) for unit in room.view_for(anna.id).units]

    await does(world, anna, battle, "gm_end")
    await world.passes(30)

    assert results(group)[0].photo
    assert [[unit.seat for unit in moment.scene.units] for moment in moments] == [[0]]
