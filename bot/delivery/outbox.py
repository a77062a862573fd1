"""Each chat's queue of one-off messages, such as answers to commands."""

from pydantic import BaseModel

from bot.delivery.limits import Urgency
from bot.delivery.mentions import Mentions, named_in
from bot.delivery.sender import Address, MessageGone, Sender, Shut, Wait
from bot.post import Post
from engine.services import Services
from engine.store.jobs.queue import Job
from engine.store.notes import Notes
from locales.speaker import Speaker

OUTBOX = "outbox"
MOST_WAITING = 24
"""With so many letters waiting, a chat is being flooded."""
EDITS = "/edits"
"""Ends the name of a group's second queue, in which edits wait without holding up its answers."""
NEWEST_EDIT_SECONDS = 60 * 60


class Letter(BaseModel):
    id: str
    """Posting a letter with the same id again does nothing."""
    post: Post
    topic: int | None = None
    reply_to: int | None = None
    replaces: int | None = None
    silent: bool = False
    asker: int | None = None
    """Who is told in private if the group does not take it."""
    named: list[int] = []
    """Those whom it names. The outbox fills in this and the time."""
    written_at: float = 0


class Outbox:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._groups = services.groups
        self._players = services.players
        self._mailboxes = services.store.mailboxes
        self._notes = Notes(services.store.pipeline)
        self._now = services.store.now
        self._sender = sender
        self._mentions = Mentions(services, sender)

    async def post(self, chat_id: int, letter: Letter) -> None:
        """Queues a letter, however many are waiting."""
        queue = str(chat_id)
        letter = letter.model_copy(update={"named": named_in(letter.post), "written_at": self._now()})
        if letter.replaces and chat_id < 0:
            queue += EDITS
            await self._notes.put(f"edit:{chat_id}:{letter.replaces}", letter.id, NEWEST_EDIT_SECONDS)
        await self._mailboxes.post(Job(OUTBOX, queue), letter.id, letter.model_dump_json(exclude_none=True))

    async def post_unless_full(self, player: int, letter: Letter) -> None:
        """For what a private chat can be sent without end."""
        if not await self.is_full(player):
            await self.post(player, letter)

    async def is_full(self, chat_id: int) -> bool:
        return await self._mailboxes.count(Job(OUTBOX, str(chat_id))) >= MOST_WAITING

    async def deliver(self, job: Job) -> float | None:
        chat_id = int(job.subject.removesuffix(EDITS))
        while (stored := await self._mailboxes.first(job)) is not None:
            letter = Letter.model_validate_json(stored)
            try:
                if not await self._is_outdated(chat_id, letter):
                    await self._deliver(chat_id, letter)
            except Wait as wait:
                return wait.until
            except Shut:
                await self._tell_asker(chat_id, letter)
            await self._mailboxes.discard(job, stored)
        return None

    async def _is_outdated(self, chat_id: int, letter: Letter) -> bool:
        """A later edit of the same message is waiting."""
        newest = await self._notes.get(f"edit:{chat_id}:{letter.replaces}") if letter.replaces else None
        return newest not in (None, letter.id)

    async def _deliver(self, chat_id: int, letter: Letter) -> None:
        if chat_id < 0 and (upgraded := (await self._groups.at(chat_id)).telegram_id) != chat_id:
            chat_id, letter = (
                upgraded,
                letter.model_copy(update={"topic": None, "reply_to": None, "replaces": None}),
            )
        if letter.replaces:
            try:
                await self._sender.edit(chat_id, letter.replaces, letter.post, Urgency.ECHO)
                return await self._mentions.note(
                    chat_id, letter.replaces, letter.post.has_media, letter.named, letter.written_at
                )
            except MessageGone:
                pass
        to = Address(chat_id, letter.topic)
        sent = await self._sender.send(
            to, letter.post, Urgency.REPLY, reply_to=letter.reply_to, silent=letter.silent
        )
        has_media = letter.post.has_media and not sent.as_text
        return await self._mentions.note(chat_id, sent.message_id, has_media, letter.named, letter.written_at)

    async def _tell_asker(self, chat_id: int, letter: Letter) -> None:
        """At most once a minute."""
        if letter.asker is None or chat_id > 0:
            return
        asker, group = await self._players.get(letter.asker), await self._groups.at(chat_id)
        if asker.reachable:
            post = Post.of(Speaker(asker.language).say("chat-answer-shut", group=group.title))
            await self.post(asker.number, Letter(id=f"shut:{chat_id}:{self._now() // 60}", post=post))
