"""Telegram's HTML, through aiogram and back."""

import pytest
from aiogram import html
from aiogram.exceptions import TelegramBadRequest


@pytest.mark.parametrize(
    "source",
    [
        "🎲 <b>bold <i>both</i></b> <u>u</u> <s>s</s> <tg-spoiler>x</tg-spoiler>",
        "<b><i>both</i></b>",
        "&lt;b&gt;&amp; <code>=1+1</code>",
        html.link("rules", "https://example.org/rules"),
        html.date_time("soon", 1_800_000_060, "r"),
        html.blockquote("one\ntwo") + html.expandable_blockquote("three"),
        html.pre("map"),
        html.custom_emoji("🎲", "5368324170671202286"),
    ],
)
async def test_what_aiogram_writes_is_read_back_unchanged(bot, private, source):
    assert (await bot.send_message(private.id, source)).html_text == source


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("<b>open", "Can't find end tag"),
        ("shut</b>", "Unexpected end tag at byte offset 4"),
        ("<b><i>crossed</b></i>", "Unmatched end tag"),
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", "Unsupported start tag"),
        ('<a href="x>link</a>', "Unclosed start tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="1.5">x</tg-time>', "Invalid Unix time"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "Invalid date format"),
    ],
)
async def test_broken_markup_is_refused(bot, private, source, reason):
    with pytest.raises(TelegramBadRequest, match=f"can't parse entities: .*{reason}"):
        await bot.send_message(private.id, source)


async def test_only_four_named_escapes_are_known(bot, private):
    sent = await bot.send_message(private.id, "&quot;&#39;&#x44f;&nbsp;&amp;lt;")

    assert sent.text == "\"'я&nbsp;&lt;"


async def test_a_link_to_a_known_user_is_a_mention(bot, private, anna):
    sent = await bot.send_message(
        private.id, f'<a href="tg://user?id={anna.id}">A</a><a href="tg://user?id=5">B</a>'
    )

    assert [(entity.type, entity.user.id) for entity in sent.entities] == [("text_mention", anna.id)]


async def test_commands_and_links_are_marked_outside_code(bot, private):
    sent = await bot.send_message(private.id, "\n🎲 /kit 85/130 <code>/map</code> t.me/FogArenaBot?start=a.")

    assert [(entity.type, entity.extract_from(sent.text)) for entity in sent.entities] == [
        ("bot_command", "/kit"),
        ("code", "/map"),
        ("url", "t.me/FogArenaBot?start=a"),
    ]
