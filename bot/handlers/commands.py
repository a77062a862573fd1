"""Every command: what carries it out, where it works, and in which menus it is listed."""

from collections.abc import Awaitable, Callable
from enum import Flag, auto
from typing import NamedTuple

from bot.buttons import Call, button, in_rows
from bot.campaigns import characters, chronicle
from bot.campaigns import commands as campaigns
from bot.campaigns import gm as campaign_gm
from bot.commentary import commands as commentary
from bot.handlers import (
    admission,
    battles,
    broadcast,
    confirmation,
    content,
    editor,
    encounters,
    exports,
    group_settings,
    keys,
    lessons,
    lineups,
    lobby,
    night,
    officials,
    orders,
    personal,
    plans,
    profile,
    ratings,
    roll,
    teams,
    tournaments,
)
from bot.handlers.context import RequestContext
from bot.handlers.gm import dispatch
from bot.handlers.tournament_choice import either
from bot.matchmaking import alerts, refusals, search
from bot.post import Post, lines, paragraphs
from bot.seasons import commands as seasons
from bot.tournaments import live

ORDER = "order"
"""What plain text in a private chat is taken for."""
CONTENT = "content"
"""What a file or a pasted grid is taken for."""


class Place(Flag):
    NOWHERE = 0
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


class Command(NamedTuple):
    run: Callable[[RequestContext], Awaitable[None]]
    listed: Place = Place.NOWHERE
    works: Place = Place.ANYWHERE
    typed: bool = True
    """False for one that exists only as a button."""


async def _help(context: RequestContext) -> None:
    names = [name for name in listed_in(Place.GROUP if context.group else Place.PRIVATE) if name != "help"]
    links = context.dependencies.links
    text = paragraphs(
        context.say("chat-help-group" if context.group else "chat-help-private"),
        context.say("challenge-help", bot=links.username) if links.has_inline_mode else None,
        lines(*(f"/{name} — {context.say(f'command-{name}')}" for name in names)),
    )
    await context.reply(Post.of(text, *in_rows((button(f"/{name}", Call(name)) for name in names), 3)))


