"""The job that keeps a tournament's cards in its group true, and sends its notices."""

from collections.abc import Iterator

from bot.delivery.card_jobs import CARD, RESULT
from bot.delivery.limits import Urgency
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.sender import Address, Shut, Wait
from bot.delivery.sent_messages import Card, Posting, Postings
from bot.links import Links
from bot.post import Post
from bot.tournaments import cards
from bot.tournaments.cards import CupSheet
from engine.services import Services
from engine.services.tournaments.repository import Cup
from engine.store.jobs.queue import Job
from locales.speaker import Speaker


def round_slot(number: int) -> str:
    return f"round {number}"


class CupTeller:
    def __init__(self, services: Services, postings: Postings, outbox: Outbox, links: Links) -> None:
        self._services = services
        self._postings = postings
        self._outbox = outbox
        self._links = links

    async def tell(self, job: Job) -> float | None:
        cup = await self._services.cups.get(job.subject)
        if cup.tournament.notices:
            await self._send_notices(cup)
        group = await self._services.groups.get(cup.venue.group)
        if not group.reachable:
            return None
        posting = await self._postings.of(cup.id, None)
        sheet = CupSheet.of(await self._services.cups.show(cup, None), cup.language, self._links)
        to = Address(group.telegram_id, cup.venue.topic)
        try:
            await self._postings.hang(posting, to, _cards(sheet, posting))
        except Wait as wait:
            return wait.until
        except Shut:
            organiser = await self._services.players.get(cup.tournament.organiser)
            post = Post.of(Speaker(organiser.language).say("chat-group-shut", battle=sheet.view.title))
            if organiser.reachable:
                await self._outbox.post(organiser.number, Letter(id=f"shut:{cup.id}", post=post))
        return None

    async def _send_notices(self, cup: Cup) -> None:
        """A run that is cut short can repeat, because the outbox takes each letter's id only once."""
        notices, hours = cup.tournament.notices, cup.tournament.plan.hours
        shown = await self._services.cups.show(cup, None)
        is_night = hours is not None and not hours.is_open(self._services.store.now())
        for notice in notices:
            for player in await self._services.players.all(notice.players):
                if player.reachable:
                    post = cards.notice_card(CupSheet.of(shown, player.language, self._links), notice)
                    letter = Letter(id=f"notice:{cup.id}:{notice.number}", post=post, silent=is_night)
                    await self._outbox.post(player.number, letter)
        await self._services.cups.drop_notices(cup.id, notices[-1].number)


def _cards(sheet: CupSheet, posting: Posting) -> Iterator[Card]:
    view = sheet.view
    active = view.status in ("open", "running", "paused")
    edits = Urgency.ECHO if view.status == "open" else Urgency.COSMETIC
    yield Card(CARD, cards.main_card(sheet, posting.page, private=False), may_post=active, edits=edits)
    begun, (paged, _, page) = cards.rounds_begun(view), posting.page.partition(":")
    for number in range(1, view.rounds + 1):
        slot = round_slot(number)
        if number in begun or slot in posting.slots:
            is_paged = paged == str(number) and page.isdecimal()
            unfinished = any(match.round == number and match.result is None for match in view.matches)
            yield Card(
                slot,
                cards.round_card(sheet, number, int(page) if is_paged else 0),
                # After a move to a supergroup, finished rounds stay behind.
                may_post=slot not in posting.slots or unfinished,
                edits=Urgency.ECHO if is_paged and posting.is_touched(slot) else Urgency.COSMETIC,
            )
    # A correction can take away the round of a final's reset.
    yield Card(round_slot(view.rounds + 1), None)
    podium = cards.podium_card(sheet, private=False) if view.status == "over" else None
    yield Card(RESULT, podium, may_post=RESULT not in posting.slots)
