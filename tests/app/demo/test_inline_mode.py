"""Inline mode in the local Telegram: queries, their cache, and the messages that come of them."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    WebAppInfo,
)

from app.demo.telegram.humans import Impossible


def keys(**purpose):
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Go", **purpose)]])


def article(name="1", title="Duel", text="<b>Fight</b>", markup=None):
    content = InputTextMessageContent(message_text=text)
    return InlineQueryResultArticle(id=name, title=title, input_message_content=content, reply_markup=markup)


def start(parameter):
    return InlineQueryResultsButton(text="Start", start_parameter=parameter)


@pytest.fixture(autouse=True)
def inline_mode(telegram):
    telegram.profile.inline_mode = True


@pytest.fixture
def elsewhere(telegram, anna):
    return telegram.create_group("Friends", [anna], with_bot=False)


@pytest.fixture
async def query(bot, telegram, anna, elsewhere):
    query = telegram.inline.ask(anna, elsewhere, "duel")
    await bot.answer_inline_query(query.id, [article(markup=keys(callback_data="go")), article("bare")])
    return query


@pytest.fixture
async def inline_id(bot, telegram, anna, query):
    telegram.tap(anna, telegram.inline.pick(query, "1"), "go")
    return (await bot.get_updates())[-1].callback_query.inline_message_id


async def test_it_is_off_until_it_is_switched_on(bot, telegram, anna, elsewhere):
    assert (await bot.get_me()).supports_inline_queries
    telegram.profile.inline_mode = False

    assert not (await bot.get_me()).supports_inline_queries
    with pytest.raises(Impossible):
        telegram.inline.ask(anna, elsewhere, "")


async def test_the_bot_learns_neither_the_chat_nor_the_pick(bot, telegram, anna, elsewhere, query):
    message = telegram.inline.pick(query, "1")
    telegram.tap(anna, message, "go")

    asked, tapped = await bot.get_updates()
    assert (message.text, message.sender, message.via_bot) == ("Fight", anna, telegram.bot)
    assert (asked.inline_query.query, asked.inline_query.chat_type) == ("duel", "supergroup")
    assert tapped.callback_query.message is None
    assert str(elsewhere.id) not in tapped.model_dump_json(exclude_none=True)


async def test_feedback_gives_an_id_only_for_a_message_with_a_keyboard(bot, telegram, query):
    telegram.profile.inline_feedback = True

    telegram.inline.pick(query, "1")
    telegram.inline.pick(query, "bare")

    keyed, bare = (update.chosen_inline_result for update in (await bot.get_updates())[1:])
    assert keyed.inline_message_id
    assert (bare.result_id, bare.inline_message_id) == ("bare", None)


async def test_a_bot_in_privacy_mode_hears_what_is_sent_via_it(bot, telegram, group, query):
    telegram.privacy_mode = True

    telegram.inline.pick(query, "1", group)

    assert (await bot.get_updates())[-1].message.via_bot.id == bot.id


async def test_an_answer_serves_everyone_for_five_minutes_unless_it_is_personal(
    bot, telegram, anna, elsewhere, query, clock
):
    boris = telegram.add_user("Boris")
    assert telegram.inline.ask(boris, elsewhere, "duel").answer is query.answer
    assert telegram.pending_updates == 1

    clock.now += 300
    own = telegram.inline.ask(anna, elsewhere, "duel")
    await bot.answer_inline_query(own.id, [article()], is_personal=True)

    assert telegram.inline.ask(anna, elsewhere, "duel").answer is own.answer
    assert telegram.inline.ask(boris, elsewhere, "duel").answer is None


async def test_a_bad_answer_is_refused_as_telegram_refuses_it(bot, telegram, anna, elsewhere, clock):
    app = keys(web_app=WebAppInfo(url="https://example.org"))
    bad = {
        "too many inline query results": {"results": [article(str(n)) for n in range(51)]},
        "RESULT_ID_DUPLICATE": {"results": [article(), article()]},
        "RESULT_ID_EMPTY": {"results": [article("")]},
        "RESULT_ID_INVALID": {"results": [article("x" * 65)]},
        "ARTICLE_TITLE_EMPTY": {"results": [article(title="")]},
        "can't parse entities": {"results": [article(text="<b>")]},
        "BUTTON_TYPE_INVALID": {"results": [article(markup=app)]},
        "BUTTON_DATA_INVALID": {"results": [article(markup=keys(callback_data="x" * 65))]},
        "NEXT_OFFSET_INVALID": {"results": [], "next_offset": "x" * 65},
        "empty start_parameter": {"results": [], "button": start("")},
        "too long start_parameter": {"results": [], "button": start("x" * 65)},
        "unallowed characters": {"results": [], "button": start("a b")},
    }
    query = telegram.inline.ask(anna, elsewhere, "")

    for error, answer in bad.items():
        with pytest.raises(TelegramBadRequest, match=error):
            await bot.answer_inline_query(query.id, **answer)
    clock.now += 11
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_inline_query(query.id, [])


async def test_an_inline_message_is_edited_by_its_id_until_it_is_deleted(bot, telegram, elsewhere, inline_id):
    assert await bot.edit_message_text("Won", inline_message_id=inline_id) is True
    assert (elsewhere.last.text, elsewhere.last.labels) == ("Won", [])
    await bot.edit_message_reply_markup(inline_message_id=inline_id, reply_markup=keys(url="https://t.me/x"))
    assert (elsewhere.last.text, elsewhere.last.labels) == ("Won", ["Go"])

    app = keys(web_app=WebAppInfo(url="https://example.org"))
    with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
        await bot.edit_message_text("Again", inline_message_id=inline_id, reply_markup=app)
    with pytest.raises(TelegramBadRequest, match="invalid inline message identifier"):
        await bot.edit_message_text("Again", inline_message_id="nonsense")
    telegram.delete(elsewhere.last)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_ID_INVALID"):
        await bot.edit_message_text("Again", inline_message_id=inline_id)


@pytest.mark.parametrize("limits", [True])
async def test_its_edits_count_against_the_limits_of_its_chat(bot, inline_id):
    for number in range(3):
        await bot.edit_message_text(str(number), inline_message_id=inline_id)

    with pytest.raises(TelegramRetryAfter):
        await bot.edit_message_text("More", inline_message_id=inline_id)
