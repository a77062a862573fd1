"""The job that keeps a campaign's card in its group true."""

from contextlib import suppress

from bot.campaigns.cards import CampaignSheet, campaign_card
from bot.delivery.card_jobs import CARD
from bot.delivery.limits import Urgency
from bot.delivery.sender import Address, Shut, Wait
from bot.delivery.sent_cards import Card
from bot.delivery.sent_messages import SentMessages
from bot.links import Links
from engine.services import Services
from engine.store.jobs.queue import Job


class CampaignCardJob:
    def __init__(self, services: Services, sent_messages: SentMessages, links: Links) -> None:
        self._services = services
        self._sent_messages = sent_messages
        self._links = links

    async def tell(self, job: Job) -> float | None:
        """After each scene the card moves to the foot of the chat, with what that scene did."""
        document = await self._services.campaigns.get(job.subject)
        group, campaign = await self._services.groups.get(document.venue.group), document.campaign
        if not group.reachable:
            return None
        sent_cards = await self._sent_messages.of(document.id, None)
        shown = await self._services.campaigns.show(document, None)
        post = campaign_card(CampaignSheet.of(shown, document.language, self._links))
        card = Card(CARD, post, str(len(campaign.played)), silent=True, edits=Urgency.ECHO)
        try:
            with suppress(Shut):
                to = Address(group.telegram_id, document.venue.topic)
                await self._sent_messages.bring_into_line(sent_cards, to, [card])
        except Wait as wait:
            return wait.until
        return None
