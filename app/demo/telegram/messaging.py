"""The Bot API methods that send, edit and delete messages, and answer taps."""

from dataclasses import dataclass, replace
from typing import TypeVar

from app.demo.telegram import parameters, prepared, wire
from app.demo.telegram.documents import read_document
from app.demo.telegram.entities import finish, utf16_length
from app.demo.telegram.errors import BadRequest, Unsupported
from app.demo.telegram.keyboards import checked_keyboard
from app.demo.telegram.limits import SendLimits
from app.demo.telegram.links import BotLink
from app.demo.telegram.markup import parse_html
from app.demo.telegram.models import Answer, Chat, Document, Entity, Keyboard, Message, Photo, Topic
from app.demo.telegram.photos import read_photo
from app.demo.telegram.world import BOT_USERNAME, World

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
ANSWER_LIMIT = 200
ANSWER_SECONDS = 15
DELETE_SECONDS = 48 * 60 * 60

File = TypeVar("File", Photo, Document)


@dataclass(frozen=True)
class Content:
    text: str
    entities: tuple[Entity, ...]
    photo: Photo | None = None
    document: Document | None = None

    @classmethod
    def of(cls, message: Message) -> "Content":
        return cls(message.text, message.entities, message.photo, message.document)

    @property
    def kind(self) -> str:
        if self.document:
            return "animations" if self.document.size else "documents"
        return "photos" if self.photo else "text messages"


