"""The parts of a tournament's messages that are about teams, and a player's own card of their team."""

from collections.abc import Iterator

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, Style, app_button, button, in_rows, link
from bot.post import MOST_TEXT, Post, bold, countdown, italic, joined, length, lines, paragraphs, quote
from bot.tournaments.sheet import TournamentSheet
from engine.protocol.text import Phrase
from engine.tournaments.state import Notice
from engine.tournaments.teams.options import FIELD, PREFIX
from engine.tournaments.teams.view import (
    BoardView,
    LineupView,
    TeammateView,
    TeamsView,
    TeamView,
)
from engine.tournaments.view import MatchView

COMMAND = "teams"
MINE, BACK, LIST = "mine", "back", "list"
MOST_UNFOLDED = 10
MOST_ASKING = 4

_ASKING_FOR_LINEUP = ("team-notice-field", "team-notice-field-soon", "season-notice-lineup")


def key(sheet: TournamentSheet, label: str, args: str, style: Style = None) -> Button:
    return button(label, Call(COMMAND, sheet.view.id, args), style)


def entry_keys(sheet: TournamentSheet) -> Row:
    say = sheet.speaker.say
    keys = [key(sheet, say(f"team-option-{name}"), name, "success") for name in ("found", "ask")]
    return keys if sheet.view.teams else []


def my_team_key(sheet: TournamentSheet) -> Button | None:
    return key(sheet, f"👥 {sheet.speaker.say('team-chat-mine')}", MINE) if sheet.view.teams else None


def members_line(sheet: TournamentSheet, team: TeamView) -> Markup:
    return joined(", ", *(_marked(sheet, member) for member in team.members))


def rosters(sheet: TournamentSheet, teams: TeamsView, room: int) -> Markup:
    """Every team with its members, and those who have none. What does not fit in `room` is counted."""
    say, name = sheet.speaker.say, sheet.speaker.inline
    free = [name(person.name) for person in teams.unattached]
    full = [joined(" ", _heading(sheet, teams, team), members_line(sheet, team)) for team in teams.teams]
    brief = [_heading(sheet, teams, team) for team in teams.teams]
    listed = joined(" ", italic(say("team-chat-unattached")), joined(", ", *free)) if free else None
    counted = italic(say("team-chat-unattached-count", count=len(free))) if free else None
    for told in ([*full, listed], [*full, counted], [*brief, counted]):
        if length(lines(*told)) <= room:
            return quote(filter(None, told), folded=len(told) > MOST_UNFOLDED)
    return lines(say("team-chat-count", count=len(teams.teams)), counted)


def rosters_card(sheet: TournamentSheet, teams: TeamsView) -> Post:
    listing = rosters(sheet, teams, MOST_TEXT - length(sheet.title) - 100)
    text = paragraphs(sheet.title, listing or sheet.speaker.say("team-refusal-none-yet"))
    return Post.of(text, entry_keys(sheet) if sheet.view.takes_entries else [], [my_team_key(sheet)])


def members_of(sheet: TournamentSheet, seed: int) -> Markup | None:
    """What follows a seed's name on the podium."""
    team = sheet.view.teams.at(seed) if sheet.view.teams else None
    return joined(" ", "—", members_line(sheet, team)) if team and team.members else None


def fixture_lines(sheet: TournamentSheet, match: MatchView) -> Markup | None:
    """What stands under a match's line: who plays in it, or whose line-up is awaited."""
    if (fixture := match.fixture) is None:
        return None
    if fixture.boards:
        return lines(*(_board_line(sheet, match.seats, board) for board in fixture.boards))
    awaited = [
        sheet.name(seat) for seat, is_in in zip(match.seats, fixture.handed_in, strict=True) if not is_in
    ]
    return joined(" ", "    📋", italic(sheet.speaker.say("team-chat-awaited", teams=", ".join(awaited))))


def notice_key(sheet: TournamentSheet, notice: Notice) -> Button | None:
    if notice.text.key in _ASKING_FOR_LINEUP:
        return _lineup_key(sheet)
    return my_team_key(sheet) if notice.text.key.startswith("team-") else None


def deadline_of(sheet: TournamentSheet, notice: Notice) -> float | None:
    """For the line-up that a notice asks for."""
    asked = notice.text.args.get("match") if notice.text.key in _ASKING_FOR_LINEUP else None
    number = asked.args["match"] if isinstance(asked, Phrase) else None
    return next(
        (match.fixture.deadline for match in sheet.view.matches if match.number == number and match.fixture),
        None,
    )


def team_card(sheet: TournamentSheet, teams: TeamsView, news: str | None = None) -> Post:
    """It may hold the team's line-up and its invitation, so it is for the private chat alone."""
    say, own = sheet.speaker.say, own_team(teams)
    opens = app_button(say("button-open"), sheet.links.mini_app(sheet.view.id), None)
    keys = [
        _lineup_key(sheet)
        if option.action == FIELD
        else key(sheet, sheet.speaker(option.label), option.action.removeprefix(PREFIX))
        for option in teams.options
    ]
    footer = [key(sheet, say("team-chat-all"), LIST), opens]
    if own is None:
        return Post.of(
            paragraphs(sheet.title, news, *_teamless(sheet, teams)),
            *_answers(sheet, teams),
            *in_rows(keys, 2),
            footer,
        )
    text = paragraphs(
        sheet.title,
        news,
        lines(
            joined(" ", "👥", _heading(sheet, teams, own)),
            members_line(sheet, own),
            *_advice(sheet, teams),
        ),
        lineup_lines(sheet, teams, teams.lineup) if teams.lineup else None,
    )
    return Post.of(text, *_answers(sheet, teams), [_share_key(sheet, teams)], *in_rows(keys, 2), footer)


