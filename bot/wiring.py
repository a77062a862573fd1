"""Puts the bot's parts together."""

from aiogram import Bot, Dispatcher

from bot.callback_payloads import CallbackPayloads
from bot.campaigns.card_job import CampaignCardJob
from bot.delivery.card_jobs import CardJobs
from bot.delivery.mentions import Mentions, with_names_noted
from bot.delivery.outbox import OUTBOX, Outbox
from bot.delivery.sender import Sender
from bot.delivery.sent_cards import SentCards
from bot.delivery.sent_messages import SentMessages
from bot.exports.exporter import EXPORT, Exporter
from bot.floods import Floods
from bot.handlers.context import Dependencies
from bot.handlers.membership import membership_router
from bot.handlers.router import request_router
from bot.inline.card_jobs import CLOSE_CARD, InlineCardJobs
from bot.inline.router import inline_router
from bot.intake.inbox import INBOX, Inbox
from bot.intake.poller import Poller
from bot.links import Links
from bot.matchmaking.jobs import MatchmakingJobs
from bot.membership import TelegramMembership
from bot.results.match_job import MATCH_RESULTS, MatchResultsJob
from bot.telegram_clock import TelegramClock
from bot.tournaments.card_job import TournamentCardJob
from engine.services import Services
from engine.services.campaigns.repository import CAMPAIGN_CARD
from engine.services.matchmaking.repository import SEARCH_CARD
from engine.services.people.forgetting import ERASE
from engine.services.people.lobby_alerts import LOBBY_ALERT
from engine.services.rooms.room_jobs import GROUP_CARDS, PLAYER_CARDS
from engine.services.tournaments.repository import TOURNAMENT_CARDS
from engine.store.jobs.queue import Job
from engine.store.jobs.worker import Handler


class ChatFront:
    def __init__(
        self, bot: Bot, services: Services, links: Links, telegram_membership: TelegramMembership
    ) -> None:
        clock = TelegramClock(services.store.now)
        sender = Sender(bot, services, clock)
        self._store = services.store
        self._rooms = services.rooms
        self._mentions = Mentions(services, sender)
        self._sent_messages = sent_messages = SentMessages(services.store, sender, self._mentions)
        self._outbox = Outbox(services, sender)
        self._card_jobs = CardJobs(services, sent_messages, self._outbox, links)
        self._inline_card_jobs = InlineCardJobs(services, sender, links)
        self._exporter = Exporter(services, self._outbox, links)
        self._tournament_card_job = TournamentCardJob(services, sent_messages, self._outbox, links)
        self._match_results_job = MatchResultsJob(services, sent_messages, links)
        self._campaign_card_job = CampaignCardJob(services, sent_messages, links)
        self._matchmaking_jobs = MatchmakingJobs(services, sent_messages, self._outbox, links)
        floods = Floods(services.store, self._outbox)
        dependencies = Dependencies(
            services,
            sent_messages,
            self._outbox,
            links,
            telegram_membership,
            CallbackPayloads(services.store),
            floods,
            clock,
        )
        dispatcher = Dispatcher(disable_fsm=True, dependencies=dependencies)
        dispatcher.include_routers(membership_router(), inline_router(), request_router())
        self.inbox = Inbox(services.store, bot, dispatcher)
        self.poller = Poller(bot, self.inbox, services.store)

    async def forget(self, subject: str, readers: list[int]) -> None:
        """Its messages stay in the chats."""
        for reader in (None, *readers):
            await self._store.documents.delete(SentCards, (await self._sent_messages.of(subject, reader)).id)

    def job_handlers(self) -> dict[str, Handler]:
        handlers: dict[str, Handler] = {
            ERASE: self._mentions.erase,
            INBOX: self.inbox.handle,
            OUTBOX: self._outbox.deliver,
            EXPORT: self._exporter.fulfil,
            TOURNAMENT_CARDS: self._tournament_card_job.tell,
            MATCH_RESULTS: self._match_results_job.tell,
            CAMPAIGN_CARD: self._campaign_card_job.tell,
            SEARCH_CARD: self._matchmaking_jobs.update_search_card,
            LOBBY_ALERT: self._matchmaking_jobs.alert,
            GROUP_CARDS: self._update_public_cards,
            CLOSE_CARD: self._inline_card_jobs.close,
            PLAYER_CARDS: self._card_jobs.update_player_cards,
        }
        return {kind: with_names_noted(handler) for kind, handler in handlers.items()}

    async def _update_public_cards(self, job: Job) -> float | None:
        if (await self._rooms.last_known(job.subject)).lobby.challenge:
            return await self._inline_card_jobs.follow_duel(job)
        return await self._card_jobs.update_group_cards(job)
