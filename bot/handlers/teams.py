"""/teams: a tournament's teams, and all that a player or a captain does about their own."""

import re

from bot.buttons import MOST_BUTTONS, in_rows
from bot.gm.typed_command import TypedCommand
from bot.handlers.context import RequestContext
from bot.handlers.tournament_choice import tournament_sheet, which_tournament
from bot.handlers.tournament_questions import ask_or_act
from bot.post import Post, bold, lines
from bot.tournaments import team_cards
from bot.tournaments.naming import Entrants
from bot.tournaments.sheet import TournamentSheet
from bot.tournaments.team_cards import BACK, LIST, MINE
from engine.lobby.admission import ARGUMENT
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments.teams.model import SIZES, TeamMatch
from engine.tournaments.teams.options import FOUND, PREFIX, options
from engine.tournaments.teams.view import TeamsView
from locales.addressing import listed_words

_WORDS = ("found", "ask", "invite", "drop", "rename", "pass", "leave", "withdraw")
_ASKED_FIRST = ("team_pass", "team_withdraw")


async def teams(context: RequestContext) -> None:
    tournament_doc = await tournament_of_teams(context)
    word, rest = [*context.call.args.split(maxsplit=1), "", ""][:2]
    sheet = await tournament_sheet(context, tournament_doc)
    if word == LIST or (context.group and not word):
        await context.reply(team_cards.rosters_card(sheet, teams_of(sheet)))
    elif word in ("", MINE, BACK):
        await show_team(context, tournament_doc, in_place=word == BACK)
    elif name := next(
        (name for name in _WORDS if word.lower() in (name, *listed_words(f"team-words-{name}"))), None
    ):
        await _take(context, tournament_doc, sheet, option_for(context, tournament_doc, PREFIX + name), rest)
    else:
        raise Refusal("team-chat-usage")


async def accept_invitation(
    context: RequestContext, tournament_doc: TournamentDocument, join: Action
) -> None:
    tournament, player = tournament_doc.tournament, context.player.number
    team = tournament.inviting_team(join.args.get(ARGUMENT))
    if player not in (team.players if team else tournament.contestants):
        tournament_doc = await context.services.organising.act(
            tournament_doc.id, player, context.command_id, join
        )
        context.has_acted = True
    await show_team(context, tournament_doc)


def take_terms(words: list[str]) -> tuple[int, TeamMatch]:
    """Takes the size of teams, such as 3x3, and the kind of their match out of an opening command's words."""
    size = 1
    for word in list(words):
        if sides := re.fullmatch(r"([0-9]{1,3})(?:[xх×v]|vs|на)([0-9]{1,3})", word.lower()):
            if sides[1] != sides[2] or int(sides[1]) not in (1, *SIZES):
                raise Refusal("team-chat-bad-size")
            size = int(sides[1])
            words.remove(word)
    if _take_word(words, "teams") and size == 1:
        size = SIZES[0]
    return size, "duels" if size > 1 and _take_word(words, "duels") else "battle"


def _take_word(words: list[str], name: str) -> bool:
    found = next((word for word in words if word.lower() in listed_words(f"team-words-{name}")), None)
    if found:
        words.remove(found)
    return found is not None


async def tournament_of_teams(context: RequestContext) -> TournamentDocument:
    def has_teams(tournament_doc: TournamentDocument) -> bool:
        return tournament_doc.tournament.plan.has_teams and tournament_doc.tournament.status != "cancelled"

    return await which_tournament(context, has_teams)


def teams_of(sheet: TournamentSheet) -> TeamsView:
    if sheet.view.teams is None:
        raise Refusal("team-refusal-no-teams")
    return sheet.view.teams


def option_for(context: RequestContext, tournament_doc: TournamentDocument, action: str) -> Option:
    """Refuses if this player may not take it."""
    if not tournament_doc.tournament.plan.has_teams:
        raise Refusal("team-refusal-no-teams")
    offered = options(tournament_doc.tournament, context.player.number)
    option = next(option for option in offered if option.action == action)
    if option.reason:
        raise Refusal(option.reason.key, **option.reason.args)
    return option


async def show_team(
    context: RequestContext,
    tournament_doc: TournamentDocument,
    news: str | None = None,
    in_place: bool = False,
) -> None:
    sheet = await _own_sheet(context, tournament_doc)
    await _in_private(
        context, tournament_doc, team_cards.team_card(sheet, teams_of(sheet), news), news, in_place
    )


