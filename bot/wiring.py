"""Puts the bot's parts together."""

from aiogram import Bot, Dispatcher

from bot.callback_payloads import Scraps
from bot.delivery.card_jobs import Tellers
from bot.delivery.outbox import OUTBOX, Outbox
from bot.delivery.sender import Courier
from bot.delivery.sent_messages import Posting, Postings
from bot.exports.exporter import EXPORT, Exporter
from bot.floods import Floods
from bot.handlers.context import Office
from bot.handlers.membership import membership_router
from bot.handlers.router import talk_router
from bot.intake.inbox import INBOX, Inbox
from bot.intake.poller import Poller
from bot.links import Links
from bot.membership import Door
from bot.telegram_clock import TelegramClock
from bot.tournaments.card_job import CupTeller
from engine.services import Services
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import TELL_GROUP, TELL_PLAYER
from engine.services.tournaments.repository import TELL_CUP
from engine.store.jobs.worker import Handler


class ChatFront:
    def __init__(self, bot: Bot, services: Services, links: Links, door: Door) -> None:
        clock = TelegramClock(services.store.now)
        courier = Courier(bot, services, clock)
        self._store = services.store
        self._postings = postings = Postings(services.store, courier)
        self._outbox = Outbox(services, courier)
        self._tellers = Tellers(services, postings, self._outbox, links)
        self._exporter = Exporter(services, self._outbox, links)
        self._cup_teller = CupTeller(services, postings, self._outbox, links)
        floods = Floods(services.store, self._outbox)
        office = Office(services, postings, self._outbox, links, door, Scraps(services.store), floods, clock)
        dispatcher = Dispatcher(disable_fsm=True, office=office)
        dispatcher.include_routers(membership_router(), talk_router())
        self.inbox = Inbox(services.store, bot, dispatcher)
        self.poller = Poller(bot, self.inbox, services.store)

    async def forget(self, room: Room) -> None:
        """Its messages stay in the chats."""
        for reader in (None, *room.visitors):
            await self._store.documents.delete(Posting, (await self._postings.of(room.id, reader)).id)

    def job_handlers(self) -> dict[str, Handler]:
        return {
            INBOX: self.inbox.handle,
            OUTBOX: self._outbox.deliver,
            EXPORT: self._exporter.fulfil,
            TELL_CUP: self._cup_teller.tell,
            TELL_GROUP: self._tellers.tell_group,
            TELL_PLAYER: self._tellers.tell_player,
        }