COMMANDS = {
    "battle": Command(lobby.battle, Place.ANYWHERE),
    "play": Command(search.play, Place.ANYWHERE),
    "lesson": Command(lessons.lesson, Place.PRIVATE, Place.PRIVATE),
    "practice": Command(lobby.practice, Place.PRIVATE, Place.PRIVATE),
    "join": Command(campaigns.or_join(either(lobby.join, tournaments.join, "join")), Place.GROUP),
    "leave": Command(
        search.or_stop(campaigns.or_leave(either(lobby.leave, tournaments.leave, "leave"))), Place.GROUP
    ),
    "begin": Command(campaigns.or_begin(either(lobby.begin, tournaments.begin, "begin")), Place.GROUP),
    "cancel": Command(search.or_stop(either(lobby.cancel, tournaments.cancel, "cancel")), Place.GROUP),
    "status": Command(campaigns.or_status(either(battles.status, tournaments.status)), Place.GROUP),
    "tournament": Command(tournaments.tournament, Place.GROUP, Place.GROUP),
    "bracket": Command(tournaments.bracket, Place.GROUP),
    "season": Command(tournaments.season, Place.GROUP, Place.GROUP),
    "seasons": Command(seasons.seasons, Place.GROUP),
    "calendar": Command(seasons.calendar, Place.GROUP),
    "time": Command(seasons.time, Place.PRIVATE, Place.PRIVATE),
    "teams": Command(teams.teams, Place.ANYWHERE),
    "lineup": Command(lineups.lineup, Place.PRIVATE, Place.PRIVATE),
    "live": Command(live.live, Place.GROUP),
    "campaign": Command(campaigns.campaign, Place.GROUP, Place.GROUP),
    "scene": Command(campaigns.scene, Place.GROUP),
    "chronicle": Command(chronicle.chronicle, Place.GROUP),
    "character": Command(characters.character, Place.PRIVATE, Place.PRIVATE),
    "notes": Command(characters.notes, works=Place.PRIVATE),
    "give": Command(characters.give),
    "top": Command(ratings.top, Place.ANYWHERE),
    "notify": Command(alerts.notify, Place.GROUP),
    "settings": Command(group_settings.settings, Place.GROUP, Place.GROUP),
    CONTENT: Command(content.content, Place.GROUP),
    "editor": Command(editor.editor, Place.ANYWHERE),
    "managers": Command(editor.managers, works=Place.GROUP),
    "map": Command(battles.map_, Place.PRIVATE, Place.PRIVATE),
    "log": Command(battles.log, Place.PRIVATE, Place.PRIVATE),
    "broadcast": Command(broadcast.broadcast, Place.PRIVATE),
    "team": Command(orders.team, Place.PRIVATE, Place.PRIVATE),
    "battles": Command(battles.battles, Place.PRIVATE, Place.PRIVATE),
    "kit": Command(characters.or_kit(lobby.kit), Place.PRIVATE, Place.PRIVATE),
    "resign": Command(battles.resign, Place.PRIVATE, Place.PRIVATE),
    "me": Command(ratings.me, Place.PRIVATE, Place.PRIVATE),
    "profile": Command(profile.profile, Place.PRIVATE, Place.PRIVATE),
    "refused": Command(refusals.listing, Place.PRIVATE, Place.PRIVATE),
    "gm": Command(campaign_gm.or_gm(officials.gm_or_official), Place.ANYWHERE),
    "commentators": Command(commentary.commentators, Place.ANYWHERE),
    "roll": Command(roll.roll, Place.GROUP),
    "rules": Command(personal.rules, Place.ANYWHERE),
    "night": Command(night.night, Place.PRIVATE, Place.PRIVATE),
    "language": Command(personal.language, Place.PRIVATE, Place.PRIVATE),
    "forget": Command(personal.forget, Place.PRIVATE, Place.PRIVATE),
    "help": Command(_help, Place.ANYWHERE),
    "start": Command(personal.start),
    ORDER: Command(orders.order, works=Place.PRIVATE),
    plans.KEEP: Command(plans.keep, works=Place.PRIVATE, typed=False),
    "reading": Command(orders.reading, works=Place.PRIVATE, typed=False),
    "do": Command(keys.choose, works=Place.PRIVATE, typed=False),
    "key": Command(keys.press, works=Place.PRIVATE, typed=False),
    "gm_sure": Command(officials.confirmed, typed=False),
    "gm_reading": Command(dispatch.reading_chosen, works=Place.PRIVATE, typed=False),
    "bot": Command(lobby.computer, typed=False),
    "build": Command(lobby.build, works=Place.PRIVATE, typed=False),
    "remove_player": Command(admission.remove_player, typed=False),
    "revoke_invitation": Command(admission.revoke_invitation, typed=False),
    "side": Command(lobby.switch_team, typed=False),
    "terms": Command(either(lobby.terms, tournaments.terms), typed=False),
    "page": Command(tournaments.page, works=Place.GROUP, typed=False),
    "standings": Command(tournaments.standings, typed=False),
    "rematch": Command(lobby.rematch, typed=False),
    "content_add": Command(content.add, typed=False),
    "content_drop": Command(content.drop, works=Place.GROUP, typed=False),
    "encounters": Command(encounters.listing),
    "encounter": Command(encounters.show, works=Place.PRIVATE, typed=False),
    "encounter_file": Command(encounters.send_file, works=Place.PRIVATE, typed=False),
    "encounter_try": Command(encounters.try_alone, works=Place.PRIVATE, typed=False),
    "encounter_add": Command(encounters.add, works=Place.PRIVATE, typed=False),
    "encounter_drop": Command(encounters.drop, typed=False),
    "manager_drop": Command(editor.drop_manager, works=Place.GROUP, typed=False),
    "sample": Command(content.sample, typed=False),
    "export": Command(exports.export, typed=False),
    "sheet": Command(characters.turn_sheet, works=Place.PRIVATE, typed=False),
    "finish": Command(campaign_gm.finish, typed=False),
    "search": Command(search.press, works=Place.PRIVATE, typed=False),
    "refuse": Command(refusals.refuse, works=Place.PRIVATE, typed=False),
    "commentary": Command(commentary.tap, typed=False),
    "no": Command(confirmation.never_mind, typed=False),
}


def listed_in(place: Place) -> list[str]:
    return [name for name, command in COMMANDS.items() if place in command.listed]
