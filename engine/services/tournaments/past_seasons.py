"""Lists a group's seasons with their champions, a page at a time."""

from typing import NamedTuple

from engine.lobby.admission import Membership
from engine.protocol.refusal import Forbidden
from engine.services.people.access import Access
from engine.services.rooms.repository import Cast
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.tournaments.seasons.summary import SeasonSummary, summary_of

SEASONS_A_PAGE = 5


class SeasonsPage(NamedTuple):
    seasons: list[tuple[SeasonSummary, Cast]]
    """Newest first."""
    next: int | None
    """Where the page of earlier ones starts."""


class PastSeasons:
    def __init__(self, tournaments: Tournaments, access: Access) -> None:
        self._tournaments = tournaments
        self._access = access

    async def page(self, group_id: str, start: int) -> SeasonsPage:
        """A season that was cancelled before it began is left out."""
        seasons: list[tuple[SeasonSummary, Cast]] = []
        for place, season_id in enumerate((await self._tournaments.season_ids(group_id))[start:], start):
            document = await self._tournaments.get(season_id)
            if not (document.tournament.active or document.tournament.draw):
                continue
            if len(seasons) == SEASONS_A_PAGE:
                return SeasonsPage(seasons, place)
            view, cast = await self._tournaments.show(document, None)
            seasons.append((summary_of(view), cast))
        return SeasonsPage(seasons, None)

    async def page_beside(self, document: TournamentDocument, player: int, start: int) -> SeasonsPage:
        """For the members of a tournament's group, and for its entrants and officials unless banned."""
        membership = await self._access.membership(document.venue.group, player)
        is_guest = membership is Membership.OUTSIDER and document.tournament.is_in(player)
        if membership is not Membership.MEMBER and not is_guest:
            raise Forbidden("season-refusal-outsider")
        return await self.page(document.venue.group, start)
