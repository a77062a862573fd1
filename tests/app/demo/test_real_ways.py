"""Where Telegram's clients and servers do something that a bot's author would not expect."""

import asyncio

import pytest
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest


async def test_an_answer_with_a_text_loses_its_url(bot, telegram, anna, private):
    tap = telegram.tap(anna, private.last, "go")

    await bot.answer_callback_query(tap.id, "Go", url="https://t.me/FogArenaBot?start=x")

    assert (tap.answer.text, tap.answer.url) == ("Go", None)


@pytest.mark.parametrize(
    ("client", "pasted", "shared"),
    [("android", "a b", "c d e"), ("ios", "a b", "c+d e"), ("desktop", "a  b", "c d e")],
)
def test_clients_differ_over_tabs_and_plus_signs(telegram, anna, group, client, pasted, shared):
    telegram.set_client(anna, client)

    assert telegram.say(anna, "a\tb").text == pasted
    assert telegram.share(anna, "https://t.me/share/url?url=u&text=c+d%20e", group).text == f"u\n{shared}"


async def test_someone_picked_from_the_list_is_mentioned_by_username_or_by_entity(bot, telegram, anna, group):
    boris, vera = telegram.add_user("Boris"), telegram.add_user("Vera K", username="")

    telegram.say(anna, "🎲 @Boris and @Vera K!", group, picked=[boris, vera])

    [update] = await bot.get_updates()
    text, (first, second) = update.message.text, update.message.entities
    assert (first.type, first.extract_from(text)) == ("mention", f"@{boris.username}")
    assert (second.type, second.extract_from(text), second.user.id) == ("text_mention", "Vera K", vera.id)


async def test_while_it_is_down_every_call_gets_a_502_and_updates_wait(bot, telegram, anna, clock):
    waiting = asyncio.create_task(bot.get_updates(timeout=30))
    await bot.get_me()

    telegram.go_down()
    for call in (waiting, bot.get_me(), bot.get_updates()):
        with pytest.raises(ClientDecodeError):
            await call
    telegram.say(anna, "end", late_by=40)
    telegram.come_back()

    [update] = await bot.get_updates()
    assert update.message.date.timestamp() == clock.now - 40


async def test_only_a_bot_that_is_an_admin_is_sure_to_learn_who_is_a_member(bot, telegram, anna):
    boris = telegram.add_user("Boris")
    group = telegram.create_group("Club", [boris], admins=[anna])
    with pytest.raises(TelegramBadRequest, match="user not found"):
        await bot.get_chat_member(group.id, boris.id)
    telegram.say(boris, "/start")
    assert (await bot.get_chat_member(group.id, boris.id)).status == "member"
    group.reported_as_left.add(boris.id)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "left"
    group.hides_members = True
    with pytest.raises(TelegramBadRequest, match="CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, boris.id)

    telegram.add_bot(group, anna, admin=True)

    assert (await bot.get_chat_member(group.id, boris.id)).status == "member"
