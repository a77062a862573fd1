"""The jobs that keep a challenge's card true."""

from functools import partial

from bot.cards import Sheet
from bot.delivery.limits import Urgency
from bot.delivery.sender import MessageGone, Refused, Sender, Shut, Wait
from bot.inline.cards import closed_card, duel_card, without_new_challenge
from bot.inline.posted import Posted
from bot.links import Links
from bot.post import Post
from bot.results.illustrator import Illustrator
from engine.protocol.refusal import Refusal
from engine.services import Services
from engine.store.jobs.queue import Job
from locales.speaker import Speaker

CLOSE_CARD = "close-card"
"""Its subject is an inline message, and its detail the ticket on that message's buttons."""
GRACE_SECONDS = 5
"""Lets an acceptance from the last moment be committed before the card says that there was none."""

_GONE, _IN_DOUBT = "gone", "?"


class InlineCardJobs:
    def __init__(self, services: Services, sender: Sender, links: Links) -> None:
        self._services = services
        self._sender = sender
        self._links = links
        self._illustrator = Illustrator(services)
        self._posted = Posted(services.store)

    async def follow_duel(self, job: Job) -> float | None:
        """For the card on which the challenge was answered."""
        room = await self._services.rooms.get(job.subject)
        assert room.lobby.challenge
        sheet = Sheet.of(await self._services.rooms.show(room, None), room.language, self._links)
        recap = await self._illustrator.lines(room, sheet) if sheet.view.result else None
        post = (
            duel_card(sheet, recap or ())
            if room.lobby.roster.invited
            else closed_card("withdrawn", sheet.speaker)
        )
        urgency = Urgency.ECHO if sheet.view.lobby else Urgency.COSMETIC if room.active else Urgency.NOTICE
        return await self._show(room.lobby.challenge.card, room.id, post, urgency)

    async def close(self, job: Job) -> float | None:
        """For a card whose challenge has expired, or has been answered on a copy of it."""
        challenging = self._services.challenging
        try:
            ticket = challenging.tickets.read(job.detail)
        except Refusal:
            return None
        fate, room = await challenging.fate(ticket), await challenging.room_of(ticket)
        closes_at = ticket.expires_at + GRACE_SECONDS
        if room and room.lobby.challenge and room.lobby.challenge.card == job.subject:
            return None
        if fate in ("open", "expired") and self._services.store.now() < closes_at:
            return closes_at
        post = closed_card(fate, Speaker(ticket.language))
        return await self._show(job.subject, challenging.room_id(ticket), post, Urgency.ECHO)

    async def _show(self, card: str, room_id: str, post: Post, urgency: Urgency) -> float | None:
        """A card that has been deleted cannot be posted again, and its duel goes on in the private chats."""
        mark, shown = post.digest, await self._posted.shown(card)
        if shown in (mark, _GONE):
            return None
        refused = f"refused {mark}"
        sent = without_new_challenge(post) if shown == refused else post
        doubt = partial(self._posted.note_shown, card, _IN_DOUBT)
        try:
            await self._sender.edit_inline(await self._posted.chat_of(room_id), card, sent, urgency, doubt)
        except Wait as wait:
            return wait.until
        except MessageGone:
            mark = _GONE
        except Refused:
            mark = mark if sent == without_new_challenge(post) else refused
        except Shut:
            pass
        await self._posted.note_shown(card, mark)
        return self._services.store.now() if mark == refused else None
