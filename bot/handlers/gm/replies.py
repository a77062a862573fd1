"""Answers a GM. What holds a secret is answered only in private."""

from bot.buttons import Call, button
from bot.gm import cards
from bot.handlers.context import RequestContext
from bot.post import Post, bold, lines
from engine.protocol.codec import to_json
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal, Stale
from engine.services.rooms.room import Room


async def ask_first(context: RequestContext, subject: str, question: str, label: str, action: Action) -> None:
    await context.ask(await question_post(context, subject, question, label, action))


async def question_post(
    context: RequestContext, subject: str, question: str, label: str, action: Action
) -> Post:
    (stand_in,) = await context.keep([to_json(action).decode()])
    sure = button(label, Call("gm_sure", subject, stand_in), "danger")
    typed = bold(f"/gm {context.call.args}") if context.call.command == "gm" else None
    return Post.of(lines(typed, question), [sure, context.never_mind()])


async def refuse(context: RequestContext, room: Room, refusal: Refusal, option: Option | None) -> None:
    """Even why not can be a secret: how many actions there are to undo, say."""
    post = with_usage(
        context, context.speaker(refusal.reason), None if isinstance(refusal, Stale) else option
    )
    await (
        tell_privately(context, room, post)
        if room.viewer(context.player.number) == GM
        else context.reply(post)
    )


async def tell_privately(context: RequestContext, room: Room, post: Post | None) -> None:
    if post and context.player.reachable:
        await context.whisper(post)
    if context.group:
        context.is_answered_privately = context.player.reachable
        await point_to_private(
            context, room, "gm-chat-see-private" if context.player.reachable else "gm-chat-start-first"
        )


async def point_to_private(context: RequestContext, room: Room, key: str) -> None:
    await context.lead_to_private(context.say(key), context.dependencies.links.shown(room.id))


def with_usage(context: RequestContext, reason: str | None, option: Option | None) -> Post:
    words = context.speaker(option.usage) if option and option.usage else None
    return Post.of(lines(reason, cards.usage(context.speaker, words) if words else None))
