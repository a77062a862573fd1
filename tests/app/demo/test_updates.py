"""Polling, and what the bot hears of people's acts."""

import asyncio

import pytest
from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError
from aiogram.utils.web_app import safe_parse_webapp_init_data


@pytest.fixture
def waiting_poll(bot, telegram, anna):
    async def start():
        # The poll confirms an update, which shows that it has arrived and is now waiting.
        telegram.say(anna, "Hi")
        [update] = await bot.get_updates()
        poll = asyncio.create_task(bot.get_updates(offset=update.update_id + 1, timeout=50))
        await telegram.confirmed()
        return poll

    return start


async def test_the_bot_learns_who_it_is(bot, telegram):
    assert not (await bot.get_me()).has_main_web_app
    telegram.has_main_web_app = True

    me = await bot.get_me()

    assert (me.id, me.username, me.has_main_web_app) == (42, "FogArenaBot", True)


async def test_a_wrong_token_is_unauthorized(bot):
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("42:WRONG", bot.session).get_me()


async def test_an_update_repeats_until_an_offset_confirms_it(bot, telegram, anna):
    telegram.say(anna, "One")
    telegram.say(anna, "Two")

    first, second = await bot.get_updates()

    assert await bot.get_updates(limit=1) == [first]
    assert await bot.get_updates(offset=second.update_id) == [second]
    assert telegram.pending_updates == 1


async def test_a_waiting_poll_wakes_for_an_update(waiting_poll, telegram, anna):
    poll = await waiting_poll()

    telegram.say(anna, "/kit 2")

    [update] = await poll
    assert [(entity.type, entity.length) for entity in update.message.entities] == [("bot_command", 4)]


async def test_a_waiting_poll_ends_at_shutdown(waiting_poll, server):
    poll = await waiting_poll()

    await asyncio.wait_for(server.close(), 5)

    assert await poll == []


async def test_a_second_poller_ends_the_first(waiting_poll, bot):
    poll = await waiting_poll()

    await bot.get_updates()

    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates"):
        await poll


async def test_a_webhook_stops_polling_until_it_is_deleted(bot, private):
    await bot.set_webhook("https://example.org/hook")
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == ("https://example.org/hook", 1)
    with pytest.raises(TelegramConflictError, match="while webhook is active"):
        await bot.get_updates()

    await bot.delete_webhook(drop_pending_updates=True)

    assert await bot.get_updates() == []


async def test_only_the_allowed_kinds_are_queued(bot, telegram, anna):
    await bot.get_updates(allowed_updates=["edited_message"])

    telegram.edit(telegram.say(anna, "One"), "Two")

    assert [update.edited_message.text for update in await bot.get_updates()] == ["Two"]


async def test_a_tap_that_is_not_collected_in_time_is_dropped(bot, telegram, anna, private, clock):
    telegram.tap(anna, private.last, "go")
    clock.now += 151

    assert [update.event_type for update in await bot.get_updates()] == ["message"]


async def test_update_ids_can_restart(bot, telegram, anna):
    telegram.push({"update_id": 900, "novelty": {}})
    await bot.get_updates()
    telegram.push({"update_id": 5, "novelty": {}})
    telegram.say(anna, "Hi")

    assert [update.update_id for update in await bot.get_updates(offset=901)] == [5, 6]
    assert await bot.get_updates(offset=7) == []


async def test_in_privacy_mode_only_addressed_commands_and_replies_arrive(bot, telegram, anna, group):
    telegram.privacy_mode = True
    await bot.send_message(group.id, "Card")

    telegram.say(anna, "reply", reply_to=group.last)
    for text in ("hello", "/battle", "/battle@OtherBot", "/battle@FogArenaBot arena"):
        telegram.say(anna, text, group)

    assert [update.message.text for update in await bot.get_updates()] == [
        "reply",
        "/battle@FogArenaBot arena",
    ]


async def test_anonymous_admins_channels_and_forwards_are_marked(bot, telegram, anna, group):
    telegram.say(anna, "/battle", group, anonymous=True)
    telegram.say(anna, "/battle", group, as_channel=True)
    telegram.say(anna, "/battle", group, forwarded_from=anna)

    admin, channel, forward = (update.message for update in await bot.get_updates())

    assert (admin.from_user.username, admin.sender_chat.id) == ("GroupAnonymousBot", group.id)
    assert (channel.from_user.username, channel.sender_chat.type) == ("Channel_Bot", "channel")
    assert forward.forward_origin.sender_user.id == anna.id


@pytest.mark.parametrize(
    ("payload", "text"), [("j_A-1", "/start j_A-1"), ("a:b", "/start"), ("a" * 65, "/start")]
)
def test_a_start_link_carries_only_a_lawful_payload(telegram, anna, payload, text):
    assert telegram.follow(anna, f"https://t.me/FogArenaBot?start={payload}").text == text


def test_init_data_passes_aiograms_check_for_this_token_only(telegram, clock):
    user = telegram.add_user("Аня <b>& +", "ru")
    signed = telegram.init_data(user, start_param="b_1")

    data = safe_parse_webapp_init_data("42:TEST", signed)

    assert (data.user.first_name, data.start_param) == (user.first_name, "b_1")
    assert data.auth_date.timestamp() == clock.now
    with pytest.raises(ValueError, match="signature"):
        safe_parse_webapp_init_data("42:OTHER", signed)
