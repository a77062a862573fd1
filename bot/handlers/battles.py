"""The commands about battles that are under way."""

import asyncio
from dataclasses import replace

from bot.buttons import Call, app_button, button
from bot.cards.broadcast import public_card
from bot.cards.lobby import private_lobby_card
from bot.cards.news import log_page
from bot.cards.result import result_card
from bot.delivery.card_jobs import CARD, LOBBY, PANEL
from bot.handlers.confirmation import agreed, answered_tie
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import MOST_LISTED, label, offers, which_room
from bot.handlers.tournament_choice import tournament_label
from bot.post import Post
from engine.lobby.lessons import LEAVE
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.view import View
from engine.services.rooms.room import Room


async def status(context: RequestContext) -> None:
    await show(context, await which_room(context, lambda room: True, none="chat-no-battle"))


async def map_(context: RequestContext) -> None:
    await show(context, await which_room(context, lambda room: room.has_begun, none="chat-no-battle"))


async def log(context: RequestContext) -> None:
    """The last lines that the player has been told, or those before the line that a button names."""
    room = await which_room(context, lambda room: room.has_begun, none="chat-no-battle")
    before = int(context.call.args) if context.call.args.isdecimal() else None
    page = await context.services.log_pages.lines(room, context.player.number, before)
    await context.reply(log_page(await context.sheet(room), page))


async def show(context: RequestContext, room: Room) -> None:
    """Brings the room's card to the foot of this chat."""
    sheet, sent_messages = await context.sheet(room), context.dependencies.sent_messages
    view = sheet.view
    if view.result:
        await context.reply(result_card(sheet, view.result, private=context.group is None))
    elif not room.active:
        raise Refusal("refusal-lobby-gone")
    elif context.group:
        is_coming = await context.repost(room.id, CARD)
        if is_coming and room.venue and room.venue.topic != context.address.topic:
            await context.notify(context.say("chat-card-elsewhere"))
    elif view.role != "spectator" or context.player.number == room.lobby.gm:
        await sent_messages.repost(room.id, context.reader, LOBBY if view.lobby else PANEL)
    elif view.lobby:
        await context.reply(
            private_lobby_card(sheet, view.lobby, "", context.player.number == room.lobby.roster.host)
        )
    else:
        sheet = replace(sheet, watching=await context.services.store.headcounts.count(room.id))
        await context.reply(await asyncio.to_thread(public_card, sheet, private=True))


async def battles(context: RequestContext) -> None:
    rooms = await context.services.rooms.all_of(context.player.number)
    rows = []
    for room in sorted(rooms, key=lambda room: not room.active)[:MOST_LISTED]:
        view = room.view_for(context.player.number)
        text = f"{_mark(view)} {await label(context, room)}"
        rows.append([button(text, Call("status", room.id), "success" if view.prompt else None)])
    for tournament_doc in await context.services.tournaments.of_player(context.player.number):
        if tournament_doc.tournament.active:
            rows.append(
                [button(await tournament_label(context, tournament_doc), Call("status", tournament_doc.id))]
            )
    new = button(context.say("button-new-battle"), Call("battle"))
    in_app = app_button(context.say("button-open"), context.dependencies.links.mini_app()) if rooms else None
    await context.reply(
        Post.of(context.say("chat-your-battles" if rows else "chat-no-battles-yet"), *rows, [new, in_app])
    )


async def resign(context: RequestContext) -> None:
    may_resign = offers(context, "resign")
    room = await which_room(
        context, lambda room: may_resign(room) or _is_in_lesson(room), none="chat-nothing-to-resign"
    )
    if _is_in_lesson(room):
        await context.act(room, Action(action=LEAVE.action))
        return
    if not (may_resign(room) or answered_tie(context)):
        raise Refusal("chat-nothing-to-resign")
    if await agreed(context, room, "resign"):
        await context.replace(Post.of(context.say("chat-resigned")))


def _is_in_lesson(room: Room) -> bool:
    return room.active and room.lobby.tuition is not None


def _mark(view: View) -> str:
    if view.result:
        return "🏆" if view.result.verdict == "won" else "🏁"
    return "🎯" if view.prompt else "⏳"
