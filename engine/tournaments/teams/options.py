"""What each person may do about teams, and why not, where they may not."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import Phrase, Text, phrase
from engine.tournaments.state import Tournament
from engine.tournaments.teams import lineups
from engine.tournaments.teams.model import LONGEST_NAME, Team, Teammate

PREFIX = "team_"
FOUND, ASK, FIELD = "team_found", "team_ask", "team_field"
ENTERING = ("join", FOUND, ASK)
"""These also enter whoever has not entered."""

NAME = Param(name="name", kind="text", label=phrase("team-param-name"), max=LONGEST_NAME)
_ORDER = Param(name="order", kind="text", label=phrase("team-param-order"), max=60)


def options(tournament: Tournament, player: int | None) -> list[Option]:
    team = tournament.team_of(player)
    ended = None if tournament.active else phrase("cup-refusal-ended")
    too_late = phrase("season-refusal-entry-closed" if tournament.plan.is_season else "cup-refusal-begun")
    closed = ended or (None if tournament.takes_entries else too_late)
    barred = phrase("team-refusal-in-team") if team else why_not_enter(tournament, player)
    has_room = len(tournament.teams) < tournament.plan.most_entrants
    too_many = None if has_room else phrase("team-refusal-too-many", most=tournament.plan.most_entrants)
    open_teams = [other for other in tournament.teams if why_not_recruit(tournament, other) is None]
    none_open = None if open_teams else closed or phrase("team-refusal-none-open")
    # Whoever entered in time may still fill a place that a team has lost.
    cannot_ask = ended if player in tournament.contestants else closed
    return [
        _option("found", closed or barred or too_many, replace(NAME, optional=True)),
        _option("ask", cannot_ask or barred or none_open, teams_param(open_teams)),
        *_members_options(tournament, team, player, ended),
    ]


def why_not_enter(tournament: Tournament, player: int | None) -> Phrase | None:
    """For one who has no team."""
    if player in tournament.fielded:
        return phrase("team-refusal-has-played")
    if player in tournament.overseers:
        return phrase("team-refusal-has-overseen")
    if player not in tournament.contestants and len(tournament.contestants) >= tournament.plan.most_people:
        return phrase("team-refusal-too-many", most=tournament.plan.most_entrants)
    return None


def why_not_recruit(tournament: Tournament, team: Team) -> Phrase | None:
    """Once entries have closed, a team may only make up for those whom it has lost."""
    plan = tournament.plan
    if not tournament.active:
        return phrase("cup-refusal-ended")
    if is_gone(tournament, team):
        return phrase("team-refusal-gone")
    if len(team.members) >= plan.most_members:
        return phrase("team-refusal-full", most=plan.most_members)
    is_short = tournament.seed_of_team(team) is not None and len(team.members) < plan.team_size
    return None if tournament.takes_entries or is_short else phrase("team-refusal-fixed")


def invitation_for(tournament: Tournament, player: int) -> str:
    team = tournament.team_of(player)
    if team is None or team.captain != player:
        raise Forbidden("team-refusal-not-captain")
    if why_not := why_not_recruit(tournament, team):
        raise Refusal(why_not.key, **why_not.args)
    return tournament.team_invitation(team)


def is_gone(tournament: Tournament, team: Team) -> bool:
    return tournament.draw is not None and tournament.seed_of_team(team) in tournament.draw.gone


def teams_param(teams: Iterable[Team]) -> Param:
    choices = [Choice(value=str(team.number), label=team.name) for team in teams]
    return Param(name="team", kind="choice", label=phrase("team-param-team"), choices=choices)


def members_param(people: Iterable[Teammate]) -> Param:
    choices = [Choice(value=str(person.number), label=person.name) for person in people]
    return Param(name="member", kind="choice", label=phrase("team-param-member"), choices=choices)


def _members_options(
    tournament: Tournament, team: Team | None, player: int | None, ended: Phrase | None
) -> list[Option]:
    if team is None:
        why_not = ended or phrase("team-refusal-no-team")
        return [
            _option(name, why_not)
            for name in ("field", "invite", "drop", "rename", "pass", "leave", "withdraw")
        ]
    out = ended or (phrase("team-refusal-gone") if is_gone(tournament, team) else None)
    not_captain = out or (None if player == team.captain else phrase("team-refusal-not-captain"))
    is_seeded = tournament.seed_of_team(team) is not None
    fixed = phrase("team-refusal-fixed") if is_seeded else None
    not_begun = None if is_seeded else phrase("team-refusal-not-seeded")
    no_choice = None if lineups.has_choice(tournament, team) else phrase("team-refusal-no-choice")
    others = [member for member in team.members if member.player != player]
    strangers = [person for person in tournament.unattached if person.player not in team.invited]
    pending = [person for person in tournament.unattached if person.player in (*team.asking, *team.invited)]
    droppable = pending if is_seeded else [*others, *pending]
    matches = len(tournament.draw.matches) if tournament.draw else 1
    match = Param(
        name="match", kind="number", label=phrase("cup-param-match"), min=1, max=matches, optional=True
    )
    nobody = phrase("team-refusal-nobody")
    return [
        _option("field", not_captain or not_begun or no_choice, _ORDER, match),
        _option(
            "invite",
            not_captain
            or why_not_recruit(tournament, team)
            or (None if strangers else phrase("team-refusal-all-taken")),
            members_param(strangers),
        ),
        _option("drop", not_captain or (None if droppable else fixed or nobody), members_param(droppable)),
        _option(
            "rename",
            not_captain or (phrase("team-refusal-name-fixed") if fixed and team.own_name else None),
            NAME,
        ),
        _option("pass", not_captain or (None if others else nobody), members_param(others)),
        _option("leave", out or fixed),
        _option("withdraw", not_captain or not_begun, confirm=phrase("team-option-withdraw-confirm")),
    ]


def _option(name: str, why_not: Phrase | None, *params: Param, confirm: Text | None = None) -> Option:
    label = phrase(f"team-option-{name}")
    return Option(
        action=PREFIX + name,
        label=label,
        enabled=why_not is None,
        reason=why_not,
        params=[*params],
        confirm=confirm,
    )
