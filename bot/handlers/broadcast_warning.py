"""Tells whoever follows an invitation of its broadcast, before they are seated."""

from markupsafe import Markup

from bot.buttons import button
from bot.cards.parts import title
from bot.handlers.context import RequestContext
from bot.handlers.tournament_choice import tournament_sheet
from bot.post import Post, lines
from engine.lobby.broadcast import warning
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument


async def warns_of_room(context: RequestContext, room: Room) -> bool:
    """Says whether it has asked, in which case they must not be seated yet."""
    lobby, player = room.lobby, context.player.number
    has_seats = lobby.status == "open" or room.has_open_seat
    if not (
        has_seats and player not in (*lobby.players, lobby.gm) and _is_news(context, lobby.terms.broadcast)
    ):
        return False
    await _ask(context, title(await context.sheet(room)), lobby.terms.broadcast)
    return True


async def warns_of_tournament(context: RequestContext, document: TournamentDocument) -> bool:
    """A team that has fallen short takes newcomers for as long as the tournament lasts."""
    tournament = document.tournament
    has_places = tournament.takes_entries or (tournament.active and tournament.plan.has_teams)
    is_new = context.player.number not in tournament.contestants
    if not (has_places and is_new and _is_news(context, tournament.plan.broadcast)):
        return False
    await _ask(context, (await tournament_sheet(context, document)).title, tournament.plan.broadcast)
    return True


def _is_news(context: RequestContext, delay: int) -> bool:
    """The warning's button carries the delay that it told of, which may have been changed since."""
    told = context.call.args.partition(" ")[2] if context.tap else ""
    return delay > 0 and told != str(delay)


async def _ask(context: RequestContext, heading: Markup, delay: int) -> None:
    agreeing = context.call._replace(args=f"{context.call.args.partition(' ')[0]} {delay}")
    join = button(context.say("option-join"), agreeing, "success") if agreeing.fits else None
    text = lines(heading, f"📺 {context.speaker(warning(delay))}")
    await context.reply(Post.of(text, [join, context.never_mind()]))
