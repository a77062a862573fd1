"""Turns whoever has entered into complete teams, and those into entrants."""

from collections.abc import Mapping
from itertools import cycle, islice
from statistics import fmean

from engine.protocol.text import Series, phrase
from engine.tournaments.state import Entrant, Tournament
from engine.tournaments.teams import rosters
from engine.tournaments.teams.model import MOST_RESERVES, Team


def teams_possible(tournament: Tournament) -> int:
    """How many complete teams there would be if it began now."""
    size = tournament.plan.team_size
    short = [team for team in tournament.teams if len(team.members) < size]
    spare = len(tournament.unattached) + sum(len(team.members) for team in short)
    return min(len(tournament.teams) - len(short) + spare // size, tournament.plan.most_entrants)


def makes_up_teams(tournament: Tournament) -> bool:
    """Whether the start would have to find a place for anyone."""
    size = tournament.plan.team_size
    return bool(tournament.unattached) or any(len(team.members) < size for team in tournament.teams)


def count_left_out(tournament: Tournament) -> int:
    """How many would have no place if it began now."""
    plan = tournament.plan
    complete = [team for team in tournament.teams if len(team.members) >= plan.team_size]
    spare = len(tournament.teammates) - sum(len(team.members) for team in complete)
    return max(spare - (teams_possible(tournament) - len(complete)) * plan.most_members, 0)


def complete_teams(tournament: Tournament) -> None:
    """Fills the short teams, the fullest first, from those who have none and from the emptiest.

    A team that was complete is given no stranger.
    """
    size = tournament.plan.team_size
    short = [team for team in tournament.teams if len(team.members) < size]
    short.sort(key=lambda team: -len(team.members))
    places = teams_possible(tournament) - (len(tournament.teams) - len(short))
    made_up = short[:places]
    for team in short[places:]:
        tournament.teams.remove(team)
        tournament.unattached += team.members
    tournament.unattached.sort(key=lambda person: person.number)
    for team in made_up:
        _fill(tournament, team, [*team.asking, *team.invited])
    for team in made_up:
        _fill(tournament, team, _unattached(tournament))
    while len(made_up) < places:
        made_up.append(rosters.found(tournament, tournament.unattached[0].player))
        _fill(tournament, made_up[-1], _unattached(tournament))
    benches = islice(cycle(made_up), MOST_RESERVES * len(made_up))
    for team, player in zip(benches, _unattached(tournament), strict=False):
        rosters.attach(tournament, team, player)
    for team in made_up:
        names = Series(items=[member.name for member in team.members])
        captain = team.members[team.players.index(team.captain)].name
        tournament.notify(
            team.players, phrase("team-notice-made-up", team=team.name, names=names, captain=captain)
        )
    left_out = _unattached(tournament)
    tournament.notify(left_out, phrase("team-notice-left-out"))
    for player in left_out:
        rosters.take_out(tournament, player)


def entrant_of(tournament: Tournament, team: Team) -> Entrant:
    joined_at = min(member.joined_at for member in team.members)
    return Entrant(player=team.captain, joined_at=joined_at, joined_in=tournament.revision, team=team.number)


def strength(tournament: Tournament, team: Team, strengths: Mapping[int, float]) -> float:
    """That of its strongest line-up, so a weak reserve costs nothing."""
    return fmean(sorted(strengths[player] for player in team.players)[-tournament.plan.team_size :])


def _fill(tournament: Tournament, team: Team, candidates: list[int]) -> None:
    willing = [player for player in candidates if player not in team.turned_away]
    for player in [*willing, *candidates]:
        if len(team.members) < tournament.plan.team_size and player in _unattached(tournament):
            rosters.attach(tournament, team, player)


def _unattached(tournament: Tournament) -> list[int]:
    return [person.player for person in tournament.unattached]