def own_team(teams: TeamsView) -> TeamView | None:
    return next((team for team in teams.teams if team.mine), None)


def lineup_lines(sheet: TournamentSheet, teams: TeamsView, lineup: LineupView) -> Markup:
    state = "handed-in" if lineup.handed_in else "standing"
    return lines(
        lineup_heading(sheet, lineup),
        order_lines(sheet, teams, lineup.order),
        italic(sheet.speaker.say(f"team-chat-lineup-{state}")),
    )


def lineup_heading(sheet: TournamentSheet, lineup: LineupView) -> Markup:
    say = sheet.speaker.say
    match = next((match for match in sheet.view.matches if match.number == lineup.match), None)
    if match is None:
        return bold(say("team-chat-lineup-next"))
    rival = next(seed for seed in match.players if not sheet.view.entrants[seed].mine)
    title = say("team-chat-lineup-for", match=match.number, team=sheet.view.entrants[rival].name)
    return lines(bold(title), joined(" ", "⏱", countdown(lineup.deadline)) if lineup.deadline else None)


def order_lines(sheet: TournamentSheet, teams: TeamsView, order: list[int]) -> Markup:
    names = member_names(sheet, teams)
    playing = [joined(" ", f"{place}.", names[member]) for place, member in enumerate(order[: teams.size], 1)]
    reserves = ", ".join(names[member] for member in order[teams.size :])
    return lines(*playing, sheet.speaker.say("team-chat-reserves", names=reserves) if reserves else None)


def member_names(sheet: TournamentSheet, teams: TeamsView) -> dict[int, str]:
    """Of the reader's own team, by their ids."""
    own = own_team(teams)
    return {member.id: sheet.speaker.inline(member.name) for member in own.members} if own else {}


def _heading(sheet: TournamentSheet, teams: TeamsView, team: TeamView) -> Markup:
    is_short = len(team.members) < teams.size
    return joined(
        " ",
        bold(sheet.speaker.inline(team.name)),
        f"({len(team.members)}/{teams.size})" if is_short else None,
    )


def _marked(sheet: TournamentSheet, member: TeammateView) -> str:
    name = sheet.speaker.inline(member.name)
    return f"⭐ {name}" if member.captain else name


def _board_line(sheet: TournamentSheet, seats: tuple[int | None, int | None], board: BoardView) -> Markup:
    names = [
        ", ".join(map(sheet.speaker.inline, side)) or sheet.speaker.say("team-chat-nobody")
        for side in board.sides
    ]
    winner = board.result.winner if board.result else None
    first, second = (bold(name) if seat == winner else name for seat, name in zip(seats, names, strict=True))
    is_drawn = board.result is not None and board.result.drawn
    decider = italic(sheet.speaker.say("team-chat-decider")) if board.decider else None
    return joined(" ", "    ·", first, "=" if is_drawn else "–", second, decider)


def _teamless(sheet: TournamentSheet, teams: TeamsView) -> Iterator[str]:
    say = sheet.speaker.say
    yield sheet.speaker(teams.advice) if teams.advice else say("team-refusal-no-team")
    if asked := [sheet.speaker.inline(team.name) for team in teams.teams if team.asked]:
        yield say("team-chat-you-asked", teams=", ".join(asked))


def _advice(sheet: TournamentSheet, teams: TeamsView) -> Iterator[str]:
    say = sheet.speaker.say
    if teams.advice:
        yield italic(sheet.speaker(teams.advice))
    if invited := [sheet.speaker.inline(person.name) for person in teams.unattached if person.invited]:
        yield say("team-chat-invited", names=", ".join(invited[:20]))


def _answers(sheet: TournamentSheet, teams: TeamsView) -> Iterator[Row]:
    """A key for each invitation or request that waits for this reader."""
    say, offered = sheet.speaker.say, {option.action.removeprefix(PREFIX) for option in teams.options}
    for team in [team for team in teams.teams if team.invites_me and "ask" in offered][:MOST_ASKING]:
        yield [key(sheet, say("team-chat-join", team=team.name), f"ask #{team.id}", "success")]
    for person in [person for person in teams.unattached if person.asks and "invite" in offered][
        :MOST_ASKING
    ]:
        yield [
            key(sheet, say("team-chat-accept", name=person.name), f"invite #{person.id}", "success"),
            key(sheet, say("team-chat-decline"), f"drop #{person.id}"),
        ]


def _lineup_key(sheet: TournamentSheet) -> Button:
    return button(f"📋 {sheet.speaker.say('team-option-field')}", Call("lineup", sheet.view.id), "primary")


def _share_key(sheet: TournamentSheet, teams: TeamsView) -> Button | None:
    if teams.invitation is None:
        return None
    say, links = sheet.speaker.say, sheet.links
    share = links.share(links.invitation(sheet.view.id, teams.invitation), sheet.speaker(sheet.view.title))
    return link(f"📨 {say('team-chat-share')}", share)
