"""Offers to keep an order that was typed out of turn, and keeps it at a tap."""

from textwrap import shorten

from msgspec import Struct

from bot.buttons import Call, button
from bot.delivery.card_jobs import PANEL
from bot.handlers.context import RequestContext
from bot.handlers.readings import answer_reading
from bot.handlers.room_choice import which_room
from bot.post import bold, italic, lines, paragraphs
from engine.protocol.codec import from_json, to_json
from engine.protocol.order import Order
from engine.protocol.refusal import Refusal, Stale
from engine.services.rooms.room import Room

KEEP = "keep_order"
MOST_SHOWN = 300
"""Characters of the order, so that the offer fits under a picture."""


class _Offered(Struct):
    seq: int
    order: Order


async def offer(
    context: RequestContext, room: Room, order: Order, remark: str = "", question: str = "plan-offer"
) -> None:
    """`remark` is a line about how the order was read."""
    view, say = (await context.sheet(room)).view, context.say
    outlook = context.services.play.outlook(room, context.player.number, order)
    [stand_in] = await context.keep([to_json(_Offered(view.seq, order)).decode()])
    is_replacing = view.plan is not None and view.plan.status == "waiting"
    text = paragraphs(
        say(question),
        lines(
            bold(shorten(context.speaker(outlook.text), MOST_SHOWN, placeholder="…")),
            f"⚠️ {context.speaker(outlook.warning)}" if outlook.warning else None,
            remark,
        ),
        lines(
            say("plan-offer-replaces") if is_replacing else None,
            None if view.prompt else italic(say("plan-offer-terms")),
        ),
    )
    label = say("plan-carry-out" if view.prompt else "plan-keep")
    never_mind = button(say("button-never-mind"), Call("no", args=context.player.id))
    await answer_reading(
        context, room, text, [button(label, Call(KEEP, room.id, stand_in), "success"), never_mind]
    )


async def keep(context: RequestContext) -> None:
    room, player = await which_room(context, none="panel-no-battle"), context.player.number
    try:
        offered = from_json(context.call.args if context.resumed else "", _Offered)
    except ValueError:
        raise Refusal("chat-old-button") from None
    await context.sheet(room)
    try:
        await context.services.play.keep(room.id, player, context.command_id, offered.order, offered.seq)
    except Stale:
        latest = await context.services.rooms.get(room.id)
        await offer(context, latest, offered.order, question="plan-offer-changed")
        return
    await answer_reading(context, room, context.say("plan-kept"))
    await context.dependencies.sent_messages.repost(room.id, player, PANEL)
