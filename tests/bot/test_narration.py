"""The GM's narration, and throws in the open."""

import json
import re

import pytest

from bot.cards.narration import _parts
from engine.battle.feed import CHARACTERS_KEPT
from engine.protocol.prompt import Action
from engine.rules.throws import Throw, throw_of

STORY = "The door <b>creaks</b> & opens.\n\nBeyond it: a stair.\n" + "Down. " * 650


@pytest.fixture
async def battle(world, anna, boris, vera, group, blank_maps):
    return await world.battle(anna, boris, group=group, gm=vera)


def narrations(chat):
    return [message.text.partition("\n\n")[2] for message in chat.messages if message.text.startswith("📖")]


async def test_a_long_narration_comes_whole_once_and_leaves_the_cards_short(world, battle, anna, vera, group):
    await vera.says(f"/gm say {STORY}")
    await vera.says("/gm say It is dark.")
    await world.passes(10)

    assert narrations(group) == narrations(anna.chat) == [f"GM: {STORY.strip()}", "GM: It is dark."]
    assert narrations(vera.chat) == []
    assert sum(message.text.count("Down.") > 20 for message in (*group.messages, *anna.chat.messages)) == 2
    assert (await world.view(anna, battle))["log"][-2]["text"] == f"GM: {STORY.strip()}"


async def test_a_room_keeps_little_of_a_long_story_and_all_of_it_is_still_told(world, battle, anna, vera):
    chapters = [f"{number:02} {STORY.strip()}" for number in range(12)]
    for number, words in enumerate(chapters):
        await world.services.play.act(battle, vera.id, f"say{number}", Action("gm_say", {"words": words}))
    await world.passes(120)

    feeds = (await world.services.rooms.get(battle)).battle.feeds.values()
    assert max(sum(map(len, feed.saved_lines)) for feed in feeds) <= CHARACTERS_KEPT
    assert narrations(anna.chat) == [f"GM: {words}" for words in chapters]
    assert json.dumps(await world.get(anna, f"battles/{battle}/log")).count("creaks") == len(chapters)


async def test_a_long_whisper_reaches_only_its_listener(world, battle, anna, boris, vera, group):
    await vera.says(f"/gm say Anna: {STORY}")

    assert narrations(anna.chat) == [f"GM, to you: {STORY.strip()}"]
    assert not any("creaks" in message.text for message in (*group.messages, *boris.chat.messages))


async def test_too_long_a_narration_is_refused_with_its_length(battle, vera, group):
    await vera.says("/gm say " + "x" * 4001)

    assert "That is 4,001 characters, and the most is 4,000." in vera.chat.messages[-1].text
    assert narrations(group) == []


async def test_emoji_that_telegram_counts_twice_are_split_over_messages(world, battle, vera, group):
    await vera.says("/gm say " + "🐺" * 2500)
    await world.passes(10)

    assert (len(narrations(group)), "".join(narrations(group)).count("🐺")) == (2, 2500)


def test_a_text_is_cut_between_paragraphs_or_else_words():
    assert _parts("one two\n\nthree four five", 12) == ["one two", "three four", "five"]


@pytest.mark.parametrize(
    ("text", "throw"),
    [
        ("2d6+3", Throw([6, 6], 3)),
        ("D20 − 1 + к4", Throw([20, 4], -1)),
        ("20d100+999", Throw([100] * 20, 999)),
        *(
            (text, None)
            for text in ("", "5", "0d6", "21d6", "11d6+10d6", "d1", "d101", "d6+1000", "d6-d4", "2d6+")
        ),
    ],
)
def test_a_throw_is_read_within_its_limits(text, throw):
    assert throw_of(text) == throw


async def test_anybody_rolls_in_the_open_as_often_as_they_ask(boris, group):
    for _ in range(4):
        await boris.says("/roll 2d20 + 3 to <climb>", group)

    shape = r"Boris rolls 2d20 \+ 3 — to <climb>\n🎲\s(\d+)·(\d+) \+ 3 = (\d+)"
    rolls = [
        [*map(int, found.groups())]
        for message in group.messages
        if (found := re.fullmatch(shape, message.text))
    ]
    assert [total - one - other for one, other, total in rolls] == [3] * 4
    assert len({total for *_, total in rolls}) > 1


@pytest.mark.parametrize("words", ["", "20", "2d6 3", "2d6 * 2", "2d6 + luck", "99d6"])
async def test_what_is_no_throw_is_answered_with_the_limits(boris, words):
    await boris.says(f"/roll {words}")

    assert "up to 20 dice of 2 to 100 sides" in boris.chat.messages[-1].text
