"""Serves the Bot API over HTTP: reads the form, calls the method, records the outcome."""

import asyncio
import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from app.demo.telegram import parameters, wire
from app.demo.telegram.calls import Call, Faults
from app.demo.telegram.errors import ApiError, BadGateway, BadRequest, Silence, Unsupported
from app.demo.telegram.inline_mode import InlineMode
from app.demo.telegram.inline_queries import place_of
from app.demo.telegram.messaging import Messaging
from app.demo.telegram.models import Chat, Status, User
from app.demo.telegram.photos import fingerprint
from app.demo.telegram.profile import Profile
from app.demo.telegram.world import World

BODY_BYTES = 50 * 1024 * 1024
HANG_UP_POLL_SECONDS = 0.1
USERS_KNOWN_SECONDS = 24 * 60 * 60
"""Telegram says only that a user must have been received recently. The figure is ours."""
GATEWAY_PAGE = "<html><head><title>502 Bad Gateway</title></head><body><h1>502 Bad Gateway</h1></body></html>"

Uploads = dict[str, parameters.Upload]
Method = tuple[type[parameters.Parameters], Callable[[Any], object]]


class BotApi:
    def __init__(self, world: World, messaging: Messaging, profile: Profile) -> None:
        self._world = world
        self.calls: list[Call] = []
        self.faults = Faults()
        inline = InlineMode(world, messaging)
        methods: dict[str, Method] = {
            "answerCallbackQuery": (parameters.AnswerTap, messaging.answer_tap),
            "answerInlineQuery": (parameters.AnswerInline, inline.answer),
            "deleteMessage": (parameters.OnMessage, messaging.delete),
            "deleteMyCommands": (parameters.InScope, profile.delete_commands),
            "deleteWebhook": (parameters.SetWebhook, world.updates.set_webhook),
            "editMessageCaption": (parameters.EditCaption, messaging.edit_caption),
            "editMessageMedia": (parameters.EditMedia, messaging.edit_media),
            "editMessageReplyMarkup": (parameters.Edit, messaging.edit_keyboard),
            "editMessageText": (parameters.EditText, messaging.edit_text),
            "getChat": (parameters.InChat, self._get_chat),
            "getChatMember": (parameters.GetMember, self._get_member),
            "getFile": (parameters.GetFile, messaging.get_file),
            "getForumTopicIconStickers": (parameters.Parameters, messaging.get_topic_icons),
            "getMe": (parameters.Parameters, profile.get_me),
            "getMyCommands": (parameters.InScope, profile.get_commands),
            "getUpdates": (parameters.GetUpdates, world.updates.poll),
            "getWebhookInfo": (parameters.Parameters, world.updates.webhook_info),
            "savePreparedInlineMessage": (parameters.SavePrepared, messaging.save_prepared),
            "sendAnimation": (parameters.SendAnimation, messaging.send_animation),
            "sendDocument": (parameters.SendDocument, messaging.send_document),
            "sendMessage": (parameters.SendMessage, messaging.send_message),
            "sendPhoto": (parameters.SendPhoto, messaging.send_photo),
            "setChatMenuButton": (parameters.SetMenuButton, profile.set_menu_button),
            "setMyCommands": (parameters.SetCommands, profile.set_commands),
            "setMyDescription": (parameters.SetDescription, profile.set_description),
            "setMyShortDescription": (parameters.SetDescription, profile.set_short_description),
            "setWebhook": (parameters.SetWebhook, world.updates.set_webhook),
        }
        self._methods = {name.lower(): method for name, method in methods.items()}
        self._inline_edits: dict[str, Method] = {
            "editmessagereplymarkup": (parameters.EditInline, inline.edit_keyboard),
            "editmessagetext": (parameters.EditInlineText, inline.edit_text),
        }

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/bot{token}/{method}", self._serve),
            web.post("/bot{token}/{method}", self._serve),
            web.get("/file/bot{token}/{folder:photos|documents}/{file_id}", self._download),
        ]

    async def _serve(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != self._world.token:
            return _refusal(ApiError(401, "Unauthorized"))
        method = request.match_info["method"]
        fields, uploads = await _read_form(request)
        chat_id = self._addressee(fields)
        polling = method.lower() == "getupdates"
        try:
            self._world.updates.refuse_while_down()
            self.faults.spring(method, chat_id)
            result = await self._call(method, fields, uploads)
        except ApiError as error:
            # A poll that its bot has hung up on is displaced by the next, and nobody was refused.
            if not polling or request.transport is not None:
                self.calls.append(
                    Call(method, fields, chat_id, error.code, error.description, self._world.now())
                )
                self._world.changes.wake()
            if isinstance(error, Silence):
                if error.heard:
                    with suppress(ApiError):
                        await self._call(method, fields, uploads)
                await _hold(request, error.seconds)
            return _refusal(error)
        if not polling:
            self.calls.append(Call(method, fields, chat_id, 200, None, self._world.now()))
        return web.json_response({"ok": True, "result": result})

    async def _call(self, method: str, fields: dict[str, str], uploads: Uploads) -> object:
        if method.lower() not in self._methods:
            raise ApiError(404, "Not Found")
        methods = self._inline_edits if "inline_message_id" in fields else self._methods
        if method.lower() not in methods:
            raise Unsupported("media in inline messages")
        model, handler = methods[method.lower()]
        try:
            call = model.model_validate({**fields, "uploads": uploads})
        except ValidationError as invalid:
            problem = invalid.errors()[0]
            raise BadRequest(f"can't parse {'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None
        result = handler(call)
        return await result if inspect.isawaitable(result) else result

    async def _download(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != self._world.token:
            return _refusal(ApiError(401, "Unauthorized"))
        if self._world.updates.is_down:
            return _refusal(BadGateway())
        file = self._world.files.get(request.match_info["file_id"])
        if file is None or self._world.server_folder:
            return _refusal(ApiError(404, "Not Found"))
        return web.Response(body=file.data, content_type=file.content_type)

    def _addressee(self, fields: dict[str, str]) -> int | None:
        if tap := self._world.taps.get(fields.get("callback_query_id", "")):
            return tap.user.id
        if query := self._world.inline_queries.get(fields.get("inline_query_id", "")):
            return query.user.id
        if "inline_message_id" in fields:
            with suppress(BadRequest):
                return place_of(fields["inline_message_id"])[0]
        chat_id = fields.get("chat_id", "")
        return int(chat_id) if re.fullmatch(r"-?[0-9]{1,19}", chat_id) else None

    def _get_chat(self, call: parameters.InChat) -> object:
        return wire.full_chat(self._world.known_chat(call.chat_id))

    def _get_member(self, call: parameters.GetMember) -> object:
        world = self._world
        chat = world.known_chat(call.chat_id)
        user = world.bot if call.user_id == world.bot.id else world.users.get(call.user_id)
        if user is None:
            raise BadRequest("user not found")
        return wire.member(user, self._reported_status(chat, user), world.version)

    def _reported_status(self, chat: Chat, user: User) -> Status:
        """In a supergroup, only a bot that is an admin is sure to be told the truth."""
        world = self._world
        if chat.type != "supergroup" or chat.is_admin(world.bot) or chat.is_admin(user) or user is world.bot:
            return chat.status(user)
        if world.now() - world.heard_at.get(user.id, -inf) > USERS_KNOWN_SECONDS:
            raise BadRequest("user not found")
        if chat.hides_members:
            raise BadRequest("CHAT_ADMIN_REQUIRED")
        return "left" if user.id in chat.reported_as_left else chat.status(user)


async def _read_form(request: web.Request) -> tuple[dict[str, str], Uploads]:
    """The fields and the uploads, each upload renamed after its content so that records repeat."""
    form = await request.clone(client_max_size=BODY_BYTES).post()
    fields = {**request.query, **{name: value for name, value in form.items() if isinstance(value, str)}}
    uploads = {}
    for name, part in form.items():
        if isinstance(part, web.FileField):
            with part.file as file:
                data = file.read()
            reference = f"attach://{fingerprint(data)}"
            uploads[reference] = parameters.Upload(name=part.filename, data=data)
            fields = {key: value.replace(f"attach://{name}", reference) for key, value in fields.items()}
            if name in ("photo", "document", "animation"):
                fields[name] = reference
    return fields, uploads


async def _hold(request: web.Request, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while request.transport:  # noqa: ASYNC110 (aiohttp has no event for a caller who hangs up)
                await asyncio.sleep(HANG_UP_POLL_SECONDS)
    if request.transport:
        request.transport.abort()


def _refusal(error: ApiError) -> web.Response:
    if isinstance(error, BadGateway):
        return web.Response(status=error.code, text=GATEWAY_PAGE, content_type="text/html")
    body = wire.present(
        ok=False, error_code=error.code, description=error.description, parameters=error.parameters or None
    )
    return web.json_response(body, status=error.code)
