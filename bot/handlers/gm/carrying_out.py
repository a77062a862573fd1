"""Carries out a GM's command that has been read, after asking if it must."""

from bot.delivery.card_jobs import PANEL
from bot.handlers.context import RequestContext
from bot.handlers.gm.replies import question_post, refuse, tell_privately
from bot.post import Post
from engine.battle.effects import UNDO
from engine.battle.log import GM_PREFIX
from engine.protocol.codec import from_json
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal, Stale
from engine.services.rooms.lateness import LATE_SECONDS
from engine.services.rooms.questions import SKIP, tied
from engine.services.rooms.room import Room

RULINGS = ("approve", "refuse")
_AIMED = ("gm_approve", "gm_refuse", "gm_skip", "gm_undo", "gm_kick", "gm_end")
"""Whom or what these hit depends on the moment, so each is tied to what it would hit now."""


async def ask_or_do(
    context: RequestContext, room: Room, action: Action, option: Option | None, by_button: bool
) -> None:
    """Asks first if the step calls for it, or if a late tap could hit something that the GM did not mean."""
    if action.action not in _AIMED and not _seats_computer(action):
        await carry_out(context, room, action, option)
        return
    try:
        question = await context.services.gm_commands.question(room, context.player.number, action)
        is_late = context.sent_at is not None and context.sent_at < question.since - LATE_SECONDS
        if is_late and not question.asks_if_late:
            raise Stale("gm-refusal-late")
    except Refusal as refusal:
        await refuse(context, room, refusal, option)
        return
    action = tied(action, question)
    if not (question.needed or by_button or is_late):
        await carry_out(context, room, action, option)
        return
    label = context.say(f"gm-command-{action.action.removeprefix(GM_PREFIX)}")
    post = await question_post(context, room.id, context.speaker(question.text), label, action)
    if context.group and question.secret:
        await tell_privately(context, room, post)
    else:
        await context.ask(post)


async def finish_draft(context: RequestContext, room: Room, action: Action) -> None:
    """Takes a command that was put together by buttons. A double tap would skip twice, so that asks first."""
    await ask_or_do(context, room, action, None, by_button=action.action == SKIP)


def is_aimed(action: Action) -> bool:
    is_ruling = action.action.removeprefix(GM_PREFIX) in RULINGS
    return (action.action in _AIMED and not is_ruling) or _seats_computer(action)


def _seats_computer(action: Action) -> bool:
    return action.action == "gm_replace" and action.args.get("level") is not None


async def carry_out(
    context: RequestContext, room: Room, action: Action, option: Option | None = None
) -> None:
    all_seeing = room.viewer(context.player.number) == GM
    try:
        after = await context.act(room, action)
    except Refusal as refusal:
        await refuse(context, room, refusal, option)
        return
    if context.resumed:
        await context.replace(Post.of(context.say("gm-chat-done")))
    elif context.group or context.tap or not all_seeing:
        await context.notify(context.say("gm-chat-done"))
    is_private_throw = action.action == "gm_dice" and after.has_private_throw
    answer_is_on_panel = context.group is None or action.action == UNDO or is_private_throw
    if after.viewer(context.player.number) == GM and after.active and answer_is_on_panel:
        await context.dependencies.sent_messages.repost(room.id, context.player.number, PANEL)


def kept_action(context: RequestContext) -> Action:
    try:
        return from_json(context.call.args if context.resumed else "", Action)
    except ValueError:
        raise Refusal("chat-old-button") from None
