"""Holds what the players were told against what the store and the chats have ended up with."""

import gzip
from difflib import ndiff
from zlib import crc32

from app.demo.telegram.markup import parse_html
from bot.delivery.card_jobs import CardJobs
from bot.delivery.sent_messages import SentMessages
from engine.records import record_file
from engine.records.record import Tampered
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.room_jobs import GROUP_CARDS, PLAYER_CARDS
from engine.store.jobs.queue import Job


class Audit:
    def __init__(self, services, telegram, links):
        self._services = services
        self._cards = _Inspector(services.store, telegram)
        self._card_jobs = CardJobs(services, self._cards, None, links)

    @property
    def cards_checked(self):
        return self._cards.checked

    async def findings(self, tales):
        """A line for each broken promise."""
        found = [f"job {job} was set aside" for job in await self._services.store.jobs.set_aside()]
        for tale in tales:
            found += [f"battle {tale.room_id}: {finding}" async for finding in self._of_battle(tale)]
        return found

    async def _of_battle(self, tale):
        room = await self._services.rooms.get(tale.room_id) if tale.room_id else None
        if not (room and room.battle and room.battle.over):
            yield "it has not ended"
            return
        record = record_file.read(gzip.decompress(await self._services.archive.gzipped_record(room)))
        try:
            verify(record, RULESETS, room.view_for(None).result.last_hash, None)
        except Tampered as error:
            yield f"its record does not verify: {error}"
        deeds = [(entry["seat"], entry["action"]) for entry in record.entries if entry["seat"] is not None]
        if (made := [deed for deed in deeds if deed[1] != "time_out"]) != tale.acknowledged:
            yield f"its actions are {made}, but {tale.acknowledged} were acknowledged"
        if made != deeds and not tale.abandoned:
            yield "someone who was playing ran out of time"
        await self._card_jobs.update_group_cards(Job(GROUP_CARDS, room.id))
        for player in room.visitors:
            await self._card_jobs.update_player_cards(Job(PLAYER_CARDS, room.id, str(player)))
        while self._cards.untrue:
            yield self._cards.untrue.pop()


class _Inspector(SentMessages):
    """Is told what each card should be, and looks at the chat itself, not at the bot's digests of it."""

    def __init__(self, store, telegram):
        super().__init__(store, None, None)
        self._world = telegram.world
        self.untrue = []
        self.checked = 0

    async def bring_into_line(self, sent_cards, to, cards):
        for card in cards:
            sent = sent_cards.slots.get(card.slot)
            message = self._world.chats[to.chat_id].message(sent.message_id) if sent else None
            self.checked += message is not None
            if message is None and card.post and (card.may_post or sent):
                self.untrue.append(f"its {card.slot} is missing from chat {to.chat_id}")
            elif message and (wrong := self._differences(message, card.post)):
                self.untrue.append(f"its {card.slot} is untrue in chat {to.chat_id}: {wrong}")

    def _differences(self, message, post):
        if post is None:
            return ["it should have been taken down"]
        text, _ = parse_html(post.html, self._world.users)
        wanted = _lines(text, [button for row in post.rows for button in row], post.picture)
        shown = _lines(message.text, message.buttons, message.photo and message.photo.data)
        return [line for line in ndiff(wanted, shown) if line[0] in "+-"]


def _lines(text, buttons, picture):
    labels = [f"[{button.text}] {button.callback_data}" for button in buttons]
    return [*text.strip().splitlines(), *labels, f"picture {crc32(picture or b'')}"]
