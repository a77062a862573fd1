"""Words and pings reach living teammates, and nobody else."""

import json

import pytest

from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def others(world):
    return [world.person(name) for name in ("Gleb", "Dina")]


@pytest.fixture
async def battle(world, anna, boris, vera, others, group):
    """Anna, Vera and Dina against Boris and Gleb. Dina has resigned."""
    people = anna, boris, vera, *others
    battle = await stage(world, "A # B # C # D # E", *people, group=group, teams="ACE BD")
    await world.acts(others[1], battle, "resign")
    return battle


async def heard_by(world, battle, people, group):
    views = [await world.view(person, battle) for person in people]
    return views, [len(world.telegram.calls_to(chat)) for chat in (group, *(it.chat for it in people))]


async def test_words_reach_living_teammates_only(world, battle, anna, boris, vera, others, group):
    before = await heard_by(world, battle, [boris, *others], group)

    await vera.says("/team go <left> & wait")

    assert "💬 Vera: go <left> & wait" in anna.chat.last.text
    assert "heard you" in vera.chat.last.text
    assert await heard_by(world, battle, [boris, *others], group) == before


async def test_a_ping_reaches_living_teammates_only(world, battle, anna, boris, vera, others, group):
    before = await heard_by(world, battle, [boris, *others], group)

    await world.acts(vera, battle, "ping", cell=[2, 0])

    assert "Vera marks C1" in anna.chat.last.text
    assert (await world.view(anna, battle))["events"][-1]["cells"] == [[2, 0]]
    assert await heard_by(world, battle, [boris, *others], group) == before


async def test_talk_is_passed_on_once_and_does_not_spoil_the_movers_buttons(world, battle, anna, vera):
    panel, switch = anna.finds("Switch")

    await vera.says("/team hello")
    await anna.sends_data(switch.callback_data, on=panel)
    await world.acts(anna, battle, "end_turn")

    assert "In hand: Pistol" in panel.text
    assert sum("hello" in message.text for message in anna.chat.messages if not message.photo) == 1


async def test_talk_stays_in_the_teams_log_and_out_of_the_record(world, battle, anna, boris, vera, others):
    await vera.says("/team they are hopeless")
    for person in (boris, others[0]):
        await world.acts(person, battle, "resign")

    assert "hopeless" in json.dumps(await world.get(anna, f"battles/{battle}/log"))
    assert "hopeless" not in json.dumps(await world.get(boris, f"battles/{battle}/log"))
    status, record = await world.get(boris, f"battles/{battle}/record")
    assert status == 200
    assert "hopeless" not in json.dumps(record)


async def test_what_cannot_be_said_is_refused_with_the_reason(world, battle, anna, boris, others, group):
    for person, text, chat, reason in [
        (anna, "/team", None, "after /team"),
        (anna, f"/team {'x' * 301}", None, "300 characters"),
        (anna, "/team psst", group, "only in a private chat"),
        (others[1], "/team boo", None, "You are out"),
    ]:
        await person.says(text, chat)
        assert reason in (chat or person.chat).last.text

    await world.acts(others[0], battle, "resign")
    await boris.says("/team anyone?")
    assert "no living teammates" in boris.chat.last.text
    assert [option["action"] for option in (await world.view(boris, battle))["anytime"]] == ["resign"]
    off_the_map = {"id": "p", "seq": 0, "action": "ping", "args": {"cell": [-1, 0]}}
    assert (await world.post(anna, f"battles/{battle}/actions", off_the_map))[0] == 422
