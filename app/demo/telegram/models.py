"""What Telegram keeps: users, chats, messages and taps."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict

Status = Literal["creator", "administrator", "member", "left", "kicked"]
ChatType = Literal["private", "group", "supergroup", "channel"]
HostingMode = Literal["local", "other machine", "not local"]
"""A self-hosted server runs with --local on the bot's machine or on another, or without that option."""
Client = Literal["android", "ios", "desktop", "old"]
"""An old one is Android from before Mini Apps 8.0."""


@dataclass
class User:
    id: int
    first_name: str
    language_code: str | None = None
    username: str | None = None
    is_bot: bool = False
    last_name: str | None = None


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Entity(Frozen):
    """A styled stretch of a text, measured in UTF-16 code units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user: User | None = None
    language: str | None = None
    custom_emoji_id: str | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


class WebApp(Frozen):
    url: str


class CopyText(Frozen):
    text: str


class Button(Frozen):
    text: str
    style: str | None = None
    callback_data: str | None = None
    url: str | None = None
    web_app: WebApp | None = None
    copy_text: CopyText | None = None
    switch_inline_query: str | None = None
    switch_inline_query_current_chat: str | None = None
    disabled: Frozen | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Photo:
    file_id: str
    width: int
    height: int
    content_type: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Document:
    file_id: str
    name: str
    content_type: str
    data: bytes = field(repr=False)
    size: tuple[int, int] | None = None
    """The width and height of one that plays as an animation."""


@dataclass
class Topic:
    """A forum topic, whose id is that of the service message which opened it."""

    id: int
    name: str
    closed: bool = False


@dataclass(eq=False, repr=False)
class Message:
    """A message as it reads now: an edit changes it in place. A caption is its `text`."""

    id: int
    chat: Chat
    sender: User
    date: int
    text: str = ""
    entities: tuple[Entity, ...] = ()
    keyboard: Keyboard = ()
    photo: Photo | None = None
    document: Document | None = None
    reply_to: Message | None = None
    topic: Topic | None = None
    sender_chat: Chat | None = None
    forwarded_from: User | None = None
    via_bot: User | None = None
    service: dict[str, object] = field(default_factory=dict)
    silent: bool = False
    edit_date: int | None = None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    def __repr__(self) -> str:
        topic = f" in {self.topic.name}" if self.topic else ""
        media = ["photo"] if self.photo else [self.document.name] if self.document else []
        marks = "".join(f"({mark}) " for mark in [*self.service, *media])
        rows = [" ".join(f"[{button.text}]" for button in row) for row in self.keyboard]
        lines = [f"#{self.id} {self.sender.first_name}{topic}: {marks}{self.text}", *rows]
        return "\n".join(lines).replace("\n", "\n    ")


@dataclass(eq=False, repr=False)
class Chat:
    """A group, or one user's private chat with the bot. It prints as a transcript."""

    id: int
    type: ChatType
    title: str
    last_message_id: int = 0
    is_forum: bool = False
    members: dict[int, Status] = field(default_factory=dict)
    topics: dict[int, Topic] = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    bot_may_send: bool = True
    bot_may_send_photos: bool = True
    bot_may_send_files: bool = True
    hides_members: bool = False
    """Only its admins, and a bot that is one, can learn who else is in it."""
    reported_as_left: set[int] = field(default_factory=set)
    """Members about whom a bot that is no admin gets an outdated answer."""
    migrated_to: Chat | None = None

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def last(self) -> Message:
        if not self.messages:
            raise LookupError(f"The chat {self.title!r} is empty")
        return self.messages[-1]

    def message(self, message_id: int) -> Message | None:
        return next((message for message in reversed(self.messages) if message.id == message_id), None)

    def status(self, user: User) -> Status:
        return self.members.get(user.id, "left")

    def has(self, user: User) -> bool:
        return self.status(user) not in ("left", "kicked")

    def is_admin(self, user: User) -> bool:
        return self.status(user) in ("creator", "administrator")

    def __repr__(self) -> str:
        return "\n".join([f"--- {self.title} ({self.type} {self.id}) ---", *map(repr, self.messages)])


@dataclass(frozen=True)
class Answer:
    """The bot's answer to a tap: a toast, an alert, a link to follow, or just an end to the spinner."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass
class Tap:
    id: str
    user: User
    at: float
    answer: Answer | None = None
