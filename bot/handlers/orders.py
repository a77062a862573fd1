"""What a player types in private: an order, or a word to their team."""

from asyncio import to_thread
from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec import Struct
from msgspec.structs import replace as replace_fields

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.cards.reading import answer_card, doubt_card, passed_over
from bot.delivery.card_jobs import PANEL
from bot.handlers import keys, plans
from bot.handlers.context import RequestContext
from bot.handlers.lobby import kit
from bot.handlers.readings import answer_reading
from bot.handlers.room_choice import awaits, which_room
from bot.orders import Again, Ambiguous, Question, Reading, read_order, read_round, unit_order
from bot.post import Post, bold, lines
from engine.battle.gm.desk import ATTEMPT
from engine.battle.intents import Previewer
from engine.battle.state import NO_STORY, Story
from engine.battle.team import living_teammates
from engine.protocol.codec import from_json, to_json
from engine.protocol.order import FOLLOW, Order, Step
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import Text
from engine.services.rooms import lateness
from engine.services.rooms.latest_action import latest_action
from engine.services.rooms.room import Room

ATTEMPT_MARK = "!"


class _Picked(Struct):
    seq: int
    reading: Reading
    is_ahead: bool
    """It was read against a turn that has yet to come."""
    is_round: bool = False
    """Its steps are orders for the player's units."""
    is_agreed: bool = False
    """Its author has been asked whether they mean the harm that it does them."""


async def order(context: RequestContext) -> None:
    is_awaited, player = awaits(context), context.player.number
    await _check_no_turn_was_missed(context)

    def awaits_in_battle(room: Room) -> bool:
        return room.has_begun and is_awaited(room)

    def is_fighting(room: Room) -> bool:
        view = room.view_for(player)
        return bool(room.has_begun and view.seat is not None and view.anytime)

    room = await which_room(
        context, awaits_in_battle, is_awaited, is_fighting, none="panel-no-battle", is_order=True
    )
    if not room.has_begun and is_awaited(room):
        context.call = context.call._replace(room=room.id, args=context.call.args.strip())
        await kit(context)
        return
    context.check_not_late(room)
    sheet, words = await context.sheet(room), context.call.args.strip()
    if await keys.typed(context, room, sheet, words):
        return
    if sheet.is_ruling:
        raise Refusal("gm-chat-rule-first")
    if words.startswith(ATTEMPT_MARK):
        room.prompt_answered(player)
        await context.act(room, Action(action=ATTEMPT.action, args={"words": words[1:]}))
        await context.dependencies.sent_messages.repost(room.id, player, PANEL)
        return
    if sheet.view.tutorial and sheet.view.prompt:
        # With one answer open, other words would be bent to mean it.
        sheet = replace(sheet, view=replace_fields(sheet.view, prompt=room.prompt_answered(player)))
    await _read(context, room, sheet)


async def reading(context: RequestContext) -> None:
    """One of an order's readings was picked."""
    room = await which_room(context, none="panel-no-battle")
    try:
        picked = from_json(context.call.args if context.resumed else "", _Picked)
    except ValueError:
        raise Refusal("chat-old-button") from None
    await _carry_out(context, room, picked)


async def team(context: RequestContext) -> None:
    def has_teammates(room: Room) -> bool:
        view = room.view_for(context.player.number)
        return view.seat is not None and bool(living_teammates(view, view.seat))

    room = await which_room(context, has_teammates, none="panel-no-battle")
    await context.services.play.talk(room.id, context.player.number, context.command_id, context.call.args)
    await context.replace(Post.of(context.say("panel-said")))


async def _check_no_turn_was_missed(context: RequestContext) -> None:
    """Keeps an order that names no battle from landing in another, once the turn it was for is gone."""
    if context.sent_at is None or context.call.room or context.replies_to:
        return
    rooms = await context.services.rooms.all_of(context.player.number)
    if any(lateness.missed_call_since(room, context.player.number, context.sent_at) for room in rooms):
        raise Stale("refusal-late")


