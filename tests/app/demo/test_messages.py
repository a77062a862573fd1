"""Sending, editing and deleting, and what Telegram refuses of them."""

import asyncio
import struct

import pytest
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest, TelegramRetryAfter
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters

from app.demo.telegram import Answer, BadGateway, TooManyRequests

GO = {"text": "Go", "callback_data": "go"}


def keyboard(*rows):
    return InlineKeyboardMarkup.model_validate({"inline_keyboard": rows})


def png(width=40, height=30, padding=0):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)
    return BufferedInputFile(header + bytes(padding), "map.png")


async def test_a_message_arrives_as_text_entities_and_buttons(bot, private):
    sent = await bot.send_message(private.id, "<b>Hi</b>", reply_markup=keyboard([GO | {"style": "success"}]))

    assert (private.last.text, private.last.labels) == ("Hi", ["Go"])
    assert sent.html_text == "<b>Hi</b>"
    assert sent.reply_markup.inline_keyboard[0][0].style == "success"


async def test_message_ids_are_counted_for_each_chat(bot, private, group):
    ids = [(await bot.send_message(chat.id, "Hi")).message_id for chat in (group, private, group)]

    assert ids == [1, 2, 2]


async def test_length_is_counted_after_parsing(bot, private):
    await bot.send_message(private.id, f"<b>{'&amp;' * 4096}</b>")
    await bot.send_photo(private.id, png(), caption=f"<b>{'я' * 1024}</b>")

    with pytest.raises(TelegramBadRequest, match="message is too long"):
        await bot.send_message(private.id, "я" * 4097)
    with pytest.raises(TelegramBadRequest, match="caption is too long"):
        await bot.send_photo(private.id, png(), caption="я" * 1025)
    with pytest.raises(TelegramBadRequest, match="text is empty"):
        await bot.send_message(private.id, "<b> </b>")


