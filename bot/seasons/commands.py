"""The commands of seasons: /seasons, /calendar and /time."""

import re

from bot.buttons import Call, button
from bot.handlers import tournaments
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import MOST_LISTED
from bot.handlers.tournament_choice import tournament_sheet, tournaments_here, which_tournament
from bot.post import Post
from bot.seasons import cards
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.tournaments.past_seasons import PastSeasons
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments.seasons import agreement
from locales.addressing import listed_words


async def seasons(context: RequestContext) -> None:
    past_seasons, args = PastSeasons(context.services.tournaments, context.services.access), context.call.args
    start = int(args) if re.fullmatch(r"[0-9]{1,4}", args) else 0
    if context.group:
        group, beside, page = context.group, "", await past_seasons.page(context.group.id, start)
    elif document := await _one_of_the_group(context):
        group, beside = await context.services.groups.get(document.venue.group), document.id
        page = await past_seasons.page_beside(document, context.player.number, start)
    else:
        return
    if not page.seasons:
        raise Refusal("season-chat-none")
    post = cards.seasons_card(page, context.speaker, group.title, beside, start)
    await (context.replace(post) if args else context.reply(post))


async def calendar(context: RequestContext) -> None:
    sheet = await tournament_sheet(context, await _which_season(context))
    if not sheet.view.matches:
        raise Refusal("cup-refusal-not-begun")
    await context.reply(cards.calendar_card(sheet, private=context.group is None))


async def time(context: RequestContext) -> None:
    """Shows the time of one's match. With a time it proposes that, and with yes or no it answers."""
    player = context.player.number
    document = await _which_season(context, of_entrant=player)
    number, action = _read(context.call.args)
    before = agreement.booked_for(document.tournament, player)
    if action:
        document = await tournaments.act(context, document, action)
    sheet = await tournament_sheet(context, document)
    after = agreement.booked_for(document.tournament, player)
    changed = [match for match in after if after[match] != before.get(match)]
    appointments = sheet.view.season.appointments if sheet.view.season else []
    wanted = number or next(iter(changed), None)
    appointment = next((it for it in appointments if wanted in (None, it.match)), None)
    if appointment is None:
        reason = agreement.why_not(document.tournament, player)
        raise Refusal(reason.key) if reason else Refusal("season-refusal-not-ahead", match=number or 0)
    post = cards.appointment_card(sheet, appointment)
    await (context.replace(post) if context.call.args else context.reply(post))


def _read(typed: str) -> tuple[int | None, Action | None]:
    """The match that "#12 yes 20:00" names, and the action that it stands for. Each part may be missing."""
    named = re.match(r"[#№] ?([0-9]{1,4})\b", typed)
    number = int(named[1]) if named else None
    words = typed[named.end() if named else 0 :].split()
    if not words:
        return number, None
    name = agreement.PROPOSE
    if words[0].lower() in listed_words("season-chat-words-yes"):
        name, words = agreement.ACCEPT, words[1:]
    elif words[0].lower() in listed_words("season-chat-words-no"):
        name, words = agreement.DECLINE, words[1:]
    args = {"match": number, "time": " ".join(words) or None}
    return number, Action(action=name, args={key: value for key, value in args.items() if value is not None})


async def _which_season(context: RequestContext, of_entrant: int | None = None) -> TournamentDocument:
    def fits(document: TournamentDocument) -> bool:
        tournament = document.tournament
        return tournament.plan.is_season and (of_entrant is None or of_entrant in tournament.contestants)

    if context.call.room or any(map(fits, await tournaments_here(context))):
        document = await which_tournament(context, fits)
        if document.tournament.plan.is_season:
            return document
    raise Refusal("season-chat-none" if context.group else "season-chat-none-of-yours")


async def _one_of_the_group(context: RequestContext) -> TournamentDocument | None:
    """In private, any tournament of the group that is meant. None if that has to be asked."""
    if context.call.room:
        return await which_tournament(context)
    own = await context.services.tournaments.seasons_of(context.player.number)
    by_group = {document.venue.group: document for document in reversed(own)}
    if not by_group:
        raise Refusal("season-chat-none-of-yours")
    if len(by_group) == 1:
        return own[0]
    rows = [
        [button((await context.services.groups.get(group)).title, Call("seasons", document.id, "0"))]
        for group, document in by_group.items()
    ]
    await context.ask(Post.of(context.say("season-chat-which-group"), *rows[:MOST_LISTED]))
    return None
