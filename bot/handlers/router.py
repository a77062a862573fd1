"""Turns messages and taps into requests, and sees that each gets an answer."""

import re
from collections.abc import Mapping
from contextlib import suppress

from aiogram import F, Router
from aiogram.enums import ChatType, ContentType
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, MessageOriginUser, User

from bot.buttons import Call, button, link
from bot.callback_payloads import STAND_IN
from bot.delivery.outbox import Letter
from bot.delivery.sender import Address
from bot.floods import Kind, Request, Verdict, content_of, member_mark
from bot.gm.command_names import split_command
from bot.handlers.commands import COMMANDS, CONTENT, ORDER, Command, Place
from bot.handlers.context import Dependencies, RequestContext
from bot.handlers.filters import when
from bot.handlers.membership import meet_group, meet_player
from bot.handlers.room_choice import Asked
from bot.orders.words.morphology import load_dictionary
from bot.post import Post
from engine.protocol.refusal import Refusal
from engine.store import Unavailable
from engine.uploads.reading import looks_like_content
from locales import language_for
from locales.speaker import Speaker

AnyMessage = Message | InaccessibleMessage

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?:\s+(?P<args>.*))?", re.DOTALL)
_SENT_BY_HAND = {
    ContentType.ANIMATION,
    ContentType.AUDIO,
    ContentType.CONTACT,
    ContentType.DICE,
    ContentType.DOCUMENT,
    ContentType.LOCATION,
    ContentType.PHOTO,
    ContentType.POLL,
    ContentType.STICKER,
    ContentType.STORY,
    ContentType.TEXT,
    ContentType.VENUE,
    ContentType.VIDEO,
    ContentType.VIDEO_NOTE,
    ContentType.VOICE,
}
"""The rest are service messages, of which Telegram keeps adding new kinds."""


def request_router() -> Router:
    router = Router()
    router.message.register(_on_private_message, when(F.chat.type == ChatType.PRIVATE))
    router.message.register(
        _on_group_message, when(F.text.startswith("/") | F.caption.startswith("/"), ~F.forward_origin)
    )
    router.message.register(_on_group_talk, when(F.from_user, ~F.sender_chat))
    router.callback_query.register(_on_tap)
    return router


async def _on_private_message(message: Message, dependencies: Dependencies) -> None:
    if message.from_user is None or message.content_type not in _SENT_BY_HAND:
        return
    typed = _COMMAND.fullmatch(message.text or "")
    call = _call(typed, message) if typed else _unprompted(message)
    context = await _begin(dependencies, message.from_user, message, call)
    if message.forward_origin and (typed or call.command != CONTENT):
        await context.notify(context.say("chat-forwarded"))
    else:
        await carry_out(context)


async def _on_group_message(message: Message, dependencies: Dependencies) -> None:
    typed = _COMMAND.fullmatch(message.text or message.caption or "")
    if typed is None or message.from_user is None:
        return
    call, addressee = _call(typed, message), typed["bot"]
    if message.caption and call.command != CONTENT:
        return
    known = call.command in COMMANDS and COMMANDS[call.command].typed
    if not (dependencies.links.is_ours(addressee) if addressee else known):
        return
    if message.sender_chat:
        await _ask_for_a_tap(dependencies, message, message.sender_chat.id, call if known else Call("help"))
    else:
        await carry_out(await _begin(dependencies, message.from_user, message, call if known else Call("")))


async def _on_group_talk(message: Message, dependencies: Dependencies) -> None:
    """It gets no answer, but shows that its sender is in the group."""
    if message.content_type in _SENT_BY_HAND:
        await meet_group(dependencies, message.chat, message.from_user)


async def _on_tap(tap: CallbackQuery, dependencies: Dependencies) -> None:
    if tap.message:
        await carry_out(
            await _begin(dependencies, tap.from_user, tap.message, Call.unpack(tap.data or ""), tap)
        )


async def _begin(
    dependencies: Dependencies, user: User, message: AnyMessage, call: Call, tap: CallbackQuery | None = None
) -> RequestContext:
    private = message.chat.type == ChatType.PRIVATE
    parent = message.reply_to_message if isinstance(message, Message) and not tap else None
    own = message.document if isinstance(message, Message) and not tap else None
    quoted = parent.document if parent and not looks_like_content(call.args) else None
    player = await meet_player(dependencies, user, in_private=private)
    return RequestContext(
        dependencies=dependencies,
        player=player,
        group=None if private else await meet_group(dependencies, message.chat, user),
        address=Address(message.chat.id, _topic(message)),
        call=call,
        command_id=dependencies.services.opaque(tap.id if tap else _message_key(message)),
        sent_at=dependencies.clock.time_of(message) if isinstance(message, Message) and not tap else None,
        message_id=message.message_id,
        replies_to=parent.message_id if parent else None,
        replied_to=_author(parent) if parent else None,
        mentions=_mentions(message) if isinstance(message, Message) and not tap else {},
        document=own or quoted,
        tap=tap,
    )


