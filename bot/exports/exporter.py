"""The job that makes what a chat has asked for, and hands it to that chat's outbox."""

import logging
from math import ceil
from typing import Literal

from markupsafe import Markup
from pydantic import BaseModel

from bot.buttons import link
from bot.campaigns.story import story_post
from bot.cards import Sheet
from bot.cards.parts import folded_proof, title, with_news
from bot.delivery.outbox import Letter, Outbox
from bot.exports.animation import animation_of
from bot.exports.bbcode import journal_post
from bot.links import Links
from bot.post import MOST_TEXT, Post, code, first_lines, length, lines, paragraphs, preformatted
from engine.protocol.refusal import Refusal
from engine.protocol.view import Result
from engine.services import Services
from engine.services.rooms.room import Room
from engine.store import Store, Unavailable
from engine.store.jobs.queue import Job
from engine.store.rate_limits import Window
from locales.speaker import Speaker

EXPORT = "export"
ROOM_FOR_FALLBACK = MOST_TEXT - 300
REPEAT_SECONDS = 10 * 60
MOST_IN_A_CHAT = 12
"""In that time, of all battles together."""

Kind = Literal["animation", "record", "journal"]
"""Of a battle. A campaign has only its story."""

log = logging.getLogger(__name__)


class Request(BaseModel):
    id: str
    kind: Kind | Literal["story"]
    room: str
    language: str
    topic: int | None = None
    reply_to: int | None = None
    asker: int | None = None


async def queue_export(store: Store, chat: int, request: Request) -> int | None:
    """Gives the minutes to wait instead, if this chat has just had this file, or too many."""
    windows = [
        Window(f"{EXPORT}:{chat}:{request.room}:{request.kind}", 1, REPEAT_SECONDS),
        Window(f"{EXPORT}:{chat}", MOST_IN_A_CHAT, REPEAT_SECONDS),
    ]
    if free_at := await store.budget.spend(EXPORT, windows):
        return ceil(min(free_at - store.now(), REPEAT_SECONDS) / 60)
    await store.mailboxes.post(Job(EXPORT, str(chat)), request.id, request.model_dump_json())
    return None


async def animation(services: Services, room: Room, sheet: Sheet, reader: int | None = None) -> bytes:
    """With no reader, as anyone may see it."""
    assert sheet.view.result is not None
    args = sheet.view, room.widest_viewpoint(reader), sheet.view.result.text, sheet.speaker
    return await services.archive.with_pack(room, animation_of, *args)


class Exporter:
    def __init__(self, services: Services, outbox: Outbox, links: Links) -> None:
        self._services = services
        self._mailboxes = services.store.mailboxes
        self._outbox = outbox
        self._links = links

    async def fulfil(self, job: Job) -> None:
        chat_id = int(job.subject)
        while (stored := await self._mailboxes.first(job)) is not None:
            request = Request.model_validate_json(stored)
            speaker = Speaker(request.language)
            try:
                post = await self._make(request, chat_id)
            except Refusal as refusal:
                post = Post.of(speaker(refusal.reason))
            except Unavailable:
                raise
            except Exception:
                log.exception("The %s of battle %s could not be made", request.kind, request.room)
                post = Post.of(speaker.say("refusal-our-fault"))
            letter = Letter(
                id=f"{EXPORT}:{request.id}",
                post=post,
                topic=request.topic,
                reply_to=request.reply_to,
                silent=chat_id < 0,
                asker=request.asker,
            )
            await self._outbox.post(chat_id, letter)
            await self._mailboxes.discard(job, stored)

    async def _make(self, request: Request, chat_id: int) -> Post:
        if request.kind == "story":
            return await story_post(self._services, request.room, request.language)
        room = await self._services.rooms.get(request.room)
        sheet = Sheet.of(await self._services.rooms.show(room, None), request.language, self._links)
        assert sheet.view.result is not None
        reader = chat_id if chat_id > 0 else None
        if request.kind == "record":
            record = await self._services.archive.gzipped_record(room, reader)
            return _record_post(record, sheet, sheet.view.result)
        if request.kind == "animation":
            return await self._animation(room, sheet, sheet.view.result, reader)
        return await self._journal(room, sheet, sheet.view.result)

    async def _animation(self, room: Room, sheet: Sheet, result: Result, reader: int | None) -> Post:
        gif = await animation(self._services, room, sheet, reader)
        caption = lines(title(sheet), sheet.speaker(result.text))
        told = with_news(sheet, sheet.view.log, ROOM_FOR_FALLBACK, lambda news: paragraphs(caption, news))
        return Post.of(caption).with_file(f"{_name(room.id)}.gif", gif, _fallback(sheet, told))

    async def _journal(self, room: Room, sheet: Sheet, result: Result) -> Post:
        bbcode = await self._services.archive.with_pack(room, journal_post, sheet.view, result, sheet.speaker)
        text = lines(sheet.speaker.say("export-journal"), preformatted(bbcode))
        if length(text) <= MOST_TEXT:
            return Post.of(text)
        caption = lines(title(sheet), sheet.speaker.say("export-long-journal"))
        beginning = preformatted(first_lines(bbcode.split("\n"), ROOM_FOR_FALLBACK))
        # Without the mark, some viewers take Russian for another encoding.
        data = bbcode.encode("utf-8-sig")
        return Post.of(caption).with_file(f"{_name(room.id)}.txt", data, _fallback(sheet, beginning))


def _record_post(record: bytes, sheet: Sheet, result: Result) -> Post:
    name = f"{_name(sheet.view.id)}.json"
    command = code(f"fogarena verify {name} --hash {result.last_hash}")
    caption = lines(title(sheet), folded_proof(sheet, [sheet.speaker.say("export-how-to-verify"), command]))
    hashes = [
        sheet.speaker.say("export-seal", hash=sheet.view.commitment),
        sheet.speaker.say("export-seed", seed=result.seed),
        sheet.speaker.say("export-last-hash", hash=result.last_hash),
    ]
    proof = lines(title(sheet), folded_proof(sheet, [sheet.speaker.say("panel-hashes"), *hashes]))
    return Post.of(caption).with_file(name, record, _fallback(sheet, proof), is_gzipped=True)


def _name(room_id: str) -> str:
    return f"fogarena-{room_id}"


def _fallback(sheet: Sheet, text: Markup) -> Post:
    """The link brings the result to the private chat, where the file can be asked for."""
    say = sheet.speaker.say
    private = link(say("export-button-in-private"), sheet.links.shown(sheet.view.id))
    return Post.of(paragraphs(text, say("export-no-files")), [private])
