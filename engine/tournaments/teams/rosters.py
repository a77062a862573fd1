"""Changes to who is in which team, with the notices that follow from them."""

from engine.protocol.names import appearance
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName, phrase
from engine.tournaments.state import Tournament
from engine.tournaments.teams.model import Team, Teammate


def numbered(tournament: Tournament, number: int) -> Teammate:
    return next(person for person in tournament.teammates if person.number == number)


def team_numbered(tournament: Tournament, number: int) -> Team:
    return next(team for team in tournament.teams if team.number == number)


def enter(tournament: Tournament, player: int, now: float) -> None:
    """Lists them among those who have no team, unless they have entered already."""
    if player not in tournament.contestants:
        tournament.teammates_entered += 1
        tournament.unattached.append(Teammate(player, tournament.teammates_entered, joined_at=now))


def found(tournament: Tournament, captain: int) -> Team:
    """Makes a team of one who has none."""
    tournament.teams_founded += 1
    team = Team(
        number=tournament.teams_founded, captain=captain, members=[_take_unattached(tournament, captain)]
    )
    tournament.teams.append(team)
    return team


def rename(tournament: Tournament, team: Team, name: str, by: int) -> None:
    if not appearance(name):
        raise Refusal("team-refusal-blank-name")
    if any(
        other is not team and appearance(other.own_name) == appearance(name) for other in tournament.teams
    ):
        raise Refusal("team-refusal-name-taken")
    team.own_name, team.named_by = name, by


def forget(tournament: Tournament, player: int) -> None:
    """Drops the names that this player has given."""
    for team in tournament.teams:
        if team.named_by == player:
            team.own_name, team.named_by = "", None


def attach(tournament: Tournament, team: Team, player: int) -> None:
    """Puts one who has no team into this one."""
    team.members.append(_take_unattached(tournament, player))
    if tournament.seed_of_team(team) is not None:
        tournament.fielded.append(player)


def welcome(tournament: Tournament, team: Team, player: int, by: int) -> None:
    """The same, and tells whichever of them and the captain did not do it."""
    attach(tournament, team, player)
    if by == player:
        tournament.notify(
            [team.captain], phrase("team-notice-joined", name=PersonName(player), team=team.name)
        )
    else:
        tournament.notify([player], phrase("team-notice-accepted", team=team.name))


def detach(tournament: Tournament, team: Team, player: int) -> Teammate:
    """A captain's place goes to the longest-standing member. An empty team that has no seed is no more."""
    member = team.members.pop(team.players.index(player))
    team.former = list(dict.fromkeys([*team.former, player]))
    if team.members and team.captain == player:
        hand_on(tournament, team, team.players[0])
    if not team.members and tournament.seed_of_team(team) is None:
        tournament.teams.remove(team)
    return member


def take_out(tournament: Tournament, player: int, by_choice: bool = False) -> None:
    """Takes one person out of the tournament, and out of any battle that they are called to."""
    team = tournament.team_of(player)
    if team is None:
        _take_unattached(tournament, player)
        return
    detach(tournament, team, player)
    for game in tournament.games:
        if game.live and player in game.players:
            game.leavers.append(player)
            game.excuse(game.seed_at(game.players.index(player)), chooser=player if by_choice else None)
            game.unsettle()
    is_short = tournament.seed_of_team(team) is not None and len(team.members) < tournament.plan.team_size
    if team.members:
        key = "team-notice-left-short" if is_short else "team-notice-left"
        tournament.notify([team.captain], phrase(key, name=PersonName(player), team=team.name))


def hand_on(tournament: Tournament, team: Team, captain: int) -> None:
    """The old captain's link stops working, or they could still let people in."""
    team.captain = captain
    team.revocations += 1
    if (seed := tournament.seed_of_team(team)) is not None:
        tournament.entrants[seed].player = captain
    tournament.notify([captain], phrase("team-notice-captain", team=team.name))


def _take_unattached(tournament: Tournament, player: int) -> Teammate:
    for team in tournament.teams:
        team.asking = [other for other in team.asking if other != player]
        team.invited = [other for other in team.invited if other != player]
    players = [person.player for person in tournament.unattached]
    return tournament.unattached.pop(players.index(player))
