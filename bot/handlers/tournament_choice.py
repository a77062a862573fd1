"""Works out which tournament a command is about, if it is about one at all."""

from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from bot.buttons import Call, button
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import MOST_LISTED, Asked, Fits, label, offers, rooms_here
from bot.post import Post
from bot.tournaments.sheet import TournamentSheet
from engine.protocol.prompt import Option
from engine.protocol.refusal import Missing, Refusal
from engine.services.rooms.room import CATALOGUES, Room
from engine.services.tournaments.repository import TournamentDocument, is_tournament_id
from engine.tournaments import entry, naming

Handler = Callable[[RequestContext], Awaitable[None]]
TournamentHandler = Callable[[RequestContext, TournamentDocument], Awaitable[None]]


def either(for_room: Handler, for_tournament: TournamentHandler, action: str | None = None) -> Handler:
    """One command for lobbies and tournaments. `action` tells which of them it could mean."""

    async def run(context: RequestContext) -> None:
        def tournament_fits(tournament_doc: TournamentDocument) -> bool:
            return action is None or tournament_option(context, tournament_doc, action).enabled

        tournament_doc = await tournament_meant(
            context, tournament_fits, offers(context, action) if action else lambda room: True
        )
        await (for_tournament(context, tournament_doc) if tournament_doc else for_room(context))

    return run


async def tournament_meant(
    context: RequestContext,
    tournament_fits: Callable[[TournamentDocument], bool],
    room_fits: Fits,
) -> TournamentDocument | None:
    """The tournament that a command is about, or None if it is about a battle. Asks if it cannot tell."""
    if context.call.room:
        return await _named(context) if is_tournament_id(context.call.room) else None
    tournaments = await tournaments_here(context)
    if replied := await _replied_to(context, tournaments):
        return replied
    tournaments, rooms = (
        [tournament_doc for tournament_doc in tournaments if tournament_doc.tournament.active],
        await rooms_here(context),
    )
    if not tournaments:
        return None
    for room in rooms:
        if await context.replies_to_card(room.id):
            return None
    fitting, fitting_rooms = list(filter(tournament_fits, tournaments)), list(filter(room_fits, rooms))
    if not fitting:
        return None if rooms else tournaments[0]
    if len(fitting) == 1 and not fitting_rooms:
        return fitting[0]
    await _ask(context, fitting, fitting_rooms)
    raise Asked


async def which_tournament(
    context: RequestContext,
    fits: Callable[[TournamentDocument], bool] = lambda tournament_doc: (
        tournament_doc.tournament.status != "cancelled"
    ),
) -> TournamentDocument:
    """Where none that fits is under way, the latest."""
    if context.call.room:
        return await _named(context)
    tournaments = await tournaments_here(context)
    if not tournaments:
        raise Refusal("cup-chat-none")
    fitting = list(filter(fits, tournaments)) or tournaments
    fitting = [tournament_doc for tournament_doc in fitting if tournament_doc.tournament.active] or fitting[
        :1
    ]
    if tournament_doc := await _replied_to(context, tournaments) or (
        fitting[0] if len(fitting) == 1 else None
    ):
        return tournament_doc
    await _ask(context, fitting, [])
    raise Asked


async def tournaments_here(context: RequestContext) -> list[TournamentDocument]:
    tournaments = context.services.tournaments
    return await (
        tournaments.in_group(context.group.id)
        if context.group
        else tournaments.of_player(context.player.number)
    )


async def tournament_label(context: RequestContext, tournament_doc: TournamentDocument) -> str:
    """A button's text, which differs from that of any other tournament under way here."""
    others = [
        other
        for other in await tournaments_here(context)
        if other.tournament.active and other.id != tournament_doc.id
    ]
    return (await _labels(context, [tournament_doc, *others]))[0]


async def tournament_sheet(context: RequestContext, tournament_doc: TournamentDocument) -> TournamentSheet:
    tournament_doc = await context.services.ban_checks.tournament_for(tournament_doc, context.reader)
    sheet = TournamentSheet.of(
        await context.services.tournaments.show(tournament_doc, context.reader),
        context.player.language,
        context.dependencies.links,
    )
    context.speaker = sheet.speaker
    return sheet


def tournament_option(
    context: RequestContext, tournament_doc: TournamentDocument, action: str, otherwise: str = ""
) -> Option:
    options = {
        option.action: option
        for option in entry.options(tournament_doc.tournament, CATALOGUES, context.player.number)
    }
    return options.get(action) or options[otherwise]


async def _named(context: RequestContext) -> TournamentDocument:
    tournament_doc = await context.services.tournaments.get(context.call.room)
    if context.group and tournament_doc.venue.group != context.group.id:
        raise Missing("cup-refusal-missing")
    return tournament_doc


async def _replied_to(
    context: RequestContext, tournaments: list[TournamentDocument]
) -> TournamentDocument | None:
    for tournament_doc in tournaments if context.group else []:
        if await context.replies_to_card(tournament_doc.id):
            return tournament_doc
    return None


async def _ask(context: RequestContext, tournaments: list[TournamentDocument], rooms: list[Room]) -> None:
    command = context.call.command
    args = await context.keep_arguments()
    labels = await _labels(context, tournaments)
    rows = [
        [button(text, Call(command, tournament_doc.id, args))]
        for tournament_doc, text in zip(tournaments, labels, strict=True)
    ]
    rows += [[button(await label(context, room), Call(command, room.id, args))] for room in rooms]
    await context.ask(Post.of(context.say("cup-chat-which"), *rows[:MOST_LISTED]))


async def _labels(context: RequestContext, tournaments: list[TournamentDocument]) -> list[str]:
    """What tells them apart comes first, because a phone cuts a long label short."""
    labels = [
        context.speaker(naming.title(tournament_doc.tournament, CATALOGUES)) for tournament_doc in tournaments
    ]
    if len({tournament_doc.venue.group for tournament_doc in tournaments}) > 1:
        groups = [
            await context.services.groups.get(tournament_doc.venue.group) for tournament_doc in tournaments
        ]
        labels = [f"{group.title[:20]} · {text}" for group, text in zip(groups, labels, strict=True)]
    uses = Counter(labels)
    for place, tournament_doc in enumerate(tournaments):
        if uses[labels[place]] > 1:
            opened = datetime.fromtimestamp(tournament_doc.opened_at, UTC)
            labels[place] = f"{opened:%d.%m %H:%M:%S} UTC · {labels[place]}"
    return [f"🏟 {text}" for text in labels]
