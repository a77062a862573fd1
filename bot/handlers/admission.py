"""A host's or an organiser's say in who is let in: removing a player, and revoking the invitation."""

from bot.buttons import MOST_BUTTONS, button, in_rows
from bot.handlers import tournaments
from bot.handlers.confirmation import ask_about
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import which_room
from bot.handlers.tournament_choice import tournament_option, tournament_sheet, which_tournament
from bot.post import Post, bold, lines
from engine.lobby.admission import REMOVE, REVOKE
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.services.tournaments.repository import is_tournament_id


async def remove_player(context: RequestContext) -> None:
    title, option = await _offered(context, REMOVE.action)
    choices = option.params[0].labelled()
    if context.call.args:
        chosen = next((choice for choice in choices if choice.value == context.call.args), None)
        if chosen is None:
            raise Refusal("refusal-stale")
        done = context.say("chat-removed", name=chosen.label)
        await _act(context, Action(action=REMOVE.action, args={"player": chosen.value}))
        await context.replace(Post.of(done))
        return
    buttons = (
        button(context.speaker(choice.label), context.call._replace(args=choice.value), "danger")
        for choice in choices
    )
    question = lines(title, context.say("chat-remove-whom"))
    await context.ask(
        Post.of(question, *in_rows(list(buttons)[1 - MOST_BUTTONS :], 2), [context.never_mind()])
    )


async def revoke_invitation(context: RequestContext) -> None:
    title, option = await _offered(context, REVOKE.action)
    if context.confirmed:
        await _act(context, Action(action=REVOKE.action))
        await context.replace(Post.of(context.say("chat-invitation-revoked")))
    else:
        question = context.say("option-revoke-invitation-confirm")
        await ask_about(
            context, REVOKE.action, context.call.room, title, question, context.speaker(option.label)
        )


async def _offered(context: RequestContext, action: str) -> tuple[str, Option]:
    """The title of the lobby or the tournament, and the action's option if this player may take it."""
    if is_tournament_id(context.call.room):
        tournament_doc = await which_tournament(context)
        title, option = (
            (await tournament_sheet(context, tournament_doc)).view.title,
            tournament_option(context, tournament_doc, action),
        )
    else:
        room = await which_room(context, none="chat-no-lobby")
        context.call = context.call._replace(room=room.id)
        options = room.lobby_actions().options(context.player.number)
        title, option = (
            room.view_for(None).title,
            next(option for option in options if option.action == action),
        )
    if option.reason:
        raise Refusal(option.reason.key, **option.reason.args)
    return bold(context.speaker(title)), option


async def _act(context: RequestContext, action: Action) -> None:
    if is_tournament_id(context.call.room):
        await tournaments.act(context, await which_tournament(context), action)
    else:
        await context.act(await which_room(context, none="chat-no-lobby"), action)
