"""Becoming a battle's GM, and handing it over."""

from typing import Any

from bot.handlers.context import RequestContext
from bot.handlers.gm.replies import ask_first, point_to_private, with_usage
from bot.handlers.room_choice import which_room
from bot.post import Post
from engine.lobby.roles import PASS, TAKE
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.rooms.gm_commands import check_may_pass
from engine.services.rooms.questions import handing_over
from engine.services.rooms.room import Room


async def take(context: RequestContext) -> None:
    player = context.player.number

    def is_their_lobby(room: Room) -> bool:
        return not room.has_begun and room.lobby.roster.host == player and room.lobby.gm != player

    room = await which_room(
        context, is_their_lobby, lambda room: room.lobby.gm != player, none="chat-no-battle"
    )
    room = await context.act(room, Action(action=TAKE.action))
    await point_to_private(
        context, room, "gm-chat-taken" if room.lobby.roster.gm_mode == "overseer" else "gm-chat-taken-seated"
    )


async def offer_to_pass(context: RequestContext, room: Room, rest: str) -> None:
    player = context.player.number
    check_may_pass(room, player)
    number = context.typed.picked.get(rest) if rest else context.typed.replied
    if number is None and rest:
        number = await context.services.gm_commands.heir(
            room, player, Action(action=PASS.action, args={"to": rest})
        )
    if number is None:
        await context.reply(with_usage(context, context.say("gm-chair-pass-hint"), PASS))
        return
    heir = await context.services.players.get(number)
    question = context.speaker(handing_over(room, heir.number, heir.name).text)
    action = Action(action=PASS.action, args={"heir": heir.number})
    await ask_first(context, room.id, question, context.speaker(PASS.label), action)


async def hand_over(context: RequestContext, room: Room, args: dict[str, Any]) -> None:
    if "heir" not in args:
        raise Refusal("chat-old-button")
    heir = await context.services.players.get(args["heir"])
    await context.services.gm_commands.hand_over(
        room.id, context.player.number, context.command_id, heir.number
    )
    context.has_acted = True
    await context.replace(Post.of(context.say("gm-chat-passed", name=heir.name)))
