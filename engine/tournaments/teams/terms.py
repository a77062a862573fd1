"""The organiser's settings for teams, and what follows from a change to them."""

from typing import get_args

from engine.lobby.settings import Catalogues
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.tournaments.state import Entrant, Tournament
from engine.tournaments.teams import rosters
from engine.tournaments.teams.model import SIZES, TeamMatch

TEAM_MATCHES: tuple[TeamMatch, ...] = get_args(TeamMatch)


def choices(tournament: Tournament, catalogues: Catalogues) -> dict[str, tuple[object, dict[object, Text]]]:
    """Each setting's present value, and the labels of those that it may have."""
    plan = tournament.plan
    sizes: dict[object, Text] = {size: phrase("team-size", size=size) for size in (1, *SIZES)}
    ways: dict[object, Text] = {
        way: phrase(f"team-match-{way}")
        for way in TEAM_MATCHES
        if way == "duels" or _maps_with_room(tournament, catalogues)
    }
    return {"team_size": (plan.team_size, sizes)} | (
        {"team_match": (plan.team_match, ways)} if plan.has_teams else {}
    )


def resize(tournament: Tournament, size: int) -> None:
    """Everyone who has entered stays in. A team with too many for the new size lets its latest members go."""
    plan, people = tournament.plan, tournament.joining_times
    plan.team_size = size
    if len(people) > plan.most_people or len(tournament.teams) > plan.most_entrants:
        raise Refusal("cup-refusal-full", most=plan.most_entrants)
    if not plan.has_teams:
        if tournament.teams or tournament.unattached:
            tournament.notify(people, phrase("team-notice-no-teams"))
            tournament.teams, tournament.unattached = [], []
            tournament.entrants = [
                Entrant(player=player, joined_at=time, joined_in=tournament.revision)
                for player, time in people.items()
            ]
        return
    entrants, tournament.entrants = tournament.entrants, []
    for entrant in entrants:
        rosters.enter(tournament, entrant.player, entrant.joined_at)
    tournament.notify([entrant.player for entrant in entrants], phrase("team-notice-now-teams", size=size))
    for team in tournament.teams:
        others = [player for player in team.players if player != team.captain]
        for player in others[plan.most_members - 1 :]:
            tournament.unattached.append(rosters.detach(tournament, team, player))
            tournament.notify([player], phrase("team-notice-no-room", team=team.name))


def fit_maps(tournament: Tournament, catalogues: Catalogues, were_chosen: bool) -> None:
    """A team battle needs seats for both teams. Maps that `were_chosen` are refused, and others give way."""
    plan = tournament.plan
    if not plan.has_teams or plan.team_match == "duels":
        return
    roomy = _maps_with_room(tournament, catalogues)
    if not roomy:
        plan.team_match = "duels"
    elif were_chosen and not set(plan.maps) <= set(roomy):
        raise Refusal("team-refusal-small-map", seats=2 * plan.team_size)
    else:
        plan.maps = [chosen for chosen in plan.maps if chosen in roomy] or roomy[:1]


def _maps_with_room(tournament: Tournament, catalogues: Catalogues) -> list[str]:
    plan = tournament.plan
    catalogue = catalogues[plan.ruleset]
    seats = {card.id: card.max_seats for card in catalogue.maps}
    seats |= {
        offer.id: offer.seats
        for offer in tournament.offers
        if (offer.ruleset, offer.setting) == (plan.ruleset, "map")
    }
    return [name for name, count in seats.items() if catalogue.teams and count >= 2 * plan.team_size]
