"""What officials may do to one team's members and name."""

from typing import Any

from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName, Phrase, Text, phrase
from engine.tournaments import course, naming
from engine.tournaments.questions import Question
from engine.tournaments.state import Tournament
from engine.tournaments.teams import actions, options, rosters
from engine.tournaments.teams.model import Team


def members_param(tournament: Tournament) -> Param:
    """Everyone who is in a team that is still in."""
    staying = [team for team in tournament.teams if not options.is_gone(tournament, team)]
    return options.members_param(member for team in staying for member in team.members)


def subject_of(tournament: Tournament, args: dict[str, Any]) -> Text | None:
    """The member or the team that a command names, if it is one of these commands."""
    if "member" in args:
        return rosters.numbered(tournament, int(args["member"])).name
    return rosters.team_numbered(tournament, int(args["team"])).name if "team" in args else None


def carry_out(
    tournament: Tournament, official: int, name: str, args: dict[str, Any], someone: int | None, now: float
) -> None:
    if name == "rename":
        team = rosters.team_numbered(tournament, int(args["team"]))
        rosters.rename(tournament, team, args["name"], official)
        tournament.notify(team.players, phrase("team-notice-renamed", team=team.name))
        return
    team, player = _member(tournament, args)
    match name:
        case "expel":
            course.take_out(tournament, player, by_choice=False)
            tournament.removed.append(player)
            tournament.notify([player], phrase("team-notice-expelled"))
        case "captain" if player == team.captain:
            raise Refusal("team-refusal-already-captain", name=PersonName(player))
        case "captain":
            news = phrase("team-notice-captain-changed", name=PersonName(player), team=team.name)
            tournament.notify([team.captain], news)
            rosters.hand_on(tournament, team, player)
        case "replace" if someone:
            _replace(tournament, team, player, someone, now)


def question(
    tournament: Tournament, args: dict[str, Any], someone: int | None, by_username: list[Phrase]
) -> Question:
    """Before a member is expelled, or replaced by `someone`."""
    assert tournament.draw is not None
    team, player = _member(tournament, args)
    if someone is None:
        return actions.about_losing(tournament, team, player, "team-ask-expel")
    old = PersonName(player)
    live = [
        tournament.draw.match(game.match) for game in tournament.games if game.live and player in game.players
    ]
    sentences = [phrase("cup-ask-replace", old=old, new=PersonName(someone)), *by_username]
    sentences += [phrase("cup-ask-restarts", match=naming.pairing(tournament, match)) for match in live]
    return Question([*sentences, phrase("cup-ask-replace-for-good", old=old)], live, newcomer=someone)


def _member(tournament: Tournament, args: dict[str, Any]) -> tuple[Team, int]:
    player = rosters.numbered(tournament, int(args["member"])).player
    team = tournament.team_of(player)
    assert team is not None
    return team, player


def _replace(tournament: Tournament, team: Team, old: int, new: int, now: float) -> None:
    """The newcomer has the same place in the line-up, in the match under way, and as captain."""
    if new in (*tournament.fielded, *tournament.overseers) or tournament.team_of(new):
        raise Refusal("cup-refusal-cannot-enter")
    tournament.notify([old], phrase("cup-notice-replaced", new=PersonName(new)))
    tournament.notify([new], phrase("team-notice-substitute", old=PersonName(old), team=team.name))
    others = [player for player in team.players if player != old]
    tournament.notify(others, phrase("team-notice-replaced", old=PersonName(old), new=PersonName(new)))
    rosters.enter(tournament, new, now)
    rosters.attach(tournament, team, new)
    if team.captain == old:
        rosters.hand_on(tournament, team, new)
    rosters.detach(tournament, team, old)
    orders = [lineup.order for lineup in tournament.lineups.values()]
    for fixture in tournament.fixtures:
        if tournament.draw and fixture.match in tournament.draw.under_way:
            orders += [
                *fixture.reserves,
                *(side for board in fixture.boards if not board.result for side in board.sides),
            ]
    for order in orders:
        order[:] = [new if player == old else player for player in order]
    for game in tournament.games:
        if game.live and old in game.players:
            course.void(game)