@pytest.mark.parametrize(
    ("rows", "refusal"),
    [
        ([[GO] * 9], "reply markup is too long"),
        ([[GO]] * 101, "reply markup is too long"),
        ([[GO | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[GO | {"style": "warning"}]], "Invalid button style"),
        ([[GO | {"url": "https://example.org"}]], "BUTTON_TYPE_INVALID"),
        ([[{"text": "Go"}]], "Text buttons are unallowed"),
        ([[{"text": "Go", "url": "javascript:go()"}]], "Wrong HTTP URL"),
        ([[{"text": "Go", "web_app": {"url": "http://example.org"}}]], "Only HTTPS"),
    ],
)
async def test_a_keyboard_that_breaks_a_limit_is_refused(bot, private, rows, refusal):
    with pytest.raises(TelegramBadRequest, match=refusal):
        await bot.send_message(private.id, "Hi", reply_markup=keyboard(*rows))

    assert private.last.text == "/start"


@pytest.mark.parametrize("url", ["https://example.org/app", "http://127.0.0.1:8080/app"])
async def test_a_mini_app_button_works_only_in_private(bot, private, group, url):
    markup = keyboard([{"text": "Open", "web_app": {"url": url}}])
    await bot.send_message(private.id, "Hi", reply_markup=markup)

    with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
        await bot.send_message(group.id, "Hi", reply_markup=markup)


async def test_an_edit_changes_the_message_in_place_and_drops_buttons_it_does_not_repeat(bot, group):
    sent = await bot.send_message(group.id, "One", reply_markup=keyboard([GO]))
    await sent.edit_text("Two")
    assert [(message.text, message.labels) for message in group.messages] == [("Two", [])]

    await sent.edit_reply_markup(reply_markup=keyboard([GO]))
    assert (group.last.text, group.last.labels) == ("Two", ["Go"])


async def test_an_edit_that_changes_nothing_is_refused(bot, group):
    sent = await bot.send_message(group.id, "<b>One</b>")

    with pytest.raises(TelegramBadRequest, match="message is not modified"):
        await sent.edit_text("<strong>One</strong>\n")


async def test_a_deleted_message_cannot_be_edited_or_replied_to(bot, telegram, group):
    sent = await bot.send_message(group.id, "One")
    telegram.delete(group.last)

    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("Two")
    with pytest.raises(TelegramBadRequest, match="message to be replied not found"):
        await sent.reply("Two")
    lenient = ReplyParameters(message_id=sent.message_id, allow_sending_without_reply=True)
    assert await bot.send_message(group.id, "Two", reply_parameters=lenient)


async def test_the_bot_may_delete_its_own_message_but_not_touch_a_members(bot, telegram, anna, group):
    said = telegram.say(anna, "Mine", group)
    await (await bot.send_message(group.id, "One")).delete()

    with pytest.raises(TelegramBadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, said.id)
    with pytest.raises(TelegramBadRequest, match="can't be edited"):
        await bot.edit_message_text("Yours", chat_id=group.id, message_id=said.id)
    assert group.messages == [said]


async def test_a_photo_is_uploaded_replaced_and_downloaded(bot, private):
    sent = await bot.send_photo(private.id, png(), caption="One")
    jpeg = b"\xff\xd8\xff\xe0\0\x02\xff\xc0\0\x11\x08" + struct.pack(">HH", 60, 80) + bytes(2_000_000)
    await sent.edit_media(InputMediaPhoto(media=BufferedInputFile(jpeg, "map.jpg"), caption="<i>Two</i>"))
    edited = await sent.edit_caption(caption="Three")

    assert (edited.caption, edited.photo[-1].width, edited.photo[-1].height) == ("Three", 80, 60)
    assert (await bot.download(edited.photo[-1])).read() == jpeg
    assert (await bot.send_photo(private.id, sent.photo[-1].file_id)).photo == sent.photo
    with pytest.raises(TelegramBadRequest, match="no text in the message"):
        await sent.edit_text("Four")


@pytest.mark.parametrize(
    ("photo", "refusal"),
    [
        (png(padding=10 * 1024 * 1024), "too big"),
        (png(2100, 100), "PHOTO_INVALID_DIMENSIONS"),
        (BufferedInputFile(b"\xff\xd8 not a picture", "map.jpg"), "IMAGE_PROCESS_FAILED"),
        ("unknown", "wrong file identifier"),
    ],
)
async def test_a_bad_photo_is_refused(bot, private, photo, refusal):
    with pytest.raises(TelegramBadRequest, match=refusal):
        await bot.send_photo(private.id, photo)


async def test_a_tap_is_answered_once_briefly_and_soon(bot, telegram, anna, private, clock):
    first, second = (telegram.tap(anna, private.last, "go") for _ in range(2))

    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(first.id, "я" * 201)
    await bot.answer_callback_query(first.id, "Done", show_alert=True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(first.id)
    clock.now += 16
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(second.id)

    assert (first.answer, second.answer) == (Answer("Done", alert=True), None)


async def test_planted_failures_strike_in_order_and_are_recorded(bot, telegram, private, group):
    telegram.fail_next("sendMessage", TooManyRequests(90), chat=group)
    telegram.fail_next("sendMessage", BadGateway(), times=2, chat=group)

    await bot.send_message(private.id, "Hi")
    with pytest.raises(TelegramRetryAfter, match="90"):
        await bot.send_message(group.id, "Hi")
    for _ in range(2):
        with pytest.raises(ClientDecodeError):
            await bot.send_message(group.id, "Hi")
    await bot.send_message(group.id, "Hi")

    assert [call.status for call in telegram.calls_to(group)] == [429, 502, 502, 200]
    assert len(telegram.refused) == 3


async def test_a_refused_call_ends_a_wait_for_it(telegram, bot, group):
    telegram.fail_next("sendMessage", TooManyRequests(90))
    waiting = asyncio.create_task(telegram.until(lambda: telegram.refused, timeout=3600))
    await asyncio.sleep(0)

    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(group.id, "Hi")

    await asyncio.wait_for(waiting, 20)


async def test_uploads_are_recorded_by_content_so_that_equal_calls_compare_equal(
    bot, telegram, private, clock
):
    for photo in (png(), png(), png(padding=1)):
        await bot.send_photo(private.id, photo)
        clock.now += 1

    first, same, other = telegram.calls
    assert first == same != other
