"""A local Telegram: the Bot API over HTTP on one side, and people in chats on the other."""

from app.demo.telegram.calls import Call
from app.demo.telegram.errors import ApiError, BadGateway, BadRequest, Forbidden, Silence, TooManyRequests
from app.demo.telegram.links import BotLink
from app.demo.telegram.local import LocalTelegram
from app.demo.telegram.models import Answer, Button, Chat, Document, Entity, Message, Photo, Tap, Topic, User

__all__ = [
    "Answer",
    "ApiError",
    "BadGateway",
    "BadRequest",
    "BotLink",
    "Button",
    "Call",
    "Chat",
    "Document",
    "Entity",
    "Forbidden",
    "LocalTelegram",
    "Message",
    "Photo",
    "Silence",
    "Tap",
    "TooManyRequests",
    "Topic",
    "User",
]
