"""/commentators, and the buttons of its answer and of a player's question."""

from markupsafe import Markup

from bot.buttons import Call, Row, button, in_rows
from bot.cards.parts import title
from bot.commentary import cards
from bot.delivery.card_jobs import PANEL
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import which_room
from bot.handlers.tournament_choice import tournament_meant, tournament_sheet, which_tournament
from bot.post import Post, lines
from bot.shortening import shortened
from bot.tournaments.sheet import TournamentSheet
from engine.lobby.commentators import ADD, REMOVE
from engine.protocol.commentary import Commentary
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument, is_tournament_id
from engine.tournaments import commentary as of_tournament

MOST_MATCHES = 40
MOST_LABEL = 40

_PICKED = "#"
"""Begins the id of someone who was replied to or picked from a list. Typed text never does."""


async def commentators(context: RequestContext) -> None:
    """Names one, or with nobody to name shows who they are."""
    if not context.resumed:
        context.call = context.call._replace(args=await _pointed_at(context))
    await _choose_subject(context)
    if not (args := context.call.args):
        await context.reply(await _overview(context))
        return
    someone = int(args.removeprefix(_PICKED)) if args.startswith(_PICKED) else None
    named = await _act(context, Action(action=ADD.action, args={"to": args}), someone)
    await _shown(context)
    await context.reply(Post.of(context.say("commentary-chat-named", name=PersonName(player=named[-1]))))


async def tap(context: RequestContext) -> None:
    verb, _, value = context.call.args.partition(" ")
    if verb == cards.FOLLOW and context.group is None:
        room = await context.services.commentating.follow(context.call.room, context.player.number)
        await context.dependencies.sent_messages.repost(room.id, context.player.number, PANEL)
        await context.notify(
            context.say("commentary-chat-following" if room.active else "refusal-battle-over")
        )
        return
    await _choose_subject(context)
    removal = Action(action=REMOVE.action, args={"commentator": value})
    if verb in cards.ANSWERS:
        await _act(context, Action(action=cards.ANSWERS[verb], args={"named": value}))
        await context.notify(context.say(f"commentary-chat-{'accepted' if verb == 'yes' else 'declined'}"))
        if context.group is None and is_tournament_id(context.call.room):
            await context.replace(await _overview(context))
    elif verb == cards.ASK_TO_REMOVE:
        await _ask_to_remove(context, removal)
    elif verb == cards.REMOVE_NOW:
        await _act(context, removal)
        await context.replace(Post.of(context.say("commentary-chat-removed")))
    else:
        raise Refusal("chat-old-button")


async def _pointed_at(context: RequestContext) -> str:
    words = context.call.args
    user = next(iter(context.mentions.values()), None if words else context.replied_to)
    if user and not user.is_bot:
        return f"{_PICKED}{(await context.meet(user)).number}"
    return f"@{words.removeprefix('@')}" if words else ""


async def _choose_subject(context: RequestContext) -> None:
    """Puts the id of the lobby, the battle or the tournament into the call."""
    player, is_naming = context.player.number, bool(context.call.args)

    def fits(commentary: Commentary | None) -> bool:
        return commentary is not None and (
            not is_naming or any(option.action == ADD.action for option in commentary.options)
        )

    def room_fits(room: Room) -> bool:
        return not room.lobby.match and fits(room.view_for(player).commentary or None)

    def tournament_fits(document: TournamentDocument) -> bool:
        return fits(of_tournament.shown(document.tournament, player))

    subject = await tournament_meant(context, tournament_fits, room_fits)
    chosen = subject or await which_room(context, room_fits, none="chat-no-lobby")
    context.call = context.call._replace(room=chosen.id)


async def _act(context: RequestContext, action: Action, someone: int | None = None) -> list[int]:
    """Gives the commentators that there are afterwards."""
    service, subject = context.services.commentating, context.call.room
    request = subject, context.player.number, context.command_id, action, someone
    if is_tournament_id(subject):
        after = (await service.in_tournament(*request)).tournament.commentators
    else:
        after = (await service.in_room(*request)).lobby.roster.commentators
    context.has_acted = True
    return after.present or after.barred


async def _shown(context: RequestContext) -> tuple[Markup, Commentary | None, list[Row]]:
    """The subject's title, its commentators as the asker sees them, and the matches that they may follow."""
    player = context.player.number
    if is_tournament_id(context.call.room):
        document = await which_tournament(context)
        sheet = await tournament_sheet(context, document)
        may_follow = context.group is None and player in document.tournament.commentators.present
        matches = _live_matches(sheet, document) if may_follow else []
        return sheet.title, of_tournament.shown(document.tournament, player), matches
    room = await which_room(context, none="chat-no-lobby")
    return title(await context.sheet(room)), room.view_for(player).commentary or None, []


async def _overview(context: RequestContext) -> Post:
    heading, commentary, matches = await _shown(context)
    if commentary is None:
        return Post.of(lines(heading, context.say("commentary-chat-nobody-yet")))
    return cards.overview(heading, context.speaker, context.call.room, commentary, *matches)


async def _ask_to_remove(context: RequestContext, removal: Action) -> None:
    heading, commentary, _ = await _shown(context)
    offered = [
        option for option in (commentary.options if commentary else []) if option.action == REMOVE.action
    ]
    value = checked(removal, offered).args["commentator"]
    name = next(choice.label for choice in offered[0].params[0].labelled() if choice.value == value)
    sure = button(
        f"✖ {context.speaker(name)}", context.call._replace(args=f"{cards.REMOVE_NOW} {value}"), "danger"
    )
    await context.ask(
        Post.of(lines(heading, context.say("commentary-remove-confirm")), [sure, context.never_mind()])
    )


def _live_matches(sheet: TournamentSheet, document: TournamentDocument) -> list[Row]:
    live = [game for game in document.tournament.games if game.live and game.made]
    buttons = (
        button(
            shortened(f"⚔️ {game.match}. {' – '.join(map(sheet.name, game.seeds))}", MOST_LABEL),
            Call(cards.TAP, game.id, cards.FOLLOW),
        )
        for game in live[:MOST_MATCHES]
    )
    return in_rows(buttons, 1)
