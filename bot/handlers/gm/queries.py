"""What a GM asks to be shown: a player's view, who sees a cell, and the log."""

from bot.cards import Sheet
from bot.delivery.card_jobs import PANEL
from bot.gm import cards
from bot.handlers.context import RequestContext
from bot.handlers.gm.changes import read
from bot.handlers.gm.replies import tell_privately
from bot.post import Post
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import phrase
from engine.services.rooms.room import Room


async def answer(context: RequestContext, room: Room, own: Sheet, query: str, rest: str) -> None:
    gm_commands, player = context.services.gm_commands, context.player.number
    room.check_begun()
    if room.viewer(player) != GM:
        raise Forbidden("gm-refusal-seated")
    if query == "sees" and context.group:
        raise Refusal("gm-chat-secret")
    option = _query(query, own)
    readings = await read(context, room, own, option, rest)
    if len(readings) > 1:
        await _ask_whose_view(context, room, own, readings)
    if len(readings) != 1:
        return
    (action,) = readings
    post: Post | None
    if query == "log":
        post = cards.log_card(own, await gm_commands.chronicle(room, player, action.args.get("before")))
    elif query == "sees":
        post = Post.of(own.speaker(gm_commands.who_sees(room, player, action.args["cell"])))
    elif "player" in action.args:
        seat = int(action.args["player"])
        name = next(own.speaker(place.name) for place in own.view.order if place.seat == seat)
        post = cards.seen_as_card(
            Sheet(gm_commands.view_as(room, player, seat), own.speaker, own.links), name
        )
    else:
        await context.dependencies.sent_messages.repost(room.id, player, PANEL)
        detail = own.view.prompt.detail if own.view.prompt and own.is_ruling else []
        post = cards.ruling_card(own, detail) if detail else None
    await tell_privately(context, room, post)


async def _ask_whose_view(context: RequestContext, room: Room, own: Sheet, readings: list[Action]) -> None:
    stand_ins = await context.keep([f"view {int(action.args['player']) + 1}" for action in readings])
    calls = [own.call("gm", stand_in) for stand_in in stand_ins]
    await tell_privately(
        context, room, cards.readings_card(own, _query("view", own), readings, calls, context.player.id)
    )


def _query(name: str, own: Sheet) -> Option:
    seats = [Choice(value=str(place.seat), label=place.name) for place in own.view.order]
    param = {
        "view": Param(name="player", kind="choice", choices=seats, people=True, optional=True),
        "sees": Param(name="cell", kind="cell"),
        "log": Param(name="before", kind="number", optional=True),
    }[name]
    label, words = phrase(f"gm-chat-command-{name}"), phrase(f"gm-chat-usage-{name}")
    return Option(action=name, label=label, usage=words, params=[param])