class Messaging:
    def __init__(self, world: World, limits: SendLimits | None) -> None:
        self._world = world
        self._limits = limits

    def send_message(self, call: parameters.SendMessage) -> object:
        return self._send(call, self.text(call.text, call.parse_mode, call.entities))

    def send_photo(self, call: parameters.SendPhoto) -> object:
        caption = self._caption(call.caption, call.parse_mode, call.caption_entities)
        return self._send(call, replace(caption, photo=self._photo(call.photo, call)))

    def send_document(self, call: parameters.SendDocument) -> object:
        caption = self._caption(call.caption, call.parse_mode, call.caption_entities)
        return self._send(call, replace(caption, document=self._document(call.document, call, plays=False)))

    def send_animation(self, call: parameters.SendAnimation) -> object:
        caption = self._caption(call.caption, call.parse_mode, call.caption_entities)
        return self._send(call, replace(caption, document=self._document(call.animation, call, plays=True)))

    def edit_text(self, call: parameters.EditText) -> object:
        content = self.text(call.text, call.parse_mode, call.entities)
        message = self._editable(call)
        if message.photo or message.document:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(call, message, content)

    def edit_caption(self, call: parameters.EditCaption) -> object:
        caption = self._caption(call.caption, call.parse_mode, call.caption_entities)
        message = self._editable(call)
        if not (message.photo or message.document):
            raise BadRequest("there is no caption in the message to edit")
        return self._edit(call, message, replace(caption, photo=message.photo, document=message.document))

    def edit_media(self, call: parameters.EditMedia) -> object:
        caption = self._caption(call.media.caption, call.media.parse_mode, call.media.caption_entities)
        message, content = self._editable(call), replace(caption, photo=self._photo(call.media.media, call))
        _check_rights(message.chat, content)
        return self._edit(call, message, content)

    def edit_keyboard(self, call: parameters.Edit) -> object:
        message = self._editable(call)
        return self._edit(call, message, Content.of(message))

    def delete(self, call: parameters.OnMessage) -> object:
        world = self._world
        chat = world.writable_chat(call.chat_id)
        message = chat.message(call.message_id)
        if message is None:
            raise BadRequest("message to delete not found")
        allowed = message.sender is world.bot or chat.is_private or chat.is_admin(world.bot)
        if not allowed or world.now() - message.date > DELETE_SECONDS:
            raise BadRequest("message can't be deleted")
        world.remove(message)
        return True

    def answer_tap(self, call: parameters.AnswerTap) -> object:
        tap = self._world.taps.get(call.callback_query_id)
        if tap is None or tap.answer or self._world.now() - tap.at > ANSWER_SECONDS:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        if utf16_length(call.text) > ANSWER_LIMIT:
            raise BadRequest("MESSAGE_TOO_LONG")
        if call.url and not BotLink.parse(call.url, BOT_USERNAME):
            raise BadRequest("URL_INVALID")
        # Every client shows the text of an answer that has both, and drops its URL.
        tap.answer = Answer(call.text, call.show_alert, None if call.text else call.url)
        self._world.changes.announce()
        return True

    def save_prepared(self, call: parameters.SavePrepared) -> object:
        world, said = self._world, call.result.input_message_content
        if call.user_id not in world.users:
            raise BadRequest("user not found")
        content = self.text(said.message_text, said.parse_mode, said.entities)
        keyboard = checked_keyboard(call.result.reply_markup, None, world.version)
        prepared_id, expires = f"prepared{len(world.prepared)}", int(world.now()) + prepared.LASTS_SECONDS
        world.prepared[prepared_id] = prepared.Prepared(
            call, content.text, content.entities, keyboard, expires
        )
        return {"id": prepared_id, "expiration_date": expires}

    def get_file(self, call: parameters.GetFile) -> object:
        if not (file := self._world.files.get(call.file_id)):
            raise BadRequest("invalid file_id")
        folder = "photos" if isinstance(file, Photo) else "documents"
        path = f"{folder}/{file.file_id}"
        if self._world.server_folder and self._world.hosting_mode != "not local":
            kept = self._world.server_folder / self._world.token / path
            if self._world.hosting_mode == "local":
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(file.data)
            path = str(kept)
        return wire.file(file) | {"file_path": path}

    def get_topic_icons(self, _: parameters.Parameters) -> object:
        icon = read_document(parameters.Upload(name="icon.tgs", data=b"A topic's icon"), plays=False)
        self._world.files[icon.file_id] = icon
        shape = {"type": "custom_emoji", "width": 512, "height": 512, "is_animated": True, "is_video": False}
        return [wire.file(icon) | shape]

    def _send(self, call: parameters.Send, content: Content) -> object:
        chat = self._world.writable_chat(call.chat_id)
        _check_rights(chat, content)
        keyboard = checked_keyboard(call.reply_markup, chat, self._world.version)
        parent = _parent(call, chat)
        topic = _topic(call.message_thread_id, parent, chat)
        self._spend(chat)
        message = self._world.post(chat, self._world.bot)
        message.reply_to, message.topic, message.silent = parent, topic, call.disable_notification
        message.keyboard = keyboard
        return self._show(message, content)

    def _editable(self, call: parameters.Edit) -> Message:
        message = self._world.writable_chat(call.chat_id).message(call.message_id)
        if message is None:
            raise BadRequest("message to edit not found")
        if message.sender is not self._world.bot:
            raise BadRequest("message can't be edited")
        return message

    def _edit(self, call: parameters.Edit, message: Message, content: Content) -> object:
        keyboard = checked_keyboard(call.reply_markup, message.chat, self._world.version)
        return self.rewrite(message, content, keyboard)

    def rewrite(self, message: Message, content: Content, keyboard: Keyboard) -> object:
        self._spend(message.chat)
        if (content, keyboard) == (Content.of(message), message.keyboard):
            raise BadRequest(
                "message is not modified: specified new message content and reply markup are exactly "
                "the same as a current content and reply markup of the message"
            )
        message.keyboard, message.edit_date = keyboard, int(self._world.now())
        return self._show(message, content)

    def _show(self, message: Message, content: Content) -> object:
        message.text, message.entities = content.text, content.entities
        message.photo, message.document = content.photo, content.document
        if file := content.photo or content.document:
            self._world.files[file.file_id] = file
        self._world.changes.announce()
        return wire.message(message)

    def _spend(self, chat: Chat) -> None:
        if self._limits:
            self._limits.spend(chat, self._world.now())

    def text(self, source: str, parse_mode: str | None, entities: list[Entity] | None) -> Content:
        content = self._parse(source, parse_mode, entities)
        if not content.text:
            raise BadRequest("message text is empty")
        if utf16_length(content.text) > TEXT_LIMIT:
            raise BadRequest("message is too long")
        return content

    def _caption(self, source: str, parse_mode: str | None, entities: list[Entity] | None) -> Content:
        content = self._parse(source, parse_mode, entities)
        if utf16_length(content.text) > CAPTION_LIMIT:
            raise BadRequest("message caption is too long")
        return content

    def _parse(self, source: str, parse_mode: str | None, entities: list[Entity] | None) -> Content:
        if not parse_mode:
            return Content(*finish(source, entities or ()))
        if parse_mode.lower() != "html":
            raise Unsupported(f"parse_mode {parse_mode}")
        return Content(*finish(*parse_html(source, self._world.users)))

    def _photo(self, reference: str, call: parameters.Parameters) -> Photo:
        upload = call.uploads.get(reference)
        return read_photo(upload.data) if upload else self._known(reference, Photo)

    def _document(self, reference: str, call: parameters.Parameters, plays: bool) -> Document:
        upload = call.uploads.get(reference)
        return read_document(upload, plays) if upload else self._known(reference, Document)

    def _known(self, file_id: str, kind: type[File]) -> File:
        if not isinstance(file := self._world.files.get(file_id), kind):
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return file


def _check_rights(chat: Chat, content: Content) -> None:
    if (
        not chat.bot_may_send
        or (content.photo and not chat.bot_may_send_photos)
        or (content.document and not chat.bot_may_send_files)
    ):
        raise BadRequest(f"not enough rights to send {content.kind} to the chat")


def _parent(call: parameters.Send, chat: Chat) -> Message | None:
    reply = call.reply_parameters
    wanted = reply.message_id if reply else call.reply_to_message_id
    if wanted is None:
        return None
    parent = chat.message(wanted)
    if parent is None and not (reply or call).allow_sending_without_reply:
        raise BadRequest("message to be replied not found")
    return parent


def _topic(thread_id: int | None, parent: Message | None, chat: Chat) -> Topic | None:
    if thread_id and thread_id not in chat.topics:
        raise BadRequest("message thread not found")
    topic = chat.topics[thread_id] if thread_id else parent.topic if parent else None
    if topic and topic.closed:
        raise BadRequest("TOPIC_CLOSED")
    return topic
