"""The jobs that keep a search's card true, and tell a group's members of its lobby."""

from bot.cards import Sheet
from bot.delivery.card_jobs import CARD
from bot.delivery.limits import Urgency
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.sender import Address, Shut, Wait
from bot.delivery.sent_cards import Card, SentCards
from bot.delivery.sent_messages import SentMessages
from bot.links import Links
from bot.matchmaking.cards import lobby_alert, search_card
from engine.matchmaking.state import Search
from engine.services import Services
from engine.services.people.players import Player
from engine.store.jobs.queue import Job
from engine.timing.paces import is_slow
from locales.speaker import Speaker

SUBJECT = "queue"
"""What a search's card is kept under, as a room's is under its id."""


class MatchmakingJobs:
    def __init__(self, services: Services, sent_messages: SentMessages, outbox: Outbox, links: Links) -> None:
        self._services = services
        self._sent_messages = sent_messages
        self._outbox = outbox
        self._links = links

    async def update_search_card(self, job: Job) -> float | None:
        """Once a search is over, nothing is kept of its card."""
        services = self._services
        player = await services.players.get(int(job.detail))
        search = await services.searching.searches.of(player.number)
        sent_cards = await self._sent_messages.of(SUBJECT, player.number)
        if player.reachable:
            card = await self._card(player, search, sent_cards)
            try:
                await self._sent_messages.bring_into_line(sent_cards, Address(player.number), [card])
            except Wait as wait:
                return wait.until
            except Shut:
                pass
        if not (search and search.is_on):
            await services.store.documents.delete(SentCards, sent_cards.id)
        elif not (await services.players.get(player.number)).reachable:
            await services.searching.stop(player.number, "blocked")
        return None

    async def alert(self, job: Job) -> float | None:
        services, alerts = self._services, self._services.lobby_alerts
        room, player = await services.rooms.get(job.subject), await services.players.get(int(job.detail))
        if room.venue is None or not await alerts.concerns(room, player):
            return None
        if later := await alerts.wait_until(room, player):
            return later
        if await alerts.claim(room.venue.group, player.number):
            sheet = Sheet.of(await services.rooms.show(room, None), player.language, self._links)
            post = lobby_alert(sheet, await services.groups.get(room.venue.group), room.lobby.terms.pace)
            await self._outbox.post_unless_full(player.number, Letter(id=f"alert:{room.id}", post=post))
        return None

    async def _card(self, player: Player, search: Search | None, sent_cards: SentCards) -> Card:
        """A pair's lobby has a card of its own. Only the question rings, and a slow search's not at night."""
        if search is None or search.stage == "paired":
            return Card(CARD, None)
        view = await self._services.searching.view(player.number)
        if view.stage in ("none", "paired"):
            return Card(CARD, None)
        waking = (await self._services.nights.of(player)).waking_hours if is_slow(view.pace) else None
        is_night = waking is not None and not waking.is_open(self._services.store.now())
        return Card(
            CARD,
            search_card(view, Speaker(player.language), self._links),
            f"{search.number} {search.calls}",
            may_post=search.is_on or CARD in sent_cards.slots,
            silent=search.stage != "asked" or is_night,
            edits=Urgency.ECHO,
        )
