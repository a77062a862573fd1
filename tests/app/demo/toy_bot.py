"""A small aiogram bot that uses a little of everything which the demo page can show."""

import struct
import zlib

from aiogram import Bot, Dispatcher, F, html
from aiogram.filters import Command, CommandStart
from aiogram.types import (
    BotCommand,
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    MenuButtonWebApp,
    WebAppInfo,
)

LINK = "https://t.me/FogArenaBot"
LOBBY = InlineKeyboardMarkup(
    inline_keyboard=[
        [
            InlineKeyboardButton(text="Join", callback_data="join", style="success"),
            InlineKeyboardButton(text="Leave", callback_data="leave", style="danger"),
        ],
        [
            InlineKeyboardButton(text="Kits", url=f"{LINK}?start=kits"),
            InlineKeyboardButton(text="Watch", url=f"{LINK}?startapp=b_1"),
            InlineKeyboardButton(text="Invite", callback_data="invite"),
        ],
    ]
)


def grey_square(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + b"\x80" * side) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


async def toy_bot(bot: Bot, app_url: str) -> Dispatcher:
    dispatcher = Dispatcher()
    app = WebAppInfo(url=app_url)

    @dispatcher.message(CommandStart())
    async def start(message, command):
        button = InlineKeyboardButton(text="Open", web_app=app, style="primary")
        markup = InlineKeyboardMarkup(inline_keyboard=[[button]])
        await message.answer(f"Started with {command.args}. See /map", reply_markup=markup)

    @dispatcher.message(Command("battle"))
    async def battle(message):
        soon = html.date_time("later", int(message.date.timestamp()) + 7200, "r")
        text = f"🎲 <b>Lobby <i>one</i></b>\n<blockquote>Closes {soon}</blockquote>\nSeats:"
        await message.answer(text, reply_markup=LOBBY)

    @dispatcher.message(Command("map"))
    async def picture(message):
        await message.answer_photo(BufferedInputFile(grey_square(64), "map.png"), caption="<b>Your</b> map")

    @dispatcher.message(F.reply_to_message)
    async def reply(message):
        await message.reply(f"Heard in {message.from_user.language_code}")

    @dispatcher.callback_query(F.data == "join")
    async def join(query):
        text = f"{query.message.html_text} {html.quote(query.from_user.first_name)}"
        await query.message.edit_text(text, reply_markup=LOBBY)
        await query.answer("Seated")

    @dispatcher.callback_query(F.data == "leave")
    async def leave(query):
        await query.answer("Nobody leaves", show_alert=True)

    @dispatcher.callback_query(F.data == "invite")
    async def invite(query):
        await query.answer(url=f"{LINK}?start=invited")

    await bot.set_my_commands([BotCommand(command="battle", description="Open a battle")])
    await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(text="Play", web_app=app))
    return dispatcher
