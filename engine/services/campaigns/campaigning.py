"""What people do to a campaign: open it, act in it, and open its scenes."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.campaigns import scenes
from engine.campaigns.gm import Acts
from engine.campaigns.state import Campaign
from engine.encounters.model import Encounter
from engine.lobby.admission import Membership
from engine.lobby.encounters import staged
from engine.lobby.terms import Terms
from engine.protocol.codec import deep_copy
from engine.protocol.refusal import Forbidden, TooMany
from engine.protocol.text import phrase
from engine.rulesets import RULESETS
from engine.services.campaigns.jobs import CampaignJobs
from engine.services.campaigns.repository import ID_PREFIX, CampaignDocument, Campaigns, rules_of
from engine.services.people.access import Access
from engine.services.people.encounters import Encounters
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.room import Venue
from engine.services.story import STORY
from engine.store import Store

MOST_IN_GROUP = 10
MOST_OPENED = 3
"""By one person in one group. Both count only those that have not ended."""


class Campaigning:
    def __init__(
        self,
        store: Store,
        campaigns: Campaigns,
        jobs: CampaignJobs,
        lobbies: Lobbies,
        access: Access,
        encounters: Encounters,
    ) -> None:
        self._encounters = encounters
        self._now = store.now
        self._campaigns = campaigns
        self._jobs = jobs
        self._lobbies = lobbies
        self._access = access

    async def open(
        self, opener: int, command_id: str, language: str, venue: Venue, terms: Terms, is_story: bool = False
    ) -> CampaignDocument:
        """The same command always gives the same campaign. A story's opener plays in it."""
        campaign_id, now = ID_PREFIX + self._lobbies.room_id(f"{opener}:{command_id}"), self._now()
        await self._lobbies.check_opener(venue, opener)
        others = [
            one.campaign for one in await self._campaigns.in_group(venue.group) if one.id != campaign_id
        ]
        if sum(other.active for other in others) >= MOST_IN_GROUP:
            raise TooMany("campaign-refusal-many-in-group", most=MOST_IN_GROUP)
        if sum(other.active and (other.gm or other.opener) == opener for other in others) >= MOST_OPENED:
            raise TooMany("campaign-refusal-many-opened", most=MOST_OPENED)
        campaign = Campaign(
            number=max((other.number for other in others), default=0) + 1,
            terms=replace(terms, scene=True),
            opener=opener,
            gm=None if is_story else opener,
            story=[*STORY.ids] if is_story else [],
            gm_seen_at=now,
            changed_at=now,
        )
        if is_story:
            Acts(campaign, rules_of(campaign), opener, now).join()
        blank = CampaignDocument(
            id=campaign_id, opened_at=now, venue=venue, language=language, campaign=campaign
        )
        return await self._campaigns.change(campaign_id, lambda opened: None, blank=lambda: deep_copy(blank))

    async def act(
        self, campaign_id: str, player: int, command_id: str, deed: Callable[[Acts], object]
    ) -> CampaignDocument:
        """Returns once it is committed. The same command id again changes nothing."""
        await self.seen_by(await self._campaigns.get(campaign_id), player)

        def edit(campaign: Campaign) -> None:
            deed(Acts(campaign, rules_of(campaign), player, self._now()))
            if player == campaign.gm:
                campaign.gm_seen_at = self._now()

        return await self._jobs.settle(
            await self._campaigns.change(campaign_id, edit, command=f"{player}:{command_id}")
        )

    def rehearse(self, document: CampaignDocument, player: int, deed: Callable[[Acts], object]) -> None:
        """Raises the refusal that `act` would, and changes nothing."""
        campaign = deep_copy(document.campaign)
        deed(Acts(campaign, rules_of(campaign), player, self._now()))

    async def join(self, document: CampaignDocument, player: int, command_id: str) -> CampaignDocument:
        if await self._access.membership(document.venue.group, player) is Membership.OUTSIDER:
            raise Forbidden("campaign-refusal-outsider")
        return await self.act(document.id, player, command_id, Acts.join)

    async def take(self, document: CampaignDocument, player: int, command_id: str) -> CampaignDocument:
        is_admin = await self._access.is_admin(document.venue.group, player)
        await self._expel_banned(document, [document.campaign.gm])
        return await self.act(document.id, player, command_id, lambda acts: acts.take(is_admin))

    async def hand_over(
        self, document: CampaignDocument, player: int, command_id: str, heir: int
    ) -> CampaignDocument:
        await self._access.check_not_banned(document.venue.group, heir)
        return await self.act(document.id, player, command_id, lambda acts: acts.hand_over(heir))

    async def open_scene(
        self, document: CampaignDocument, player: int, command_id: str, ground: str | None = None
    ) -> CampaignDocument:
        """`ground` is the id of a shipped map, or of an encounter that the player may run."""
        campaign, room_id = document.campaign, self._lobbies.room_id(f"{player}:{command_id}")
        await self._expel_banned(document, [campaign.gm, *(who.player for who in campaign.party)])
        is_map = any(card.id == ground for card in rules_of(campaign).catalogue.maps)
        named = (
            None
            if is_map or not ground
            else await self._encounters.open(document.venue.group, player, ground)
        )

        def deed(acts: Acts) -> None:
            fresh = acts.campaign
            follows_story = fresh.next_in_story and not (fresh.gm and ground)
            encounter = STORY.encounter(fresh.next_in_story or "") if follows_story else named
            scenes.open_scene(fresh, player, room_id, _terms(fresh, encounter, ground), acts.now)

        return await self.act(document.id, player, command_id, deed)

    async def seen_by(self, document: CampaignDocument, player: int) -> CampaignDocument:
        """The campaign as it stands, with the last scene written back. Refuses someone who is banned."""
        if await self._expel_banned(document, [player]):
            raise Forbidden("refusal-banned")
        return await self._jobs.settle(document)

    async def _expel_banned(self, document: CampaignDocument, people: list[int | None]) -> list[int]:
        """A player keeps their character, in case the ban is lifted."""
        group = document.venue.group
        banned = [person for person in people if person and await self._access.is_banned(group, person)]

        def edit(campaign: Campaign) -> None:
            for who in filter(None, map(campaign.character_of, banned)):
                who.absence = who.absence or "left"
            if campaign.gm in banned:
                campaign.record("gm", campaign.gm, phrase("campaign-deed-banned"), [])
                campaign.gm = None

        if banned:
            await self._campaigns.change(document.id, edit)
        return banned


def _terms(campaign: Campaign, encounter: Encounter | None, map_id: str | None) -> Terms:
    """With nothing named, it is on the first map that has room for the party."""
    if encounter:
        return staged(campaign.terms, encounter, RULESETS[campaign.terms.ruleset])
    roomy = (card.id for card in rules_of(campaign).catalogue.maps if card.max_seats >= len(campaign.able))
    return replace(campaign.terms, map=map_id or next(roomy, campaign.terms.map))
