"""A group's settings, and being forgotten."""

import json

import pytest

from tests.support.dumps import dump

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_an_admin_sets_the_language_and_pace_of_new_battles(anna, boris, group):
    await anna.says("/settings", group)
    card = group.last
    for label in ("Language", "Русский", "Time a turn", "10 min"):
        await anna.taps(label, on=card)

    await boris.says("/battle", group)

    assert "Language: Русский" in card.text
    assert "Время на ход: 10 мин" in group.last.text


async def test_only_this_groups_admins_change_its_settings(world, anna, boris, group):
    world.telegram.create_group("Elsewhere", admins=[boris.user])
    await boris.says("/settings", group)
    assert "Only the group’s admins" in group.last.text

    await anna.says("/settings", group, anonymous=True)
    await anna.taps("/settings", group)
    assert "Only the group’s admins" in (await boris.sends_data("settings||pace=45", on=group.last)).text
    await anna.sends_data("settings||pace=1", on=group.last)
    await anna.sends_data("settings||telegram_id=1", on=group.last)

    stored = await world.services.groups.at(group.id)
    assert (stored.pace, stored.telegram_id) == (120, group.id)


async def test_lobbies_may_be_kept_for_admins_to_open(world, anna, boris, group):
    await anna.says("/settings", group)
    await anna.taps("Who opens", group)
    await anna.taps("Admins only", group)

    await boris.says("/battle", group)
    assert "only admins open" in group.last.text
    await world.acts(anna, await world.battle(anna, boris, group=group), "resign")
    result = group.last
    assert "only admins open" in (await boris.taps("Rematch", on=result)).text

    await anna.taps("Rematch", on=result)
    assert "You’re in" in (await boris.taps("Rematch", on=result)).text


async def test_settings_follow_a_group_into_a_supergroup(world, anna):
    old = world.telegram.create_group("Small", admins=[anna.user], basic=True)
    await anna.says("/settings", old)
    await anna.taps("Time a turn", old)
    await anna.taps("45 s", old)

    new = await anna.upgrades(old)
    await anna.says("/battle", new)

    assert "45 s" in new.last.text


async def test_forget_asks_first_and_then_takes_the_name_out_of_every_past_battle(world, anna, boris, group):
    anna.user.username = "anna_p"
    battle = await world.battle(anna, boris, group=group)
    await world.acts(boris, battle, "resign")
    await anna.says("/forget")
    assert anna.chat.last.buttons[0].style == "danger"
    assert "Anna wins" in group.last.text

    await anna.taps("Forget me")
    await world.passes(30)

    assert "Anonymous wins" in group.last.text
    assert "Anna" not in "".join(message.text for message in group.messages)
    assert (await world.get(anna, "battles"))[1]["battles"] == []
    assert await world.redis.keys("*anna_p*") == []
    assert list(await world.services.ladders.ratings(str(group.id), "arena")) == [boris.id]
    assert "Anna" not in json.dumps(await dump(world.redis))


async def test_someone_who_comes_back_is_named_in_new_battles_only(world, anna, boris):
    past = await world.battle(anna, boris)
    await world.acts(boris, past, "resign")
    await anna.says("/forget")
    await anna.taps("Forget me")
    await world.passes(1)

    new = await world.battle(anna, boris)

    assert [(await world.view(boris, it))["units"][0]["name"] for it in (past, new)] == ["Anonymous", "Anna"]
