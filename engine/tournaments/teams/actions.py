"""Carries out what people do about their teams."""

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import PersonName, Phrase, Series, phrase
from engine.tournaments import course, questions
from engine.tournaments.questions import Question
from engine.tournaments.state import Tournament
from engine.tournaments.teams import lineups, options, rosters, start
from engine.tournaments.teams.model import Team


def act(tournament: Tournament, player: int, action: Action, now: float) -> None:
    """For an action that has been checked against the options."""
    args = action.args
    if action.action in options.ENTERING:
        rosters.enter(tournament, player, now)
    if action.action == options.FOUND:
        founded = rosters.found(tournament, player)
        if "name" in args:
            rosters.rename(tournament, founded, args["name"], player)
    elif action.action == options.ASK:
        _ask(tournament, rosters.team_numbered(tournament, int(args["team"])), player)
    elif team := tournament.team_of(player):
        _act_in_team(tournament, team, player, action)


def follow_invitation(tournament: Tournament, team: Team, player: int, now: float) -> None:
    """The team's own link needs no further word from its captain."""
    if tournament.team_of(player):
        raise Refusal("team-refusal-in-team")
    _refuse(options.why_not_recruit(tournament, team) or options.why_not_enter(tournament, player))
    rosters.enter(tournament, player, now)
    rosters.welcome(tournament, team, player, by=player)


def question(tournament: Tournament, player: int, action: Action) -> Question | None:
    team, seed = tournament.team_of(player), tournament.seed_of(player)
    match action.action:
        case "begin" if start.makes_up_teams(tournament):
            return _about_start(tournament)
        case "leave" if team and seed is not None and len(team.members) > 1:
            return about_losing(tournament, team, player, "team-ask-leave")
        case "leave" | "team_withdraw" if seed is not None:
            return questions.about_leaving(tournament, seed, "team-ask-withdraw")
        case "team_pass" if team:
            heir = rosters.numbered(tournament, int(action.args["member"]))
            return Question([phrase("team-ask-pass", name=heir.name, team=team.name)])
    return None


def about_losing(tournament: Tournament, team: Team, player: int, key: str) -> Question:
    """Asks whether one member is to be taken out of a team that has a seed."""
    assert tournament.draw is not None
    sentences = [phrase(key, name=PersonName(player), team=team.name)]
    called = [
        tournament.draw.match(game.match) for game in tournament.games if game.live and player in game.players
    ]
    sentences += [phrase("team-ask-gives-up", match=match.number) for match in called]
    if len(team.members) <= tournament.plan.team_size:
        sentences.append(phrase("team-ask-short" if len(team.members) > 1 else "team-ask-last"))
    return Question(sentences, called)


def _about_start(tournament: Tournament) -> Question:
    short = [team.name for team in tournament.teams if len(team.members) < tournament.plan.team_size]
    sentences = [phrase("team-ask-begin", count=start.teams_possible(tournament))]
    if short:
        sentences.append(phrase("team-ask-begin-short", teams=Series(items=short)))
    if tournament.unattached:
        sentences.append(phrase("team-ask-begin-unattached", count=len(tournament.unattached)))
    if left_out := start.count_left_out(tournament):
        sentences.append(phrase("team-ask-begin-left-out", count=left_out))
    return Question(sentences)


def _act_in_team(tournament: Tournament, team: Team, player: int, action: Action) -> None:
    args = action.args
    named = rosters.numbered(tournament, int(args["member"])).player if "member" in args else player
    match action.action.removeprefix(options.PREFIX):
        case "field":
            _field(tournament, team, args["order"], args.get("match"))
        case "invite" if named in team.asking:
            rosters.welcome(tournament, team, named, by=player)
        case "invite":
            team.invited.append(named)
            tournament.notify([named], phrase("team-notice-invited", name=PersonName(player), team=team.name))
        case "drop":
            _drop(tournament, team, named)
        case "rename":
            rosters.rename(tournament, team, args["name"], player)
        case "pass":
            rosters.hand_on(tournament, team, named)
        case "leave":
            tournament.unattached.append(rosters.detach(tournament, team, player))
            if team.members:
                tournament.notify(
                    [team.captain], phrase("team-notice-left", name=PersonName(player), team=team.name)
                )
        case "withdraw" if (seed := tournament.seed_of_team(team)) is not None:
            course.withdraw(tournament, seed, by_choice=True)
            others = [member for member in team.players if member != player]
            tournament.notify(others, phrase("team-notice-withdrawn", team=team.name))


def _ask(tournament: Tournament, team: Team, player: int) -> None:
    if player in team.invited:
        rosters.welcome(tournament, team, player, by=player)
    elif player in team.turned_away:
        raise Refusal("team-refusal-turned-away")
    elif player in team.asking:
        raise Refusal("team-refusal-asked")
    else:
        team.asking.append(player)
        tournament.notify(
            [team.captain], phrase("team-notice-asked", name=PersonName(player), team=team.name)
        )


def _drop(tournament: Tournament, team: Team, player: int) -> None:
    """Takes out a member, turns down one who asks, or takes back an invitation."""
    if player in team.invited:
        team.invited.remove(player)
        return
    if player in team.asking:
        team.asking.remove(player)
    else:
        tournament.unattached.append(rosters.detach(tournament, team, player))
        team.revocations += 1
    team.turned_away.append(player)
    tournament.notify([player], phrase("team-notice-turned-away", team=team.name))


def _field(tournament: Tournament, team: Team, order: str, match: int | None) -> None:
    """A line-up that was meant for a `match` must not go to the next one for being a moment late."""
    if match is not None and match != lineups.next_match(tournament, team):
        raise Stale("team-refusal-too-late", match=match)
    members = {str(member.number): member.player for member in team.members}
    named = order.replace(",", " ").split()
    least = min(tournament.plan.team_size, len(members))
    if not (set(named) <= members.keys() and len(set(named)) == len(named) >= least):
        raise Refusal("team-refusal-bad-lineup", count=least)
    lineups.hand_in(tournament, team, [members[number] for number in named])


def _refuse(why_not: Phrase | None) -> None:
    if why_not:
        raise Refusal(why_not.key, **why_not.args)