async def _own_sheet(context: RequestContext, tournament_doc: TournamentDocument) -> TournamentSheet:
    """The player's own, even if they are in the group."""
    player, services = context.player, context.services
    tournament_doc = await services.ban_checks.tournament_for(tournament_doc, player.number)
    shown = await services.tournaments.show(tournament_doc, player.number)
    return TournamentSheet.of(shown, player.language, context.dependencies.links)


async def _in_private(
    context: RequestContext, tournament_doc: TournamentDocument, post: Post, news: str | None, in_place: bool
) -> None:
    if context.group is None:
        await (context.replace(post) if in_place else context.reply(post))
        return
    if context.player.reachable:
        await context.whisper(post)
    where = context.say("team-chat-see-private" if context.player.reachable else "team-chat-start-first")
    await context.lead_to_private(
        f"{news} {where}" if news else where, context.dependencies.links.shown(tournament_doc.id)
    )


async def _take(
    context: RequestContext,
    tournament_doc: TournamentDocument,
    sheet: TournamentSheet,
    option: Option,
    rest: str,
) -> None:
    param = option.params[0] if option.params else None
    args: dict[str, str] = {}
    if param and param.kind == "text" and (rest or option.action != FOUND):
        if not rest:
            await context.notify(context.say("team-chat-type-name"), alert=True)
            return
        if len(" ".join(rest.split())) > (param.max or 0):
            raise Refusal("team-refusal-long-name", most=param.max or 0)
        args[param.name] = rest
    elif param and param.kind == "choice":
        values = await _meant(context, tournament_doc, sheet, option, rest)
        if len(values) != 1:
            await _offer(context, tournament_doc, sheet, option, values)
            return
        args[param.name] = values[0]
    action = Action(action=option.action, args=args)
    if option.action in _ASKED_FIRST:
        await ask_or_act(context, tournament_doc, action)
        return
    after = await context.services.organising.act(
        tournament_doc.id, context.player.number, context.command_id, action
    )
    context.has_acted = True
    await show_team(context, after, _outcome(context, tournament_doc, after, action), in_place=True)


async def _meant(
    context: RequestContext,
    tournament_doc: TournamentDocument,
    sheet: TournamentSheet,
    option: Option,
    text: str,
) -> list[str]:
    """The choices that the words name, or none if there are no words."""
    param = option.params[0]
    if context.tap and text.startswith("#"):
        if text[1:] not in param.values():
            raise Refusal("team-chat-stale")
        return [text[1:]]
    picked = {words: user.id for words, user in context.mentions.items()}
    typed = TypedCommand(
        text=text, picked=picked, replied=context.replied_to.id if context.replied_to else None
    )
    players = await context.services.players.all(tournament_doc.tournament.contestants)
    found = Entrants.named_by(param, tournament_doc.tournament, sheet.speaker, players, typed).called(
        text or None, param
    )
    if text and not found:
        raise Refusal("team-chat-unknown", name=text[:40])
    return found


async def _offer(
    context: RequestContext,
    tournament_doc: TournamentDocument,
    sheet: TournamentSheet,
    option: Option,
    among: list[str],
) -> None:
    name = option.action.removeprefix(PREFIX)
    keys = [
        team_cards.key(sheet, sheet.speaker(choice.label), f"{name} #{choice.value}")
        for choice in option.params[0].labelled()
        if choice.value in among or not among
    ]
    back = team_cards.key(sheet, f"‹ {context.say('button-back')}", BACK)
    text = lines(sheet.title, bold(sheet.speaker(option.label)), context.say(f"team-chat-which-{name}"))
    await _in_private(
        context,
        tournament_doc,
        Post.of(text, *in_rows(keys[: MOST_BUTTONS - 1], 2), [back]),
        None,
        in_place=True,
    )


def _outcome(
    context: RequestContext, before: TournamentDocument, after: TournamentDocument, action: Action
) -> str:
    name, player = action.action.removeprefix(PREFIX), context.player.number
    old, new = (document.tournament.team_of(player) for document in (before, after))
    has_grown = new is not None and len(new.members) > (len(old.members) if old else 0)
    if name == "found" and not action.args:
        return context.say("team-chat-done-found-unnamed")
    return context.say(
        f"team-chat-done-{name}-at-once"
        if has_grown and name in ("ask", "invite")
        else f"team-chat-done-{name}"
    )
