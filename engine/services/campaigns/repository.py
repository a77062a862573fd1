"""Finds campaigns, shows them, and commits every change to one with the jobs that follow from it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.campaigns import scenes
from engine.campaigns.state import LONGEST_IDLE, Campaign
from engine.campaigns.view import CampaignView, campaign_view
from engine.protocol.codec import to_json
from engine.protocol.refusal import Missing
from engine.protocol.text import PlayerName, Text
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS
from engine.services.people.players import Players, note_name
from engine.services.rooms.repository import Cast
from engine.services.rooms.room import Venue
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.store.jobs.queue import Job

ADVANCE_CAMPAIGN = "advance-campaign"
CAMPAIGN_CARD = "tell-campaign"
"""What everyone sees of a campaign changed. A front end handles this."""

ID_PREFIX = "1"
"""No room's or tournament's id begins with it."""
MOST_LISTED = 200

_OF_PLAYER, _IN_GROUP = "campaigns", "hosted-campaigns"
_ENDED, _EVERYONE = "ended-campaigns", "all"


class CampaignDocument(Document, kw_only=True):
    """A campaign, with where it is played."""

    kind = "campaign"

    opened_at: float
    venue: Venue
    language: str
    campaign: Campaign


class ShownCampaign(NamedTuple):
    view: CampaignView
    cast: Cast


def is_campaign_id(subject: str) -> bool:
    return subject.startswith(ID_PREFIX)


def rules_of(campaign: Campaign) -> AnyRuleset:
    return extended(RULESETS[campaign.terms.ruleset], campaign.terms.content)


class Campaigns:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._players = Players(store)

    async def get(self, campaign_id: str) -> CampaignDocument:
        is_sound = re.fullmatch(rf"{ID_PREFIX}[a-z0-9]{{1,31}}", campaign_id)
        document = await self._store.documents.find(CampaignDocument, campaign_id) if is_sound else None
        if document is None:
            raise Missing("campaign-refusal-missing")
        return document

    async def show(self, document: CampaignDocument, player: int | None) -> ShownCampaign:
        campaign = document.campaign
        people: dict[int, str | Text] = {
            person.number: person.name for person in await self._players.all(campaign.people)
        }
        names = [who.name or str(people.get(who.player, "")) for who in campaign.characters]
        for who in campaign.characters:
            note_name(who.player, who.name)
            if who.player and not who.name:
                people[who.player] = PlayerName(who.number)
        view = campaign_view(campaign, document.id, rules_of(campaign), player)
        return ShownCampaign(view, Cast([*names], "latin", people))

    async def of_player(self, player: int) -> list[CampaignDocument]:
        """Those in which they have a character or are the GM, newest first."""
        listed = await self._listed(_OF_PLAYER, str(player))
        return [one for one in listed if player == one.campaign.gm or one.campaign.character_of(player)]

    async def in_group(self, group_id: str) -> list[CampaignDocument]:
        return await self._listed(_IN_GROUP, group_id)

    async def naming(self, player: int) -> list[CampaignDocument]:
        ids = await self._store.indexes.members(_OF_PLAYER, str(player))
        return [*filter(None, await self._store.documents.find_all(CampaignDocument, ids))]

    async def unlist(self, player: int) -> None:
        await self._store.indexes.clear(_OF_PLAYER, str(player))

    async def change(
        self,
        campaign_id: str,
        edit: Callable[[Campaign], object],
        *,
        command: str | None = None,
        blank: Callable[[], CampaignDocument] | None = None,
    ) -> CampaignDocument:
        has_newcomers = False

        def apply(change: Change[CampaignDocument]) -> None:
            nonlocal has_newcomers
            campaign, now = change.document.campaign, self._store.now()
            before, people = to_json(campaign), campaign.people if campaign.revision else []
            edit(campaign)
            scenes.call_up(campaign)
            if campaign.revision and to_json(campaign) == before:
                return
            campaign.revision, campaign.changed_at = campaign.revision + 1, now
            has_newcomers = not set(campaign.people) <= set(people)
            change.jobs = {Job(kind, campaign_id): now for kind in (CAMPAIGN_CARD, ADVANCE_CAMPAIGN)}

        document = await self._store.documents.change(
            CampaignDocument, campaign_id, apply, command=command, blank=blank
        )
        if has_newcomers:
            # The job makes sure of it; doing it now too lets the very next command find the campaign.
            await self.index(document)
        return document

    async def index(self, document: CampaignDocument) -> None:
        indexes, campaign = self._store.indexes, document.campaign
        await indexes.add_to_all(_owners(document), document.id, document.opened_at)
        if campaign.ended_at is not None:
            await indexes.add(_ENDED, _EVERYONE, document.id, campaign.ended_at)

    async def end_if_idle(self, document: CampaignDocument) -> float | None:
        """Gives the time to look again."""
        now = self._store.now()

        def edit(campaign: Campaign) -> None:
            if campaign.active and not campaign.current and campaign.changed_at + LONGEST_IDLE <= now:
                campaign.ended_at = now

        campaign = (await self.change(document.id, edit)).campaign
        return campaign.changed_at + LONGEST_IDLE if campaign.active and not campaign.current else None

    async def ended_before(self, time: float, most: int) -> list[str]:
        return await self._store.indexes.oldest(_ENDED, _EVERYONE, time, most)

    async def delete(self, campaign_id: str) -> None:
        """It leaves the list of the ended last, so that a crash only repeats this."""
        if document := await self._store.documents.find(CampaignDocument, campaign_id):
            for index, owner in _owners(document):
                await self._store.indexes.remove(index, owner, campaign_id)
            await self._store.documents.delete(CampaignDocument, campaign_id)
        await self._store.indexes.remove(_ENDED, _EVERYONE, campaign_id)

    async def _listed(self, index: str, owner: str) -> list[CampaignDocument]:
        ids = await self._store.indexes.newest(index, owner, MOST_LISTED)
        return [*filter(None, await self._store.documents.find_all(CampaignDocument, ids))]


def _owners(document: CampaignDocument) -> list[tuple[str, str]]:
    people = ((_OF_PLAYER, str(person)) for person in document.campaign.people)
    return [(_IN_GROUP, document.venue.group), *people]
