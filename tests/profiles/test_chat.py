"""/profile in the private chat."""

import pytest

from tests.support.profiles import beats, give_history

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_one_message_turns_through_the_overview_the_lists_and_their_pages(world, anna, group):
    rival = world.person("<b>&Boris")
    await rival.says("/start")
    await give_history(world, anna.id, [rival.id], str(group.id), 12)
    await beats(world, anna, rival, group=group)

    await anna.says("/me")
    await anna.taps("Profile")
    card = anna.chat.messages[-1]
    assert ("Battles: 13" in card.text, "█" in card.text) == (True, True)
    assert (await anna.taps("Open the chart")).endswith("/?battle=profile")
    await anna.taps("Opponents")
    assert "<b>&Boris +" in card.text
    await anna.taps("Kits")
    assert "wins, draws and losses" in card.text
    await anna.taps("Titles")
    assert "Win a tournament" in card.text
    await anna.taps("Battles")
    assert ("10. " in card.text, [key.text for key in card.buttons if key.text.isdecimal()]) == (True, ["1"])
    await anna.taps("Show more")
    assert ("3. " in card.text, "4. " in card.text) == (True, False)
    assert anna.chat.messages[-1] is card

    assert "no longer" in (await anna.sends_data("profile||battles nonsense", on=card)).text


async def test_a_group_is_never_shown_a_profile(world, anna, boris, group):
    await beats(world, anna, boris)

    await anna.says("/profile", group)
    await anna.sends_data("profile||opponents", on=next(one for one in group.messages if one.sender.is_bot))

    assert not [
        message for message in group.messages if "Boris" in message.text or "Battles:" in message.text
    ]


@pytest.mark.parametrize("mini_app", [False])
async def test_a_newcomer_is_told_what_will_be_there_with_no_mini_app_too(world, anna):
    await anna.says("/profile")

    assert "after your first battle" in anna.chat.messages[-1].text


async def test_a_list_that_names_someone_goes_from_the_chat_when_they_are_forgotten(world, anna, boris):
    await beats(world, anna, boris)
    await anna.says("/profile")
    await anna.taps("Opponents")
    assert "Boris +1" in anna.chat.last.text

    await boris.says("/forget")
    await boris.taps("Forget")
    await world.passes(60)

    assert [message.text for message in anna.chat.messages if "Boris +1" in message.text] == []
