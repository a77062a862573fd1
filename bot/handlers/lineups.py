"""/lineup: a captain hands in a line-up, by typing the names or by tapping them in order."""

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import Call, Style, button, in_rows
from bot.gm.typed_command import TypedCommand
from bot.handlers.context import RequestContext
from bot.handlers.teams import option_for, show_team, teams_of, tournament_of_teams
from bot.handlers.tournament_choice import tournament_sheet
from bot.post import Post, italic, lines, paragraphs
from bot.tournaments import team_cards
from bot.tournaments.naming import Entrants
from bot.tournaments.sheet import TournamentSheet
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments.teams.options import FIELD, members_param
from engine.tournaments.teams.view import LineupView, TeamsView

_PICK, _SEND = "pick", "send"


async def lineup(context: RequestContext) -> None:
    """A key carries what it does, the match that it was made for (or 0), and the ids picked so far."""
    tournament_doc = await tournament_of_teams(context)
    sheet = await tournament_sheet(context, tournament_doc)
    teams, words = teams_of(sheet), context.call.args.split()
    if not words and teams.lineup and all(option.action != FIELD for option in teams.options):
        await show_team(context, tournament_doc)
        return
    option_for(context, tournament_doc, FIELD)
    assert teams.lineup is not None
    if not words:
        await context.reply(_picker(sheet, teams, teams.lineup, []))
    elif context.tap is None or context.resumed:
        await _hand_in(
            context, tournament_doc, await _typed(context, tournament_doc, sheet), teams.lineup.match
        )
    else:
        step, *numbers = words
        match, *picked = [int(number) for number in numbers if number.isdecimal()] or [0]
        if match not in (0, teams.lineup.match):
            raise Stale("team-refusal-too-late", match=match)
        if step == _SEND:
            await _hand_in(context, tournament_doc, picked, match or None)
        else:
            staying = [member for member in dict.fromkeys(picked) if member in teams.lineup.order]
            await context.replace(_picker(sheet, teams, teams.lineup, staying))


async def _hand_in(
    context: RequestContext, tournament_doc: TournamentDocument, order: list[int], match: int | None
) -> None:
    action = Action(action=FIELD, args={"order": " ".join(map(str, order)) or "-", "match": match})
    after = await context.services.organising.act(
        tournament_doc.id, context.player.number, context.command_id, action
    )
    context.has_acted = True
    fixture = after.tournament.fixture_of(match) if match else None
    news = context.say(
        "team-chat-done-field-revealed" if fixture and fixture.boards else "team-chat-done-field"
    )
    await show_team(context, after, news, in_place=True)


async def _typed(
    context: RequestContext, tournament_doc: TournamentDocument, sheet: TournamentSheet
) -> list[int]:
    team, text = tournament_doc.tournament.team_of(context.player.number), context.call.args
    assert team is not None
    players = await context.services.players.all(team.players)
    param, order = members_param(team.members), []
    members = Entrants.named_by(
        param, tournament_doc.tournament, sheet.speaker, players, TypedCommand(text=text)
    )
    is_one_list = "," not in text and "\n" not in text
    for name in text.split() if is_one_list else filter(str.strip, text.replace("\n", ",").split(",")):
        found = members.called(name.strip(), param)
        if len(found) != 1:
            raise Refusal("team-chat-lineup-unknown", name=name.strip()[:40])
        order.append(int(found[0]))
    return order


def _picker(sheet: TournamentSheet, teams: TeamsView, lineup: LineupView, picked: list[int]) -> Post:
    say, names = sheet.speaker.say, team_cards.member_names(sheet, teams)

    def key(label: str, step: str, order: list[int], style: Style = None) -> Button:
        args = " ".join(map(str, [step, lineup.match or 0, *order]))
        return button(label, Call("lineup", sheet.view.id, args), style)

    rest = [member for member in lineup.order if member not in picked]
    is_whole = not picked or len(picked) >= teams.size or len(rest) <= 1
    shown = [*picked, *rest] if is_whole else picked
    choices = [key(names[member], _PICK, [*picked, member]) for member in rest] if len(rest) > 1 else []
    hint = "first" if not picked else "ready" if not choices else "reserves" if is_whole else "next"
    text = paragraphs(
        lines(sheet.title, team_cards.lineup_heading(sheet, lineup)),
        team_cards.order_lines(sheet, teams, shown),
        italic(say(f"team-chat-pick-{hint}")),
    )
    send = key(say("team-chat-hand-in"), _SEND, shown, "success") if is_whole else None
    again = key(say("team-chat-start-over"), _PICK, []) if picked else None
    back = team_cards.key(sheet, f"‹ {say('button-back')}", team_cards.BACK)
    return Post.of(text, *in_rows(choices, 2), [send], [back, again])
