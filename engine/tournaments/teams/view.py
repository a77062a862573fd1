"""What one person sees of the teams. A line-up that no match has revealed is shown to its own team alone."""

from msgspec import Struct

from engine.protocol.prompt import Option
from engine.protocol.text import PersonName, Text, phrase
from engine.tournaments.formats import Result
from engine.tournaments.game import Game
from engine.tournaments.seasons import late_entry
from engine.tournaments.seasons.moments import moment
from engine.tournaments.state import Tournament
from engine.tournaments.teams import lineups, options
from engine.tournaments.teams.model import Board, Fixture, Team, TeamMatch, Teammate


class TeammateView(Struct, frozen=True):
    id: int
    name: Text
    mine: bool
    captain: bool = False
    asks: bool = False
    """They have no team, and have asked to join the viewer's."""
    invited: bool = False
    """They have no team, and the viewer's has invited them."""


class TeamView(Struct, frozen=True):
    id: int
    name: Text
    members: list[TeammateView]
    """In the order of joining, which says nothing of a line-up."""
    seed: int | None
    """Its place in `entrants`, once it has one."""
    mine: bool
    invites_me: bool
    asked: bool
    """The viewer has asked to join it."""


class LineupView(Struct, frozen=True):
    order: list[int]
    """The members' ids. The first play, and the rest are called in turn for whoever does not come."""
    handed_in: bool
    match: int | None
    """The match that it is for. With none, it is for whichever the team plays next."""
    deadline: float | None
    """When that match takes it as it stands."""
    urgent: bool
    """That match is waiting for line-ups, or its reminder has come."""


class TeamsView(Struct, frozen=True):
    size: int
    match: TeamMatch
    most_members: int
    teams: list[TeamView]
    unattached: list[TeammateView]
    """Those who have entered, and have no team yet."""
    advice: Text | None
    """What comes next for a viewer who has no team, or whose team has too few for a seed."""
    lineup: LineupView | None
    """The viewer's own team's, while it is in the draw."""
    invitation: str | None
    """For a captain whose team has room: the token with which `join` puts anyone straight into it."""
    options: list[Option]
    """Those that the viewer can take now."""

    def at(self, seed: int) -> TeamView:
        return next(team for team in self.teams if team.seed == seed)


class BoardView(Struct, frozen=True):
    sides: tuple[list[Text], list[Text]]
    """Who plays it, in the order of the match's seats."""
    decider: bool
    result: Result | None
    wins: tuple[int, int]
    battles: list[str]
    live: bool
    mine: bool


class FixtureView(Struct, frozen=True):
    deadline: float | None
    """For the line-ups, while they are waited for."""
    handed_in: tuple[bool, bool]
    boards: list[BoardView]
    """One for a team battle, or one for each duel. Empty until the line-ups are revealed."""


def teams_view(tournament: Tournament, player: int | None) -> TeamsView | None:
    plan, own = tournament.plan, tournament.team_of(player)
    if not plan.has_teams:
        return None
    seeds = {entrant.team: seed for seed, entrant in enumerate(tournament.entrants)}
    recruits = own and own.captain == player and options.why_not_recruit(tournament, own) is None

    def shown(team: Team) -> TeamView:
        members = [
            TeammateView(
                member.number, member.name, member.player == player, captain=member.player == team.captain
            )
            for member in team.members
        ]
        is_invited, has_asked = player in team.invited, player in team.asking
        return TeamView(
            team.number, team.name, members, seeds.get(team.number), team is own, is_invited, has_asked
        )

    def unattached(person: Teammate) -> TeammateView:
        asks, invited = (person.player in own.asking, person.player in own.invited) if own else (False, False)
        return TeammateView(person.number, person.name, person.player == player, asks=asks, invited=invited)

    return TeamsView(
        size=plan.team_size,
        match=plan.team_match,
        most_members=plan.most_members,
        teams=[shown(team) for team in tournament.teams],
        unattached=[unattached(person) for person in tournament.unattached],
        advice=_advice(tournament, player),
        lineup=_lineup(tournament, own) if own and own.number in seeds else None,
        invitation=tournament.team_invitation(own) if own and recruits else None,
        options=[option for option in options.options(tournament, player) if option.enabled],
    )


def fixture_view(fixture: Fixture, games: list[Game], player: int | None) -> FixtureView:
    """`games` are those of its match that are worth showing."""

    def shown(number: int, board: Board) -> BoardView:
        own = [game for game in games if game.board == number]
        first, second = ([PersonName(person) for person in side] for side in board.sides)
        won, lost = (sum(game.fought and game.winner == seed for game in own) for seed in fixture.seeds)
        return BoardView(
            sides=([*first], [*second]),
            decider=board.is_decider,
            result=board.result,
            wins=(won, lost),
            battles=[game.id for game in own if game.made],
            live=any(game.live for game in own),
            mine=any(player in side for side in board.sides),
        )

    boards = [shown(number, board) for number, board in enumerate(fixture.boards)]
    return FixtureView(deadline=fixture.deadline, handed_in=fixture.handed_in, boards=boards)


def _advice(tournament: Tournament, player: int | None) -> Text | None:
    if not tournament.active or player not in tournament.contestants:
        return None
    closes, team = late_entry.closing_time(tournament), tournament.team_of(player)
    date = moment(closes, tournament.plan.zone) if closes else None
    if team is None:
        if date:
            return phrase("team-advice-alone-late", date=date)
        return phrase("team-advice-too-late" if tournament.draw else "team-advice-alone")
    count = tournament.plan.team_size - len(team.members)
    if count <= 0 or tournament.seed_of_team(team) is not None:
        return None
    return (
        phrase("team-advice-short-late", count=count, date=date)
        if date
        else phrase("team-advice-short", count=count)
    )


def _lineup(tournament: Tournament, team: Team) -> LineupView | None:
    if not tournament.active or options.is_gone(tournament, team):
        return None
    numbers = {member.player: member.number for member in team.members}
    match = lineups.next_match(tournament, team)
    deadline, urgent = _due(tournament, match) if match else (None, False)
    return LineupView(
        order=[numbers[player] for player in lineups.order_of(tournament, team)],
        handed_in=lineups.is_handed_in(tournament, team),
        match=match,
        deadline=deadline,
        urgent=urgent,
    )


def _due(tournament: Tournament, match: int) -> tuple[float | None, bool]:
    if fixture := tournament.fixture_of(match):
        return fixture.deadline, True
    calendar, draw = tournament.calendar, tournament.draw
    assert calendar is not None
    assert draw is not None
    booking = calendar.bookings[match]
    return None if booking.due else calendar.time_of(draw.match(match)), booking.reminded
