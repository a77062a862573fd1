"""Taps on a panel: an option is chosen, its parameters are picked, and then it is carried out."""

from bot.cards import Sheet
from bot.cards.questions import progress, stage
from bot.delivery.card_jobs import PANEL
from bot.delivery.sent_cards import SentCards
from bot.drafts import CANCEL, THROW, Draft, needs_typing
from bot.handlers.context import MOST_TOAST, RequestContext
from bot.handlers.gm import carrying_out
from bot.handlers.room_choice import which_room
from bot.orders import read_value
from bot.taps import FIRST_PAGE, HEADING, marked, slated
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal, Stale
from engine.services.rooms import lateness
from engine.services.rooms.room import Room

TOO_SOON_SECONDS = 0.6
"""The buttons that a tap brings up cannot have been read and tapped so soon after it."""


async def choose(context: RequestContext) -> None:
    room, sheet = await _battle(context)
    if context.call.args == HEADING:
        await context.notify(context.say("panel-heading"))
        return
    seq, _, action = context.call.args.partition(" ")
    if action.startswith(FIRST_PAGE):
        await _keep(context, room, None if action == FIRST_PAGE else Draft(sheet.view.seq, action))
        return
    tap = marked(sheet.view.prompt, action)
    if tap and tap.reason:
        raise Refusal(tap.reason.key, **tap.reason.args)
    option = sheet.option(tap.action if tap else action)
    # A tap that only reshapes the answer counts though the panel lags behind the one before it.
    if tap and option and option.draft:
        lateness.check_same_turn(room, context.player.number, _number(seq))
    elif option not in (*sheet.view.anytime, *sheet.view.desk):
        room.prompt_answered(context.player.number, _number(seq))
    if option is None:
        raise Refusal("refusal-unknown-action")
    if option.reason:
        raise Refusal(option.reason.key, **option.reason.args)
    if not option.draft:
        await _check_not_too_soon(context, room)
    if needs_typing(option):
        raise Refusal("gm-chat-type-attempt")
    step = sheet.view.tutorial.action if sheet.view.tutorial else None
    args = tap.args if tap else dict(step.args) if step and step.action == option.action else {}
    if tap and sheet.view.prompt and tap in slated(sheet.view.prompt):
        args = dict.fromkeys(param.name for param in option.params if param.optional) | args
    await _go_on(context, room, sheet, Draft.begin(option, sheet.view, args), option)


async def press(context: RequestContext) -> None:
    room, sheet = await _battle(context)
    question, _, key = context.call.args.partition(" ")
    draft = await _draft(context, room)
    option = sheet.option(draft.action) if draft else None
    if key == CANCEL:
        await _keep(context, room, None)
    elif draft and option and stage(draft) == question and room.is_current(context.player.number, draft.seq):
        if draft.asked(option) is None or key.startswith(THROW):
            await _check_not_too_soon(context, room)
        draft.press(key, option, sheet.view)
        await _go_on(context, room, sheet, draft, option)
    else:
        await context.dependencies.sent_messages.amend(room.id, context.reader, lambda sent_cards: None)
        lateness.check_same_turn(room, context.player.number, _number(question.rpartition(":")[2]))
        raise Stale("refusal-stale")


async def typed(context: RequestContext, room: Room, sheet: Sheet, words: str) -> bool:
    """Takes a message for the answer to what the panel is asking, if it is one."""
    draft = await _draft(context, room)
    option = (
        sheet.option(draft.action) if draft and room.is_current(context.player.number, draft.seq) else None
    )
    param = draft.asked(option) if draft and option else None
    if not (draft and option and param):
        return False
    if (value := read_value(words, sheet.view, sheet.speaker.names, option, param)) is None:
        return False
    draft.give(value, option, sheet.view)
    if (action := _agreed(context, room, sheet, draft, option)) and carrying_out.is_aimed(action):
        await _keep(context, room, None)
        await carrying_out.finish_draft(context, room, action)
        return True
    if action:
        await context.act(room, action, draft.seq)
    await context.dependencies.sent_messages.repost(room.id, context.reader, PANEL, None if action else draft)
    return True


async def _draft(context: RequestContext, room: Room) -> Draft | None:
    """A copy, for the stored one is shared with every other reader."""
    draft = (await context.dependencies.sent_messages.of(room.id, context.reader)).draft
    return draft and deep_copy(draft)


async def _battle(context: RequestContext) -> tuple[Room, Sheet]:
    room = await which_room(context, none="chat-no-battle")
    if not room.has_begun:
        raise Refusal("chat-old-button")
    return room, await context.sheet(room)


async def _check_not_too_soon(context: RequestContext, room: Room) -> None:
    """The second tap of a double one may land on the buttons that the first has brought up."""
    tapped_at = (await context.dependencies.sent_messages.of(room.id, context.reader)).tapped_at
    if tapped_at is not None and 0 <= context.services.store.now() - tapped_at < TOO_SOON_SECONDS:
        raise Refusal("panel-too-soon")


def _agreed(context: RequestContext, room: Room, sheet: Sheet, draft: Draft, option: Option) -> Action | None:
    """The finished action, unless a parameter is still to be given or a question to be answered."""
    if draft.finished(option) and not draft.confirmed and (planned := draft.planned(option, sheet.view)):
        preview = room.preview(context.player.number, [planned])
        draft.is_harmful = preview.confirm is not None
    return draft.finished(option)


async def _go_on(context: RequestContext, room: Room, sheet: Sheet, draft: Draft, option: Option) -> None:
    if action := _agreed(context, room, sheet, draft, option):
        await _carry_out(context, room, sheet, action, draft.seq, is_answer=not option.draft)
        return
    planned = draft.planned(option, sheet.view) if draft.asked(option) else None
    plan = (
        (await context.services.play.preview(room.id, context.player.number, [planned]))[1]
        if planned
        else None
    )
    if plan and plan.refusal:
        await context.notify(context.speaker(plan.refusal))
        return
    await _keep(context, room, draft, is_answer=draft.is_throw or draft.asked(option) is None)
    await context.answer_tap(progress(sheet, draft, plan))


async def _carry_out(
    context: RequestContext, room: Room, before: Sheet, action: Action, seq: int, is_answer: bool
) -> None:
    """The outcome comes as a toast too, because the panel's edit may have to wait its turn."""
    if carrying_out.is_aimed(action):
        await _keep(context, room, None)
        await carrying_out.finish_draft(context, room, action)
        return
    after = await context.sheet(await context.act(room, action, seq))
    await _keep(context, room, None, is_answer)
    told = (*after.view.highlights, *after.view.log)
    news = next((after.speaker(line.text) for line in told if line.n > before.last_line), "")
    await context.answer_tap(news if len(news.encode("utf-16-le")) <= 2 * MOST_TOAST else None)


async def _keep(context: RequestContext, room: Room, draft: Draft | None, is_answer: bool = False) -> None:
    def keep(sent_cards: SentCards) -> None:
        sent_cards.draft = draft
        sent_cards.tapped_at = context.services.store.now() if is_answer else None

    await context.dependencies.sent_messages.amend(room.id, context.reader, keep, context.command_id)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else 0
