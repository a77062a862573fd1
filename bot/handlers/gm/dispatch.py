"""The /gm command: finds the GM's battle, and hands the command to whatever deals with its kind."""

from bot.cards import Sheet
from bot.gm import cards
from bot.gm.command_names import split_command
from bot.handlers.context import RequestContext
from bot.handlers.gm.carrying_out import ask_or_do, carry_out, kept_action
from bot.handlers.gm.chair import hand_over, offer_to_pass, take
from bot.handlers.gm.changes import command
from bot.handlers.gm.queries import answer
from bot.handlers.room_choice import rooms_here, which_room
from engine.lobby.roles import PASS
from engine.protocol.events import GM
from engine.services.rooms.gm_commands import check_gm
from engine.services.rooms.room import Room


async def gm(context: RequestContext) -> None:
    page = cards.page_asked(context.call.args)
    word, rest = split_command(context.call.args if page is None else "")
    player = context.player.number
    if word == "take":
        await take(context)
        return
    if (
        not word
        and not context.call.room
        and all(room.lobby.gm != player for room in await rooms_here(context))
    ):
        await context.reply(cards.invitation_card(context.speaker, "" if await rooms_here(context) else None))
        return
    if word == "log" and not context.call.room:
        context.call = context.call._replace(room=await _finished_room(context))
    room = await _their_room(context)
    check_gm(room, player)
    own = Sheet.of(
        await context.services.rooms.show(room, player), context.player.language, context.dependencies.links
    )
    if not word:
        here, is_all_seeing = await context.sheet(room), room.viewer(player) == GM and room.has_begun
        card = cards.commands_card(here, own.view.desk, is_all_seeing, not context.group, page or 0)
        await (context.reply if page is None else context.replace)(card)
    elif word == "pass":
        await offer_to_pass(context, room, rest)
    elif word in cards.QUERIES:
        await answer(context, room, own, word, rest)
    else:
        await command(context, room, own, word, rest)


async def confirmed(context: RequestContext) -> None:
    """The danger button under a command that asks first."""
    room = await which_room(context, none="chat-no-battle")
    check_gm(room, context.player.number)
    action = kept_action(context)
    if action.action == PASS.action:
        await hand_over(context, room, action.args)
    else:
        await carry_out(context, room, action)


async def reading_chosen(context: RequestContext) -> None:
    """A button under a command that could be read in several ways."""
    room = await which_room(context, none="chat-no-battle")
    await ask_or_do(context, room, kept_action(context), None, by_button=False)


async def _their_room(context: RequestContext) -> Room:
    def is_theirs(room: Room) -> bool:
        return room.lobby.gm == context.player.number

    def has_the_replied(room: Room) -> bool:
        return is_theirs(room) and context.typed.replied in room.lobby.players

    elsewhere = context.group and any(
        map(is_theirs, await context.services.rooms.active_of(context.player.number))
    )
    none = "chat-private-only" if elsewhere else "chat-no-battle"
    return await which_room(context, has_the_replied, is_theirs, none=none)


async def _finished_room(context: RequestContext) -> str:
    """The id of the GM's finished battle that they reply to, or of their latest if none is running here."""
    rooms, player = context.services.rooms, context.player.number
    listed = await (rooms.past_in(context.group.id) if context.group else rooms.all_of(player))
    past = [room for room in listed if room.has_begun and not room.active and room.lobby.gm == player]
    for room in past:
        if await context.replies_to_card(room.id):
            return room.id
    is_running = any(room.has_begun and room.lobby.gm == player for room in await rooms_here(context))
    return past[0].id if past and not is_running else ""
