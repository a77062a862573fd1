"""The lines about commentators that a lobby's, a battle's and a tournament's cards share."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup
from msgspec import UnsetType

from bot.buttons import Call, button
from bot.post import joined, lines
from engine.protocol.commentary import Commentary
from engine.protocol.text import Series
from locales.speaker import Speaker

COMMAND = "commentators"


def naming(speaker: Speaker, commentary: Commentary | UnsetType | None) -> Markup | None:
    if not (commentary and commentary.names):
        return None
    return joined(" ", "🎙", speaker.say("commentary-names", names=Series(items=commentary.names)))


def with_standing(speaker: Speaker, commentary: Commentary | UnsetType | None) -> Markup | None:
    if not (commentary and commentary.standing):
        return None
    return lines(naming(speaker, commentary), speaker(commentary.standing))


def opener(speaker: Speaker, subject: str) -> Button:
    return button(f"🎙 {speaker.say('commentary-button')}", Call(COMMAND, subject))
