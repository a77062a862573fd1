"""Refereed play and scenes, as chat transcripts."""

import pytest

from tests.support.scenes import BODY, HIT
from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

CORNER = """
    A . . .
    # # . #
    # # B #
"""


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def gleb(world):
    return world.person("Gleb")


@pytest.fixture
async def battle(world, anna, boris, gleb, group):
    drawn = {"facing": {"B": "s"}, "settings": {"refereed": "on"}, "dice": HIT + BODY}
    return await stage(world, CORNER, anna, boris, group=group, gm=gleb, **drawn)


async def test_an_order_waits_for_the_gm_and_nobody_else_notices(world, battle, anna, boris, gleb, group):
    calls = [len(world.telegram.calls_to(chat)) for chat in (boris.chat, group)]
    view = await world.view(boris, battle)

    await anna.says("move to B1")
    assert "with the GM" in anna.chat.last.text
    assert "📍 A1" in anna.chat.last.text
    assert "nobody is seen and nobody is hit" in gleb.chat.last.text
    await anna.says("end turn")
    assert "Wait for the ruling" in anna.chat.last.text
    await gleb.taps("Approve")

    assert "📍 B1" in anna.chat.last.text
    assert not anna.chat.last.silent
    assert await world.view(boris, battle) == view
    assert [len(world.telegram.calls_to(chat)) for chat in (boris.chat, group)] == calls


async def test_the_gm_sees_sightings_and_blows_first_and_may_amend_them(world, battle, anna, gleb):
    await anna.says("move to C2")
    assert "Contact!" in gleb.chat.last.text
    assert "Contact" not in repr(anna.chat)
    await gleb.says("/gm approve")

    await anna.says("aimed shot")
    assert "a hit for 45" in gleb.chat.last.text
    await gleb.says("/gm roll 1 1")
    assert "a miss" in gleb.chat.last.text
    await gleb.taps("Approve")

    assert "a miss" in anna.chat.last.text
    assert "a hit" not in repr(anna.chat)


async def test_a_second_tap_on_approve_does_not_approve_the_next_order(world, battle, anna, gleb):
    await anna.says("switch")
    panel, approve = gleb.finds("Approve")
    await gleb.taps("Approve")
    await anna.says("move to B1")

    assert "came too late" in (await gleb.sends_data(approve.callback_data, on=panel)).text


async def test_an_attempt_in_free_words_is_answered_with_a_roll_edits_and_a_cost(world, battle, anna, gleb):
    await anna.says("!бросаю дымовую шашку")
    assert "“бросаю дымовую шашку”" in gleb.chat.last.text

    await gleb.says("/gm dice 2d6")
    await gleb.says("/gm publish")
    await gleb.says("/gm hide Anna from Boris")
    await gleb.says("/gm approve 3 the smoke hides you")

    panel = next(message for message in reversed(anna.chat.messages) if message.photo)
    assert "AP 9/12" in panel.text
    assert "the smoke hides you" in panel.text
    assert "The GM throws 11" in str((await world.view(anna, battle))["log"])


async def test_the_movers_clock_stops_and_after_the_gms_deadline_the_rules_answer_stands(world, battle, anna):
    await world.passes(60)
    await anna.says("move to B1")

    await world.passes(120)

    view = await world.view(anna, battle)
    assert view["units"][0]["cell"] == [1, 0]
    assert view["clock"]["deadline"] - world.now > 45


async def test_an_attempt_needs_refereed_play(world, anna, boris):
    await stage(world, CORNER, anna, boris)

    await anna.says("!I fly")

    assert "need refereed play" in anna.chat.last.text


async def test_a_scene_is_set_before_play_has_no_clock_and_ends_only_by_the_gm(world, anna, gleb, group):
    await gleb.says("/start")
    await gleb.says("/battle gm duel", group)
    for label in ("Settings", "Opponents", "Done"):
        await gleb.taps(label, group)
    assert "No clock" in group.last.text
    await anna.taps("Join", group)
    await anna.says("/kit 1")
    await gleb.taps("Begin", group)
    battle = (await world.newest_room(anna)).id

    assert "Paused" in gleb.chat.last.text
    await gleb.says("/gm spawn 2 B2 Rat")
    await gleb.taps("Resume")
    await world.passes(14 * 24 * 3600)
    assert "Turn 1 · Your move" in anna.chat.last.text
    await gleb.says("/gm hp Rat 0")
    await world.passes(600)
    assert (await world.view(anna, battle))["status"] == "running"

    await gleb.says("/gm end Anna")
    await gleb.taps("End the battle")
    result = (await world.view(anna, battle))["result"]
    assert (result["verdict"], result["rated"]) == ("won", False)


async def test_refereed_play_needs_a_gm_with_no_seat(anna, boris, group):
    await anna.says("/battle", group)
    card = group.last
    await boris.taps("Join", group)
    for label in ("Settings", "Become the GM", "Refereed play", "Done"):
        await anna.taps(label, on=card)

    assert "GM who has no seat" in (await anna.taps("Begin", on=card)).text
