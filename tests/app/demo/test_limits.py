"""The limits on sending."""

import pytest
from aiogram.exceptions import TelegramRetryAfter


@pytest.fixture
def limits():
    return True


async def wait_asked_by(request):
    with pytest.raises(TelegramRetryAfter) as refusal:
        await request
    return refusal.value.retry_after


async def test_a_chat_takes_a_burst_of_three_and_edits_count(bot, private, clock):
    sent = await bot.send_message(private.id, "One")
    await sent.edit_text("Two")
    await sent.edit_text("Three")

    clock.now += await wait_asked_by(sent.edit_text("Four"))

    assert private.last.text == "Three"
    assert await sent.edit_text("Four")


async def test_one_message_a_second_in_private_is_never_refused(bot, telegram, private, clock):
    for _ in range(25):
        await bot.send_message(private.id, "Hi")
        clock.now += 1

    assert telegram.refused == []


async def test_a_group_takes_twenty_a_minute_over_all_its_topics(bot, telegram, clock):
    forum = telegram.create_group("Forum", forum=True)
    topics = [telegram.create_topic(forum, name) for name in ("North", "South")]
    for topic in topics * 10:
        await bot.send_message(forum.id, "Hi", message_thread_id=topic.id)
        clock.now += 1

    assert await wait_asked_by(bot.send_message(forum.id, "Hi")) == 40


async def test_all_chats_together_take_thirty_a_second(bot, telegram):
    *chats, last = (telegram.create_group(f"Club {number}") for number in range(31))
    for chat in chats:
        await bot.send_message(chat.id, "Hi")

    assert await wait_asked_by(bot.send_message(last.id, "Hi")) == 1
