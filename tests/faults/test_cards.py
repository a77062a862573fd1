"""Cards stay true through the mishaps that the fault run has shown to be hard."""

import io

import pytest
from PIL import Image

from app.demo.telegram import Silence
from bot.delivery.mentions import Mentions
from bot.delivery.sender import Address, Sender, Wait
from bot.delivery.sent_cards import Card
from bot.delivery.sent_messages import SentMessages
from bot.post import Post
from bot.telegram_clock import TelegramClock


def picture(shade):
    file = io.BytesIO()
    Image.new("L", (32, 32), shade).save(file, "JPEG")
    return file.getvalue()


async def test_an_edit_that_took_effect_unanswered_is_undone_when_the_card_changes_back(world, anna):
    await anna.says("/start")
    sender = Sender(world.server.bot, world.services, TelegramClock(world.server.store.now))
    sent_messages = SentMessages(world.server.store, sender, Mentions(world.services, sender))
    dark, light = Post(html="Dark", picture=picture(0)), Post(html="Light", picture=picture(255))

    async def hang(post):
        world.now += 10
        await sent_messages.bring_into_line(
            await sent_messages.of("room", anna.id), Address(anna.id), [Card("panel", post)]
        )

    await hang(dark)
    world.telegram.fail_next("edit*", Silence(0, heard=True))
    with pytest.raises(Wait):
        await hang(light)
    assert anna.chat.last.text == "Light"

    await hang(dark)

    assert (anna.chat.last.text, anna.chat.last.photo.data) == ("Dark", dark.picture)