async def carry_out(context: RequestContext, commands: Mapping[str, Command] = COMMANDS) -> None:
    command = commands.get(context.call.command)
    try:
        context.services.limits.count_request(context.player.number)
        if context.tap and context.group:
            await context.dependencies.floods.close_questions(context.address.chat_id, context.member)
        if command is None or not (context.tap or command.typed):
            await context.notify(context.say("chat-old-button" if context.tap else "chat-unknown-command"))
        elif context.group and Place.GROUP not in command.works:
            private = link(context.say("button-private-chat"), context.dependencies.links.bot())
            await context.notify(context.say("chat-private-only"), [private], alert=True)
        elif not context.group and Place.PRIVATE not in command.works:
            await context.notify(context.say("chat-group-only"))
        elif not context.tap and _holds_another_command(context.call):
            await context.notify(context.say("chat-one-command"))
        else:
            await _resume(context)
            await load_dictionary()
            with suppress(Asked):
                await command.run(context)
    except Refusal as refusal:
        await context.notify(context.speaker(refusal.reason), alert=True)
    except Unavailable:
        raise
    except Exception:
        await context.notify(context.say("refusal-our-fault"), alert=True)
        raise
    await context.answer_tap()


def _holds_another_command(call: Call) -> bool:
    """Free words may mention a command in mid-line, but one that starts a line is meant to be run."""
    if re.search(r"\n\s*/[a-zA-Z]\w*(?:@\w+)?(?!\S)", call.args):
        return True
    spoken = call.command == "gm" and split_command(call.args)[0] in ("say", "approve", "refuse")
    if spoken or call.command in ("team", "notes", ORDER, CONTENT):
        return _starts_with_command(call.args)
    return any(map(_starts_with_command, call.args.partition(" //")[0].split()))


def _starts_with_command(text: str) -> bool:
    typed = _COMMAND.fullmatch(text)
    return typed is not None and typed["name"].lower() in COMMANDS


async def _resume(context: RequestContext) -> None:
    if context.tap and context.call.args.startswith(STAND_IN):
        payload = await context.dependencies.payloads.find(context.player.number, context.call.args)
        if payload is None:
            raise Refusal("chat-not-your-question" if context.group else "chat-old-button")
        context.call, context.command_id, context.resumed = (
            context.call._replace(args=payload.text),
            payload.command_id,
            True,
        )
        context.sent_at = payload.sent_at


async def _ask_for_a_tap(dependencies: Dependencies, message: Message, sender_id: int, call: Call) -> None:
    """Anonymous admins and channels share one user id, which must never hold a role. A tap tells who."""
    group = await meet_group(dependencies, message.chat)
    code = message.from_user.language_code if message.from_user else None
    speaker = Speaker(group.language or language_for(code))
    # Whoever taps would be doing what someone else wrote, so a GM's command is not carried over.
    carried = call.fits and (call.command != "gm" or split_command(call.args) == ("take", ""))
    as_myself = button(f"/{call.command}", call if carried else Call(call.command), "primary")
    post = Post.of(speaker.say("chat-anonymous"), [as_myself])
    letter = Letter(id=_message_key(message), post=post, topic=_topic(message), reply_to=message.message_id)
    request = Request(
        id=letter.id,
        member=member_mark(message.chat.id, sender_id),
        command=call.command,
        kind=Kind.ANSWER,
        content=content_of(post, letter.topic),
    )
    if await dependencies.floods.admit(message.chat.id, request) is Verdict.POST:
        await dependencies.outbox.post(message.chat.id, letter)


def _author(message: Message) -> User | None:
    """In a forum, every message that is no reply comes as a reply to the one that opened its topic."""
    origin = message.forward_origin
    author = (
        (origin.sender_user if isinstance(origin, MessageOriginUser) else None)
        if origin
        else message.from_user
    )
    return None if author is None or author.is_bot or message.forum_topic_created else author


def _mentions(message: Message) -> dict[str, User]:
    text = message.text or ""
    return {entity.extract_from(text): entity.user for entity in message.entities or [] if entity.user}


def _unprompted(message: Message) -> Call:
    if message.text:
        return Call(CONTENT if looks_like_content(message.text) else ORDER, args=message.text)
    return Call(CONTENT if message.document and not message.animation else "")


def _call(typed: re.Match[str], message: Message) -> Call:
    name, args = typed["name"].lower(), (typed["args"] or "").strip()
    if name == CONTENT:
        # A pasted sheet may begin with empty cells.
        after_command = typed.string[max(typed.end("name"), typed.end("bot")) :]
        pasted = re.sub(r"\A(?: *\n+| )", "", after_command) if args else ""
        quoted = message.reply_to_message.text or "" if message.reply_to_message else ""
        args = pasted or (quoted if looks_like_content(quoted) else "")
    return Call(name, args=args)


def _message_key(message: AnyMessage) -> str:
    sent = int(message.date.timestamp()) if isinstance(message, Message) else 0
    return f"{message.chat.id}/{message.message_id}/{sent}"


def _topic(message: AnyMessage) -> int | None:
    """A reply outside a forum has a thread id too, and sending to that fails."""
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
