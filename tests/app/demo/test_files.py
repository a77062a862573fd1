"""Files and animations in the local Telegram."""

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile

NOTES = BufferedInputFile("привет".encode(), "notes.txt")


async def test_a_document_can_be_downloaded_and_sent_again_by_its_id(bot, private):
    sent = await bot.send_document(private.id, NOTES, caption="<b>Notes</b>")
    again = await bot.send_document(private.id, sent.document.file_id)

    assert (sent.caption, sent.document.file_name, sent.animation) == ("Notes", "notes.txt", None)
    assert (await bot.download(again.document)).read() == NOTES.data
    with pytest.raises(TelegramBadRequest, match="no text in the message"):
        await bot.edit_message_text("x", chat_id=private.id, message_id=sent.message_id)
    with pytest.raises(TelegramBadRequest, match="non-empty"):
        await bot.send_document(private.id, BufferedInputFile(b"", "empty.txt"))


async def test_only_a_gif_plays(bot, private, gif):
    played, filed = [await bot.send_animation(private.id, file) for file in (gif, NOTES)]

    assert (played.animation.width, played.animation.height) == (30, 20)
    assert (filed.animation, filed.document.file_name) == (None, "notes.txt")
