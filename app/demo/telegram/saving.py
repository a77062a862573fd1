"""Keeps the local Telegram's people and chats in a folder, so that they outlast a restart or a kill."""

import logging
from dataclasses import fields
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, JsonValue

from app.demo.telegram.models import (
    Chat,
    ChatType,
    Client,
    Document,
    Entity,
    Keyboard,
    Message,
    Photo,
    Status,
    User,
)
from app.demo.telegram.parameters import Command, MenuButton, Scope
from app.demo.telegram.profile import Profile
from app.demo.telegram.world import World

MESSAGES_KEPT = 300
"""Of each chat. The bot posts a card again when it finds the old one gone."""

log = logging.getLogger(__name__)


class SavedFile(BaseModel):
    """A photo if it has no name. Its bytes are in a file of their own, named by its id."""

    file_id: str
    content_type: str
    name: str | None
    size: tuple[int, int] | None


class SavedMessage(BaseModel, from_attributes=True):
    id: int
    sender: User
    date: int
    text: str
    entities: tuple[Entity, ...]
    keyboard: Keyboard
    service: dict[str, JsonValue]
    silent: bool
    edit_date: int | None
    via_bot: User | None
    file: SavedFile | None = None
    parent: int | None = None


class SavedChat(BaseModel):
    id: int
    type: ChatType
    title: str
    last_message_id: int
    members: dict[int, Status]
    messages: list[SavedMessage]


class Saved(BaseModel):
    """All that the demo page and the bot can change. Forums, bans and faults are only for tests."""

    id_offset: int
    users: list[User]
    clients: dict[int, Client]
    heard_at: dict[int, float]
    chats: list[SavedChat]
    commands: list[tuple[Scope, str, list[Command]]]
    menu_buttons: list[tuple[int | None, MenuButton]]
    descriptions: dict[str, str]


class Saving:
    def __init__(self, world: World, profile: Profile, folder: Path) -> None:
        self._world = world
        self._profile = profile
        self._path = folder / "telegram.json"
        self._files = folder / "telegram-files"
        self._files.mkdir(parents=True, exist_ok=True)
        self._saved_at: int | None = None
        self._saved_files: set[str] = set()

    @web.middleware
    async def before_answering(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Neither the bot nor the page is told of a change that a kill could take back."""
        try:
            return await handler(request)
        finally:
            self.save()

    def save(self) -> None:
        world = self._world
        if self._saved_at == world.changes.count:
            return
        saved = Saved(
            id_offset=world.id_offset,
            users=list(world.users.values()),
            clients=world.clients,
            heard_at=world.heard_at,
            chats=[*map(_saved_chat, world.chats.values())],
            commands=[(*scope, commands) for scope, commands in self._profile.commands.items()],
            menu_buttons=list(self._profile.menu_buttons.items()),
            descriptions=self._profile.descriptions,
        )
        wanted = {message.file.file_id for chat in saved.chats for message in chat.messages if message.file}
        for file_id in wanted - self._saved_files:
            (self._files / file_id).write_bytes(world.files[file_id].data)
        draft = self._path.with_suffix(".new")
        draft.write_text(saved.model_dump_json(), "utf-8")
        draft.replace(self._path)
        for file_id in self._saved_files - wanted:
            (self._files / file_id).unlink(missing_ok=True)
        self._saved_at, self._saved_files = world.changes.count, wanted

    def load(self) -> bool:
        """Says whether there was anything to load. What cannot be read is set aside."""
        world = self._world
        try:
            saved = Saved.model_validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return False
        except ValueError:
            aside = self._path.replace(self._path.with_suffix(".unreadable"))
            log.warning(
                "The demo's chats cannot be read, so it starts with new people. They are in %s", aside
            )
            return False
        world.id_offset, world.clients, world.heard_at = saved.id_offset, saved.clients, saved.heard_at
        world.users = {user.id: user for user in saved.users}
        world.chats = {chat.id: self._chat(chat) for chat in saved.chats}
        self._profile.commands = {(scope, language): listed for scope, language, listed in saved.commands}
        self._profile.menu_buttons = dict(saved.menu_buttons)
        self._profile.descriptions = saved.descriptions
        self._saved_files = {path.name for path in self._files.iterdir() if path.name in world.files}
        return True

    def _chat(self, saved: SavedChat) -> Chat:
        world = self._world
        chat = Chat(saved.id, saved.type, saved.title, saved.last_message_id, members=saved.members)
        for kept in saved.messages:
            plain = {name: value for name, value in kept if name in _MESSAGE_FIELDS}
            message = Message(**plain, chat=chat, reply_to=chat.message(kept.parent) if kept.parent else None)
            message.sender = world.users.get(kept.sender.id, world.bot)
            if kept.file and (path := self._files / kept.file.file_id).exists():
                self._attach(message, kept.file, path.read_bytes())
            chat.messages.append(message)
        return chat

    def _attach(self, message: Message, saved: SavedFile, data: bytes) -> None:
        file: Photo | Document
        if saved.name is None and saved.size:
            file = message.photo = Photo(saved.file_id, *saved.size, saved.content_type, data)
        else:
            file = message.document = Document(
                saved.file_id, saved.name or "", saved.content_type, data, saved.size
            )
        self._world.files[saved.file_id] = file


_MESSAGE_FIELDS = {field.name for field in fields(Message)}


def _saved_chat(chat: Chat) -> SavedChat:
    return SavedChat(
        id=chat.id,
        type=chat.type,
        title=chat.title,
        last_message_id=chat.last_message_id,
        members=chat.members,
        messages=[*map(_saved_message, chat.messages[-MESSAGES_KEPT:])],
    )


def _saved_message(message: Message) -> SavedMessage:
    saved = SavedMessage.model_validate(message)
    saved.parent = message.reply_to.id if message.reply_to else None
    if photo := message.photo:
        size = photo.width, photo.height
        saved.file = SavedFile(file_id=photo.file_id, content_type=photo.content_type, name=None, size=size)
    elif message.document:
        saved.file = SavedFile.model_validate(message.document, from_attributes=True)
    return saved
