"""A message that is ready to send, and the HTML that it is made of."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Self

from aiogram.types import InlineKeyboardButton as Button
from aiogram.types import InlineKeyboardMarkup
from markupsafe import Markup
from pydantic import BaseModel

from bot.buttons import Row, fitted

MOST_TEXT = 4096
MOST_CAPTION = 1024


class Attachment(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    """A file. A GIF is sent to play in the chat."""

    name: str
    data: bytes
    is_gzipped: bool = False
    """It is unpacked as it is sent, so that a large one does not hold up the event loop on its way."""


class Post(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    html: str
    rows: list[list[Button]] = []
    picture: bytes | None = None
    attachment: Attachment | None = None
    fallback: "Post | None" = None
    """What is sent where its picture or its file is refused."""

    @classmethod
    def of(cls, text: str, *rows: Row) -> Self:
        """`text` is escaped unless it is Markup. Absent buttons and empty rows are left out."""
        present = ([button for button in row if button] for row in rows)
        return cls(html=str(Markup.escape(text)), rows=[fitted(row) for row in present if row])

    def with_picture(self, picture: bytes | None, fallback: "Post") -> Self:
        return self.model_copy(update={"picture": picture, "fallback": fallback})

    def with_file(self, name: str, data: bytes, fallback: "Post", is_gzipped: bool = False) -> Self:
        attachment = Attachment(name=name, data=data, is_gzipped=is_gzipped)
        return self.model_copy(update={"attachment": attachment, "fallback": fallback})

    @property
    def has_media(self) -> bool:
        return self.picture is not None or self.attachment is not None

    @property
    def as_text(self) -> "Post":
        return self.fallback or Post(html=self.html, rows=self.rows)

    @property
    def keyboard(self) -> InlineKeyboardMarkup | None:
        return InlineKeyboardMarkup(inline_keyboard=self.rows) if self.rows else None

    @property
    def digest(self) -> str:
        return digest_of(self.model_dump_json(exclude={"picture", "fallback"}, exclude_none=True).encode())

    @property
    def picture_digest(self) -> str:
        return digest_of(self.picture) if self.picture else ""


def joined(separator: str, *parts: str | None) -> Markup:
    """Escapes every part that is not Markup, and leaves out the empty ones."""
    return Markup(separator).join(part for part in parts if part)


def lines(*parts: str | None) -> Markup:
    return joined("\n", *parts)


def paragraphs(*parts: str | None) -> Markup:
    return joined("\n\n", *parts)


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def italic(text: str) -> Markup:
    return Markup("<i>{}</i>").format(text)


def struck(text: str) -> Markup:
    return Markup("<s>{}</s>").format(text)


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def preformatted(text: str) -> Markup:
    return Markup("<pre>{}</pre>").format(text)


def first_lines(parts: Iterable[str], most: int) -> Markup:
    """As many as fit in `most` characters, and then an ellipsis if some are left out."""
    kept: list[Markup] = []
    room = most - len("\n…")
    for part in map(Markup.escape, parts):
        room -= length(part) + 1
        if room < 0:
            kept.append(Markup("…"))
            break
        kept.append(part)
    return Markup("\n").join(kept)


def quote(parts: Iterable[str], folded: bool = False) -> Markup:
    tag = Markup("<blockquote expandable>{}</blockquote>" if folded else "<blockquote>{}</blockquote>")
    return tag.format(text) if (text := lines(*parts)) else Markup()


def countdown(deadline: float) -> Markup:
    """Clients show "in 2 minutes"; those too old for that show the time in UTC."""
    fallback = datetime.fromtimestamp(int(deadline), UTC).strftime("%d.%m %H:%M:%S UTC")
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(int(deadline), fallback)


def plain(html: str) -> str:
    return Markup("".join(piece.partition(">")[2] for piece in f">{html}".split("<"))).unescape()


def length(html: Markup) -> int:
    """As Telegram counts it: in UTF-16 units, without the tags."""
    return len(plain(html).encode("utf-16-le")) // 2


def digest_of(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
