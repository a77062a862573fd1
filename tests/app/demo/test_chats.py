"""Where the bot may write, who is in a chat, and which menus they see."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    MenuButtonWebApp,
    WebAppInfo,
)


async def test_the_bot_cannot_write_first(bot, anna):
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_message(anna.id, "Hi")
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(5, "Hi")


async def test_a_blocked_bot_is_told_and_refused_until_it_is_unblocked(bot, telegram, anna, private):
    telegram.block_bot(anna)
    with pytest.raises(TelegramForbiddenError, match="bot was blocked by the user"):
        await bot.send_message(anna.id, "Hi")

    telegram.unblock_bot(anna)
    await bot.send_message(anna.id, "Hi")

    _, *changes = await bot.get_updates()
    assert [update.my_chat_member.new_chat_member.status for update in changes] == ["kicked", "member"]


async def test_a_kicked_bot_neither_writes_nor_hears(bot, telegram, anna):
    group = telegram.create_group("Club", with_bot=False)
    telegram.add_bot(group, anna, admin=True)
    telegram.kick_bot(group, anna)
    telegram.say(anna, "/battle", group)

    with pytest.raises(TelegramForbiddenError, match="bot was kicked"):
        await bot.send_message(group.id, "Hi")
    kinds = [update.event_type for update in await bot.get_updates()]
    assert kinds == ["my_chat_member", "message", "my_chat_member"]


async def test_a_muted_bot_lacks_the_rights(bot, group):
    group.bot_may_send = False

    with pytest.raises(TelegramBadRequest, match="not enough rights to send"):
        await bot.send_message(group.id, "Hi")


async def test_an_upgraded_group_points_to_its_supergroup(bot, telegram, anna):
    old = telegram.create_group("Club", basic=True)
    new = telegram.upgrade(old, anna)

    with pytest.raises(TelegramMigrateToChat) as moved:
        await bot.send_message(old.id, "Hi")

    left, came = (update.message for update in await bot.get_updates())
    assert moved.value.migrate_to_chat_id == left.migrate_to_chat_id == new.id
    assert came.migrate_from_chat_id == old.id
    assert (await bot.get_chat(new.id)).type == "supergroup"


async def test_an_answer_stays_in_its_topic_until_that_is_closed(bot, telegram, anna):
    forum = telegram.create_group("Forum", forum=True)
    topic = telegram.create_topic(forum, "Duels")
    telegram.say(anna, "/battle", forum, topic=topic)
    [update] = await bot.get_updates()

    await update.message.answer("Card")

    assert forum.last.topic == topic
    assert update.message.reply_to_message.forum_topic_created.name == "Duels"
    telegram.close_topic(topic)
    with pytest.raises(TelegramBadRequest, match="TOPIC_CLOSED"):
        await update.message.answer("Card")


@pytest.mark.parametrize("thread", [1, 99])
async def test_neither_general_nor_an_unknown_thread_can_be_named(bot, telegram, thread):
    forum = telegram.create_group("Forum", forum=True)
    telegram.create_topic(forum, "Duels")

    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=thread)


async def test_a_reply_has_a_thread_id_that_is_no_topic(bot, telegram, anna, group):
    telegram.say(anna, "Two", reply_to=telegram.say(anna, "One", group))

    reply = (await bot.get_updates())[-1].message

    assert (reply.message_thread_id, reply.is_topic_message) == (1, None)


async def test_each_members_standing_is_reported(bot, telegram):
    people = owner, admin, member, banned, _ = [telegram.add_user(name) for name in "ABCDE"]
    group = telegram.create_group("Club", [member, banned], admins=[owner, admin])
    telegram.ban(group, banned)
    telegram.add_bot(group, owner, admin=True)

    statuses = [(await bot.get_chat_member(group.id, user.id)).status for user in people]

    assert statuses == ["creator", "administrator", "member", "kicked", "left"]


async def test_the_narrowest_scope_and_then_the_language_choose_the_menu(bot, telegram, anna, private, group):
    boris, vera = telegram.add_user("Boris", "en"), telegram.add_user("Vera", "ru")
    for name, scope, language in [
        ("anyone", None, None),
        ("group", BotCommandScopeAllGroupChats(), None),
        ("russian", BotCommandScopeAllGroupChats(), "ru"),
        ("admin", BotCommandScopeAllChatAdministrators(), None),
    ]:
        await bot.set_my_commands([BotCommand(command=name, description=name)], scope, language)

    seats = [(anna, private), (boris, group), (vera, group), (anna, group)]
    menus = [telegram.profile.commands_for(user, chat)[0].command for user, chat in seats]

    assert menus == ["anyone", "group", "russian", "admin"]


async def test_a_bad_profile_is_refused(bot):
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="Battle", description="Fight")])
    with pytest.raises(TelegramBadRequest, match="BOT_SHARETEXT_INVALID"):
        await bot.set_my_short_description("я" * 121)
    with pytest.raises(TelegramBadRequest, match="Only HTTPS"):
        await bot.set_chat_menu_button(
            menu_button=MenuButtonWebApp(text="Play", web_app=WebAppInfo(url="http://example.org"))
        )
