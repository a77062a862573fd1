"""The parameters of each Bot API method, as they arrive in a form: nested values are JSON strings."""

from typing import Literal

from pydantic import Json

from app.demo.telegram.models import Entity, Frozen, Keyboard, WebApp


class Upload(Frozen):
    name: str
    data: bytes


class Parameters(Frozen):
    uploads: dict[str, Upload]


class ReplyMarkup(Frozen):
    inline_keyboard: Keyboard | None = None


class ReplyParameters(Frozen):
    message_id: int
    allow_sending_without_reply: bool = False


class InChat(Parameters):
    chat_id: int


class Send(InChat):
    message_thread_id: int | None = None
    parse_mode: str | None = None
    disable_notification: bool = False
    reply_markup: Json[ReplyMarkup] | None = None
    reply_parameters: Json[ReplyParameters] | None = None
    reply_to_message_id: int | None = None
    allow_sending_without_reply: bool = False


class SendMessage(Send):
    text: str = ""
    entities: Json[list[Entity]] | None = None


class SendCaptioned(Send):
    caption: str = ""
    caption_entities: Json[list[Entity]] | None = None


class SendPhoto(SendCaptioned):
    photo: str


class SendDocument(SendCaptioned):
    document: str


class SendAnimation(SendCaptioned):
    animation: str


class OnMessage(InChat):
    message_id: int


class Edit(OnMessage):
    reply_markup: Json[ReplyMarkup] | None = None


class EditText(Edit):
    text: str = ""
    parse_mode: str | None = None
    entities: Json[list[Entity]] | None = None


class EditCaption(Edit):
    caption: str = ""
    parse_mode: str | None = None
    caption_entities: Json[list[Entity]] | None = None


class InputPhoto(Frozen):
    type: Literal["photo"]
    media: str
    caption: str = ""
    parse_mode: str | None = None
    caption_entities: list[Entity] | None = None


class EditMedia(Edit):
    media: Json[InputPhoto]


class AnswerTap(Parameters):
    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str | None = None


class TextContent(Frozen):
    message_text: str
    parse_mode: str | None = None
    entities: list[Entity] | None = None


class Article(Frozen):
    type: Literal["article"]
    id: str
    title: str
    description: str = ""
    input_message_content: TextContent
    reply_markup: ReplyMarkup | None = None


class SavePrepared(Parameters):
    user_id: int
    result: Json[Article]
    allow_user_chats: bool = False
    allow_bot_chats: bool = False
    allow_group_chats: bool = False
    allow_channel_chats: bool = False


class ResultsButton(Frozen):
    text: str
    start_parameter: str


class AnswerInline(Parameters):
    inline_query_id: str
    results: Json[list[Article]]
    cache_time: int = 300
    is_personal: bool = False
    next_offset: str = ""
    button: Json[ResultsButton] | None = None


class EditInline(Parameters):
    inline_message_id: str
    reply_markup: Json[ReplyMarkup] | None = None


class EditInlineText(EditInline):
    text: str = ""
    parse_mode: str | None = None
    entities: Json[list[Entity]] | None = None


class GetFile(Parameters):
    file_id: str


class GetMember(InChat):
    user_id: int


class GetUpdates(Parameters):
    offset: int = 0
    limit: int = 100
    timeout: int = 0
    allowed_updates: Json[list[str]] | None = None


class SetWebhook(Parameters):
    url: str = ""
    secret_token: str = ""
    allowed_updates: Json[list[str]] | None = None
    drop_pending_updates: bool = False


class Command(Frozen):
    command: str
    description: str


class Scope(Frozen):
    type: Literal[
        "default",
        "all_private_chats",
        "all_group_chats",
        "all_chat_administrators",
        "chat",
        "chat_administrators",
        "chat_member",
    ]
    chat_id: int | None = None
    user_id: int | None = None


class InScope(Parameters):
    scope: Json[Scope] | None = None
    language_code: str = ""


class SetCommands(InScope):
    commands: Json[list[Command]]


class MenuButton(Frozen):
    type: Literal["default", "commands", "web_app"]
    text: str = ""
    web_app: WebApp | None = None


class SetMenuButton(Parameters):
    chat_id: int | None = None
    menu_button: Json[MenuButton] | None = None


class SetDescription(Parameters):
    description: str = ""
    short_description: str = ""
    language_code: str = ""
