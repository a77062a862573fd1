"""What Telegram keeps of inline mode: queries, their answers, and the ids of the messages that they make."""

import base64
import hashlib
import struct
from dataclasses import dataclass

from app.demo.telegram.errors import BadRequest
from app.demo.telegram.models import Chat, Entity, Keyboard, Message, User
from app.demo.telegram.parameters import ResultsButton

_MESSAGE_ID = struct.Struct("<qq")


@dataclass(frozen=True)
class InlineResult:
    """An entry in the list over the text box, and the message that picking it sends."""

    id: str
    title: str
    description: str
    text: str
    entities: tuple[Entity, ...]
    keyboard: Keyboard


@dataclass(frozen=True)
class InlineAnswer:
    results: tuple[InlineResult, ...]
    button: ResultsButton | None
    cached_until: float


@dataclass
class InlineQuery:
    id: str
    user: User
    chat: Chat
    text: str
    at: float
    answer: InlineAnswer | None = None


def inline_id(message: Message) -> str:
    return base64.urlsafe_b64encode(_MESSAGE_ID.pack(message.chat.id, message.id)).decode().rstrip("=")


def place_of(inline_message_id: str) -> tuple[int, int]:
    """The ids of its chat and of the message."""
    try:
        chat_id, message_id = _MESSAGE_ID.unpack(base64.urlsafe_b64decode(f"{inline_message_id}=="))
    except (ValueError, struct.error):
        raise BadRequest("invalid inline message identifier specified") from None
    return chat_id, message_id


def chat_instance(chat: Chat) -> str:
    """It tells one chat from another, and says nothing of either."""
    return str(int.from_bytes(hashlib.blake2b(str(chat.id).encode(), digest_size=8).digest(), signed=True))