async def _read(context: RequestContext, room: Room, sheet: Sheet) -> None:
    """Out of turn, an order is read against the player's next turn."""
    player, seq = context.player.number, sheet.view.seq
    if not room.has_begun:
        room.prompt_answered(player)
    if await _offer_round(context, room, sheet):
        return
    preview: Previewer = partial(room.preview, player)
    is_ahead = False
    if sheet.view.prompt is None and sheet.view.status == "running":
        with suppress(Refusal):
            ahead = context.services.play.turn_ahead(room, player)
            sheet, preview, is_ahead = replace(sheet, view=ahead.shown_in(sheet.view)), ahead.preview, True
    try:
        read = await _reading(context, room, sheet, preview)
    except Question as question:
        if sheet.view.prompt is None:
            room.prompt_answered(player)
        await context.replace(await to_thread(answer_card, sheet, question, preview))
    except Ambiguous as doubt:
        if is_ahead and doubt.has_best and len(doubt.readings) == 1 and _is_a_turn(doubt.readings[0]):
            await plans.offer(context, room, doubt.readings[0].order, passed_over(sheet, doubt) or "")
        else:
            stand_ins = await context.keep(
                [to_json(_Picked(seq, read, is_ahead)).decode() for read in doubt.readings]
            )
            await context.replace(await to_thread(doubt_card, sheet, doubt, stand_ins, preview))
    except Refusal as refusal:
        if not is_ahead or refusal.reason.key == "orders-empty":
            # Out of turn, that is the first thing wrong with it.
            room.prompt_answered(player)
        raise
    else:
        # As it will be stored, should it be held for the GM.
        await _carry_out(context, room, from_json(to_json(_Picked(seq, read, is_ahead)), _Picked))


async def _reading(context: RequestContext, room: Room, sheet: Sheet, preview: Previewer) -> Reading:
    """In a thread, for the first order under some rules has their words to gather."""
    aliases = room.own_names(context.player.number)
    read = partial(read_order, context.call.args, sheet.view, sheet.speaker.names, preview, aliases)
    try:
        return await to_thread(read)
    except Again:
        options = sheet.view.prompt.options if sheet.view.prompt else []
        deeds = {option.action for option in options if any(param.kind == "unit" for param in option.params)}
        latest = await latest_action(context.services.store, room, context.player.number, deeds)
        return await to_thread(read, latest)


async def _offer_round(context: RequestContext, room: Room, sheet: Sheet) -> bool:
    """In turn, an order for one unit is an answer to the prompt, and only one for several is a round."""
    view = sheet.view
    if unit_order(view) is None or view.status != "running":
        return False
    ahead = context.services.play.turn_ahead(room, context.player.number)
    aliases = room.own_names(context.player.number)
    least = 2 if view.prompt else 1
    doubt = await to_thread(
        read_round, context.call.args, ahead.shown_in(view), sheet.speaker.names, aliases, least
    )
    if doubt:
        picked = _Picked(view.seq, doubt.readings[0], is_ahead=view.prompt is None, is_round=True)
        stand_ins = await context.keep([to_json(picked).decode()])
        await context.replace(await to_thread(doubt_card, sheet, doubt, stand_ins, ahead.preview))
    return doubt is not None


def _is_a_turn(read: Reading) -> bool:
    return next(read.order.every_step(), None) is not None


async def _ask_first(context: RequestContext, room: Room, picked: _Picked, question: Text) -> None:
    [stand_in] = await context.keep([to_json(replace_fields(picked, is_agreed=True)).decode()])
    agree = button(context.say("orders-do-it"), Call("reading", room.id, stand_in), "danger")
    text = lines(f"▸ {context.speaker(picked.reading.label)}", bold(f"⚠️ {context.speaker(question)}"))
    await answer_reading(context, room, text, [agree])


async def _carry_out(context: RequestContext, room: Room, picked: _Picked) -> None:
    """The answer to an order is the panel, brought down to the foot of the chat."""
    play, player, read = context.services.play, context.player.number, picked.reading
    rooms, has_turn, dropped = context.services.rooms, _is_a_turn(read), 0
    if picked.is_round and not picked.is_ahead:
        lateness.check_same_turn(room, player, picked.seq)
    if has_turn and not picked.is_ahead:
        if not picked.is_agreed and (question := play.question_before(room, player, read.order, picked.seq)):
            await _ask_first(context, room, picked, question)
            return
        dropped = await play.order(
            room.id, player, context.command_id, read.order, picked.seq, context.acted_at
        )
    standing = [step.action for step in read.steps if step.standing]
    if standing and not (has_turn and not (await rooms.get(room.id)).view_for(player).anytime):
        story = NO_STORY if has_turn else Story(read.order.prose, read.order.aloud)
        await play.set_standing(room.id, player, f"{context.command_id}:standing", standing, story)
    if picked.is_round:
        view = (await rooms.get(room.id)).view_for(player)
        if view.prompt and view.prompt.default.action == FOLLOW:
            follow = Order([Step(FOLLOW)], whole_turn=False)
            await play.order(room.id, player, context.command_id, follow, view.seq, context.acted_at)
    if has_turn and picked.is_ahead:
        await plans.offer(context, await rooms.get(room.id), read.order)
        return
    if dropped:
        turn = [step for step in read.steps if not step.standing]
        words = ", ".join(dict.fromkeys(step.words for step in turn[-dropped:]))
        await answer_reading(context, room, context.say("panel-order-dropped", words=words))
    elif context.tap:
        await answer_reading(context, room, context.say("panel-order-taken"))
    await context.dependencies.sent_messages.repost(room.id, player, PANEL)
