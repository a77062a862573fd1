"""Files and animations in the local Telegram."""

from io import BytesIO

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import DemoPage, launch_browser

NOTES = BufferedInputFile("привет".encode(), "notes.txt")


@pytest.fixture
def gif():
    data = BytesIO()
    Image.new("RGB", (30, 20), "red").save(data, "GIF")
    return BufferedInputFile(data.getvalue(), "fight.gif")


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


async def test_the_page_plays_an_animation_and_saves_a_file(bot, server, settle, group, gif):
    await bot.send_animation(group.id, gif)
    await bot.send_document(group.id, NOTES)

    async with launch_browser() as browser:
        demo = await DemoPage.open(browser, str(server.make_url("/demo/")), settle)
        await expect(demo.page.locator("section.group .bubble img")).to_have_js_property("naturalWidth", 30)
        async with demo.page.expect_download() as download:
            await demo.page.locator("section.group").get_by_role("link", name="notes.txt").click()
        assert (await (await download.value).path()).read_bytes() == NOTES.data
    assert demo.errors == []
