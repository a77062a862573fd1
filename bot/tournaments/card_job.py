"""The job that keeps a tournament's cards in its group true, and sends its notices."""

from collections.abc import Iterator

from bot.delivery.card_jobs import CARD, RESULT
from bot.delivery.limits import Urgency
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.sender import Address, Shut, Wait
from bot.delivery.sent_cards import Card, SentCards
from bot.delivery.sent_messages import SentMessages
from bot.links import Links
from bot.post import Post
from bot.results.match_job import MATCH_RESULTS
from bot.tournaments import cards, round_cards
from bot.tournaments.sheet import TournamentSheet
from engine.services import Services
from engine.services.tournaments.repository import TournamentDocument
from engine.store.jobs.queue import Job
from engine.timing.paces import is_slow
from engine.tournaments.seasons.view import Appointment, appointments
from engine.tournaments.state import Notice
from locales.speaker import Speaker


def round_slot(number: int) -> str:
    return f"round {number}"


class TournamentCardJob:
    def __init__(self, services: Services, sent_messages: SentMessages, outbox: Outbox, links: Links) -> None:
        self._services = services
        self._sent_messages = sent_messages
        self._outbox = outbox
        self._links = links

    async def tell(self, job: Job) -> float | None:
        tournament_doc = await self._services.tournaments.get(job.subject)
        await self._services.store.jobs.schedule(Job(MATCH_RESULTS, tournament_doc.id))
        if tournament_doc.tournament.notices:
            await self._send_notices(tournament_doc)
        group = await self._services.groups.get(tournament_doc.venue.group)
        if not group.reachable:
            return None
        sent_cards = await self._sent_messages.of(tournament_doc.id, None)
        sheet = TournamentSheet.of(
            await self._services.tournaments.show(tournament_doc, None), tournament_doc.language, self._links
        )
        to = Address(group.telegram_id, tournament_doc.venue.topic)
        try:
            await self._sent_messages.bring_into_line(sent_cards, to, _cards(sheet, sent_cards))
        except Wait as wait:
            return wait.until
        except Shut:
            organiser = await self._services.players.get(tournament_doc.tournament.organiser)
            post = Post.of(Speaker(organiser.language).say("chat-group-shut", battle=sheet.view.title))
            if organiser.reachable:
                await self._outbox.post(organiser.number, Letter(id=f"shut:{tournament_doc.id}", post=post))
        return None

    async def _send_notices(self, tournament_doc: TournamentDocument) -> None:
        """A run that is cut short can repeat, because the outbox takes each letter's id only once."""
        notices, plan = tournament_doc.tournament.notices, tournament_doc.tournament.plan
        shown = await self._services.tournaments.show(tournament_doc, None)
        for notice in notices:
            for player in await self._services.players.all(notice.players):
                if player.reachable:
                    night = await self._services.nights.of(player, tournament_doc.venue.group)
                    hours = plan.hours or (night.waking_hours if is_slow(plan.pace) else None)
                    is_night = hours is not None and not hours.is_open(self._services.store.now())
                    sheet = TournamentSheet.of(shown, player.language, self._links)
                    post = cards.notice_card(
                        sheet, notice, self._appointment(tournament_doc, notice, player.number)
                    )
                    letter = Letter(
                        id=f"notice:{tournament_doc.id}:{notice.number}", post=post, silent=is_night
                    )
                    await self._outbox.post(player.number, letter)
        await self._services.tournaments.drop_notices(tournament_doc.id, notices[-1].number)

    def _appointment(
        self, tournament_doc: TournamentDocument, notice: Notice, player: int
    ) -> Appointment | None:
        own = (
            appointments(tournament_doc.tournament, player, self._services.store.now())
            if notice.match
            else []
        )
        return next((appointment for appointment in own if appointment.match == notice.match), None)


def _cards(sheet: TournamentSheet, sent_cards: SentCards) -> Iterator[Card]:
    view = sheet.view
    active = view.status in ("open", "running", "paused")
    edits = Urgency.ECHO if view.status == "open" else Urgency.COSMETIC
    yield Card(CARD, cards.main_card(sheet, sent_cards.page, private=False), may_post=active, edits=edits)
    begun, (paged, _, page) = round_cards.rounds_begun(view), sent_cards.page.partition(":")
    for number in range(1, view.rounds + 1):
        slot = round_slot(number)
        if view.season and number not in begun:
            # A correction can take the play-off away.
            yield Card(slot, None)
        elif number in begun or slot in sent_cards.slots:
            is_paged = paged == str(number) and page.isdecimal()
            unfinished = any(match.round == number and match.result is None for match in view.matches)
            yield Card(
                slot,
                round_cards.round_card(sheet, number, int(page) if is_paged else 0),
                # After a move to a supergroup, finished rounds stay behind.
                may_post=slot not in sent_cards.slots or unfinished,
                edits=Urgency.ECHO if is_paged and sent_cards.is_touched(slot) else Urgency.COSMETIC,
            )
    # A correction can take away the round of a final's reset.
    yield Card(round_slot(view.rounds + 1), None)
    podium = cards.podium_card(sheet, private=False) if view.status == "over" else None
    yield Card(RESULT, podium, may_post=RESULT not in sent_cards.slots)
