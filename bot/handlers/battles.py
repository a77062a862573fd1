"""The commands about battles that are under way."""

from bot.buttons import Call, app_button, button
from bot.cards.battle import battle_card
from bot.cards.lobby import private_lobby_card
from bot.cards.result import result_card
from bot.delivery.card_jobs import CARD, LOBBY, PANEL
from bot.handlers.confirmation import agreed
from bot.handlers.context import Talk
from bot.handlers.room_choice import MOST_LISTED, label, offers, which_room
from bot.handlers.tournament_choice import cup_label
from bot.post import Post
from engine.protocol.refusal import Refusal
from engine.protocol.view import View
from engine.services.rooms.room import Room


async def status(talk: Talk) -> None:
    await show(talk, await which_room(talk, lambda room: True, none="chat-no-battle"))


async def map_(talk: Talk) -> None:
    await show(talk, await which_room(talk, lambda room: room.battle is not None, none="chat-no-battle"))


async def show(talk: Talk, room: Room) -> None:
    """Brings the room's card to the foot of this chat."""
    sheet, postings = await talk.sheet(room), talk.office.postings
    view = sheet.view
    if view.result:
        await talk.reply(result_card(sheet, view.result, private=talk.group is None))
    elif not room.active:
        raise Refusal("refusal-lobby-gone")
    elif talk.group:
        is_coming = await talk.repost(room.id, CARD)
        if is_coming and room.venue and room.venue.topic != talk.address.topic:
            await talk.notify(talk.say("chat-card-elsewhere"))
    elif view.role != "spectator" or talk.player.number == room.lobby.gm:
        await postings.repost(room.id, talk.reader, LOBBY if view.lobby else PANEL)
    elif view.lobby:
        await talk.reply(private_lobby_card(sheet, view.lobby, "", talk.player.number == room.lobby.host))
    else:
        await talk.reply(battle_card(sheet, private=True))


async def battles(talk: Talk) -> None:
    rooms = await talk.services.rooms.all_of(talk.player.number)
    rows = []
    for room in sorted(rooms, key=lambda room: not room.active)[:MOST_LISTED]:
        view = room.view_for(talk.player.number)
        text = f"{_mark(view)} {await label(talk, room)}"
        rows.append([button(text, Call("status", room.id), "success" if view.prompt else None)])
    for cup in await talk.services.cups.of_player(talk.player.number):
        if cup.tournament.active:
            rows.append([button(await cup_label(talk, cup), Call("status", cup.id))])
    new = button(talk.say("button-new-battle"), Call("battle"))
    in_app = app_button(talk.say("button-open"), talk.office.links.mini_app()) if rooms else None
    await talk.reply(
        Post.of(talk.say("chat-your-battles" if rows else "chat-no-battles-yet"), *rows, [new, in_app])
    )


async def resign(talk: Talk) -> None:
    may_resign = offers(talk, "resign")
    room = await which_room(talk, may_resign, none="chat-nothing-to-resign")
    if not may_resign(room):
        raise Refusal("chat-nothing-to-resign")
    if await agreed(talk, room, "resign"):
        await talk.replace(Post.of(talk.say("chat-resigned")))


def _mark(view: View) -> str:
    if view.result:
        return "🏆" if view.result.verdict == "won" else "🏁"
    return "🎯" if view.prompt else "⏳"
