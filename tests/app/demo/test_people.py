"""The actors that bot tests are written with."""

import pytest

from app.demo.telegram import Answer
from tests.support.people import Person


@pytest.fixture
async def boris(telegram, settle, group):
    boris = Person(telegram, "Boris", settle)
    await boris.says("/battle", chat=group)
    return boris


async def test_a_tap_reaches_the_newest_card_and_gives_the_answer(boris, group):
    older = group.last
    await boris.says("/battle", chat=group)

    assert await boris.taps("Join", chat=group) == Answer("Seated")
    assert ("Boris" in older.text, "Boris" in group.last.text) == (False, True)

    await boris.taps("Jo", on=older)
    assert "Boris" in older.text


@pytest.mark.parametrize(("label", "payload"), [("Kits", "kits"), ("Invite", "invited")])
async def test_a_start_link_is_followed_to_the_private_chat(boris, group, label, payload):
    await boris.taps(label, chat=group)

    assert f"Started with {payload}" in boris.chat.last.text
    assert (await boris.taps("Open")).endswith("/app")


async def test_a_missing_button_or_answer_fails_with_the_transcript(boris, group):
    with pytest.raises(AssertionError, match=r"(?s)no button 'Begin'.*Boris: /battle.*\[Join\] \[Leave\]"):
        await boris.taps("Begin", chat=group)
    with pytest.raises(AssertionError, match=r"(?s)got no answer.*Lobby one"):
        await boris.sends_data("unknown", on=group.last)
