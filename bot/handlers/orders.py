"""What a player types in private: an order, or a word to their team."""

from functools import partial

from msgspec import Struct

from bot.buttons import Call, button
from bot.delivery.card_jobs import PANEL
from bot.handlers import keys
from bot.handlers.context import RequestContext
from bot.handlers.lobby import kit
from bot.handlers.room_choice import awaits, which_room
from bot.orders import Ambiguous, Step, read_order
from bot.orders.choices import standing_answers
from bot.post import Post
from engine.battle.gm.desk import ATTEMPT
from engine.battle.team import living_teammates
from engine.protocol.codec import from_json, from_plain, to_json, to_plain
from engine.protocol.order import Order
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.services.rooms.room import Room

ATTEMPT_MARK = "!"


class Plan(Struct):
    seq: int
    steps: list[Step]


async def order(context: RequestContext) -> None:
    is_awaited, player = awaits(context), context.player.number
    await _check_no_turn_was_missed(context)
    room = await which_room(
        context, lambda it: bool(it.battle) and is_awaited(it), is_awaited, none="panel-no-battle"
    )
    if room.battle is None and is_awaited(room):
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
    if room.battle is None or not standing_answers(sheet.view):
        room.prompt_answered(player)
    preview = partial(room.referee().preview, room.viewer(player))
    try:
        steps = read_order(context.call.args, sheet.view, sheet.speaker.names, preview)
    except Ambiguous as doubt:
        await _ask_which(context, room, sheet.view.seq, doubt)
    except Refusal:
        # Out of turn, that is the first thing wrong with it.
        room.prompt_answered(player)
        raise
    else:
        await _carry_out(context, room, Plan(seq=sheet.view.seq, steps=steps))


async def reading(context: RequestContext) -> None:
    """One of an ambiguous order's readings was picked."""
    room = await which_room(context, none="panel-no-battle")
    try:
        plan = from_json(context.call.args if context.resumed else "", Plan)
    except ValueError:
        raise Refusal("chat-old-button") from None
    await _carry_out(context, room, plan)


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
    if any(room.missed_call_since(context.player.number, context.sent_at) for room in rooms):
        raise Stale("refusal-late")


async def _ask_which(context: RequestContext, room: Room, seq: int, doubt: Ambiguous) -> None:
    stand_ins = await context.keep([to_json(Plan(seq=seq, steps=it.steps)).decode() for it in doubt.readings])
    rows = (
        [button(context.speaker(it.label), Call("reading", room.id, stand_in))]
        for it, stand_in in zip(doubt.readings, stand_ins, strict=True)
    )
    await context.replace(Post.of(context.speaker(doubt.reason), *rows))


async def _carry_out(context: RequestContext, room: Room, plan: Plan) -> None:
    """The answer to an order is the panel, brought down to the foot of the chat."""
    play, player = context.services.play, context.player.number
    turn = [step for step in plan.steps if not step.standing]
    # As they will be stored, should they be held for the GM.
    actions = [from_plain(to_plain(step.action), Action) for step in turn]
    dropped = (
        await play.order(room.id, player, context.command_id, Order.of(actions), plan.seq, context.acted_at)
        if turn
        else 0
    )
    for place, step in enumerate(plan.steps):
        if step.standing and not (
            turn and (await context.services.rooms.get(room.id)).view_for(player).result
        ):
            await play.act(room.id, player, f"{context.command_id}:{place}", step.action)
    if dropped:
        words = ", ".join(dict.fromkeys(step.words for step in turn[-dropped:]))
        await context.replace(Post.of(context.say("panel-order-dropped", words=words)))
    elif context.tap:
        await context.replace(Post.of(context.say("panel-order-taken")))
    await context.dependencies.sent_messages.repost(room.id, player, PANEL)
