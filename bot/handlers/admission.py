"""A host's or an organiser's say in who is let in: removing a player, and revoking the invitation."""

from bot.buttons import MOST_BUTTONS, Call, button, in_rows
from bot.handlers import tournaments
from bot.handlers.confirmation import ask_about
from bot.handlers.context import Talk
from bot.handlers.room_choice import which_room
from bot.handlers.tournament_choice import cup_option, cup_sheet, which_cup
from bot.post import Post, bold, lines
from engine.lobby.admission import REMOVE, REVOKE
from engine.protocol.prompt import Action, Choice, Option
from engine.protocol.refusal import Refusal
from engine.services.tournaments.repository import is_cup_id


async def remove_player(talk: Talk) -> None:
    title, option = await _offered(talk, REMOVE.action)
    choices = [choice for choice in option.params[0].choices or [] if isinstance(choice, Choice)]
    if talk.call.args:
        chosen = next((choice for choice in choices if choice.value == talk.call.args), None)
        if chosen is None:
            raise Refusal("refusal-stale")
        done = talk.say("chat-removed", name=chosen.label)
        await _act(talk, Action(action=REMOVE.action, args={"player": chosen.value}))
        await talk.replace(Post.of(done))
        return
    buttons = (button(talk.speaker(it.label), talk.call._replace(args=it.value), "danger") for it in choices)
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    question = lines(title, talk.say("chat-remove-whom"))
    await talk.ask(Post.of(question, *in_rows(list(buttons)[1 - MOST_BUTTONS :], 2), [never_mind]))


async def revoke_invitation(talk: Talk) -> None:
    title, option = await _offered(talk, REVOKE.action)
    if talk.confirmed:
        await _act(talk, Action(action=REVOKE.action))
        await talk.replace(Post.of(talk.say("chat-invitation-revoked")))
    else:
        question = talk.say("option-revoke-invitation-confirm")
        await ask_about(talk, REVOKE.action, talk.call.room, title, question, talk.speaker(option.label))


async def _offered(talk: Talk, action: str) -> tuple[str, Option]:
    """The title of the lobby or the tournament, and the action's option if this player may take it."""
    if is_cup_id(talk.call.room):
        cup = await which_cup(talk)
        title, option = (await cup_sheet(talk, cup)).view.title, cup_option(talk, cup, action)
    else:
        room = await which_room(talk, none="chat-no-lobby")
        talk.call = talk.call._replace(room=room.id)
        options = room.usher().options(talk.player.number)
        title, option = room.view_for(None).title, next(it for it in options if it.action == action)
    if option.reason:
        raise Refusal(option.reason.key, **option.reason.args)
    return bold(talk.speaker(title)), option


async def _act(talk: Talk, action: Action) -> None:
    if is_cup_id(talk.call.room):
        await tournaments.act(talk, await which_cup(talk), action)
    else:
        await talk.act(await which_room(talk, none="chat-no-lobby"), action)
