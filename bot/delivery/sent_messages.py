"""Remembers which messages show a room in a chat, and brings them into line with what they should say."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from bot.delivery.limits import Urgency
from bot.delivery.mentions import Mentions, named_in
from bot.delivery.sender import Address, MessageGone, Refused, Sender, Sent, Shut, Wait
from bot.delivery.sent_cards import Card, SentCards, SentMessage
from bot.drafts import Draft
from bot.post import Post
from engine.services.campaigns.repository import CAMPAIGN_CARD, is_campaign_id
from engine.services.rooms.room_jobs import GROUP_CARDS, PLAYER_CARDS
from engine.services.tournaments.repository import TOURNAMENT_CARDS, is_tournament_id
from engine.store import Store
from engine.store.documents.repository import Change
from engine.store.jobs.queue import Job

IDS_KEPT = 40


class SentMessages:
    def __init__(self, store: Store, sender: Sender, mentions: Mentions) -> None:
        self._store = store
        self._sender = sender
        self._mentions = mentions

    async def of(self, room_id: str, player: int | None) -> SentCards:
        """None is the room's group."""
        sent_cards_id = _sent_cards_id(room_id, player)
        return await self._store.documents.find(SentCards, sent_cards_id) or SentCards(id=sent_cards_id)

    async def amend(
        self,
        room_id: str,
        player: int | None,
        edit: Callable[[SentCards], object],
        command: str | None = None,
    ) -> None:
        """Changes how the room is shown, and has its messages follow."""

        def touch(sent_cards: SentCards) -> None:
            edit(sent_cards)
            sent_cards.touches += 1

        await self._change(_sent_cards_id(room_id, player), touch, command)
        await self.refresh(room_id, player)

    async def refresh(self, room_id: str, player: int | None, after: float = 0) -> None:
        others = CAMPAIGN_CARD if is_campaign_id(room_id) else GROUP_CARDS
        public = Job(TOURNAMENT_CARDS if is_tournament_id(room_id) else others, room_id)
        job = Job(PLAYER_CARDS, room_id, str(player)) if player else public
        await self._store.jobs.schedule(job, self._store.now() + after)

    async def try_again(self, room_id: str) -> None:
        """Refreshes a room's cards in its group, the refused ones too, as the bot's rights have changed."""
        if (await self.of(room_id, None)).refused:
            await self._change(_sent_cards_id(room_id, None), lambda fresh: fresh.refused.clear())
        await self.refresh(room_id, None)

    async def repost(self, room_id: str, player: int | None, slot: str, draft: Draft | None = None) -> None:
        def bury(sent_cards: SentCards) -> None:
            sent_cards.page, sent_cards.draft, sent_cards.asked_for = "", draft, slot
            if slot in sent_cards.slots:
                sent_cards.slots[slot].buried = True

        await self.amend(room_id, player, bury)

    async def withhold(self, sent_cards: SentCards, slots: list[str]) -> None:
        def add(fresh: SentCards) -> None:
            fresh.withheld = list(dict.fromkeys([*(fresh.withheld or ()), *slots]))

        await self._change(sent_cards.id, add)

    async def unmute(self, sent_cards: SentCards, slot: str) -> SentCards:
        """Has a card that came in the night posted again."""
        if slot not in sent_cards.slots or not sent_cards.slots[slot].muted:
            return sent_cards
        return await self._change(sent_cards.id, lambda fresh: setattr(fresh.slots[slot], "buried", True))

    async def read_by(self, sent_cards: SentCards, viewer: int, last_line: int) -> SentCards:
        """Starts the cursors afresh for someone who has changed parts, or come in mid-battle."""

        def recast(fresh: SentCards) -> None:
            if fresh.viewer is not None:
                fresh.read_to, fresh.heard_to, fresh.draft = 0, last_line, None
                fresh.slots = {slot: replace(sent, edition="past") for slot, sent in fresh.slots.items()}
            elif not fresh.slots:
                fresh.heard_to = last_line
            fresh.viewer = viewer

        return sent_cards if sent_cards.viewer == viewer else await self._change(sent_cards.id, recast)

    async def mark_read(self, sent_cards: SentCards, line: int) -> None:
        if line > sent_cards.read_to:
            await self._change(
                sent_cards.id, lambda fresh: setattr(fresh, "read_to", max(line, fresh.read_to))
            )

    async def mark_heard(self, sent_cards: SentCards, line: int) -> None:
        await self._change(sent_cards.id, lambda fresh: setattr(fresh, "heard_to", max(line, fresh.heard_to)))

    async def bring_into_line(self, sent_cards: SentCards, to: Address, cards: Iterable[Card]) -> None:
        """New messages go first, so that no edit keeps a notice waiting.

        Raises Refused if Telegram has refused any card, once the others have been seen to.
        """
        refusal = None
        for card in sorted(
            cards, key=lambda card: not sent_cards.wants_new(card.slot, card.edition, to.chat_id)
        ):
            if card.post is None:
                await self._take_down(sent_cards, card.slot)
                continue
            try:
                await self._show_unless_refused(sent_cards, to, card, card.post)
            except Refused as refused:
                refusal = refused
        if refusal:
            raise refusal

    async def _show_unless_refused(self, sent_cards: SentCards, to: Address, card: Card, post: Post) -> None:
        attempt = f"{to.chat_id} {sent_cards.touches} {card.edition} {post.digest} {post.picture_digest}"
        if sent_cards.refused.get(card.slot) == attempt:
            raise Refused
        try:
            await self._show(sent_cards, to, card, post)
        except Refused:
            await self._change(sent_cards.id, lambda fresh: fresh.refused.update({card.slot: attempt}))
            raise

    async def _show(self, sent_cards: SentCards, to: Address, card: Card, post: Post) -> None:
        sent = sent_cards.slots.get(card.slot)
        if sent_cards.withholds(card.slot):
            return
        if card.may_post and sent_cards.wants_new(card.slot, card.edition, to.chat_id):
            await self._post(sent_cards, to, card, post)
        elif sent and sent.chat_id == to.chat_id:
            try:
                await self._edit(sent_cards, sent, card, post)
            except MessageGone:
                if card.may_post:
                    await self._post(sent_cards, to, card, post)
                else:
                    # Or each new try would spend the budget that the next card is waiting for.
                    await self._note_edit(sent_cards, sent, card, post)

    async def _post(self, sent_cards: SentCards, to: Address, card: Card, post: Post) -> None:
        old = sent_cards.slots.get(card.slot)
        urgency = Urgency.REPLY if old and old.buried else card.posts
        message_id, as_text = await self._send(sent_cards, to, card, post, urgency)
        sent = SentMessage(
            chat_id=to.chat_id,
            message_id=message_id,
            edition=card.edition or (old.edition if old else ""),
            digest=post.digest,
            picture_digest=post.picture_digest,
            at=self._store.now(),
            since=card.since,
            chapter=card.chapter,
            touches=sent_cards.touches,
            as_text=as_text,
            has_file=post.attachment is not None,
            named=named_in(post),
            muted=card.muted,
        )

        def record(fresh: SentCards) -> None:
            same_chat = fresh.message_ids if old is None or old.chat_id == to.chat_id else []
            fresh.message_ids = [*same_chat[1 - IDS_KEPT :], message_id]
            fresh.slots[card.slot] = sent
            _release(fresh, card.slot)
            fresh.refused.pop(card.slot, None)
            fresh.read_to = max(fresh.read_to, card.read_to)

        await self._change(sent_cards.id, record)
        if old:
            stays = old.chat_id != to.chat_id or (card.keeps_past and old.edition != sent.edition)
            await self._retire(old, stays)

    async def _send(
        self, sent_cards: SentCards, to: Address, card: Card, post: Post, urgency: Urgency
    ) -> Sent:
        """Telegram cannot be asked whether a message arrived, so one to send once is withheld on its way."""
        prelude = partial(self.withhold, sent_cards, [card.slot]) if card.once else None
        try:
            return await self._sender.send(
                to, post, urgency, silent=card.silent or card.muted, prelude=prelude
            )
        except (Wait, Shut):
            if card.once:
                await self._change(sent_cards.id, lambda fresh: _release(fresh, card.slot))
            raise

    async def _retire(self, old: SentMessage, stays: bool) -> None:
        """A message that is left in the chat is never drawn again, so it is listed for /forget."""
        if not stays and await self._sender.delete(old.chat_id, old.message_id):
            return
        has_media = bool(old.picture_digest or old.has_file) and not old.as_text
        await self._mentions.note(old.chat_id, old.message_id, has_media, old.named, old.at)

    async def _edit(self, sent_cards: SentCards, sent: SentMessage, card: Card, post: Post) -> None:
        same_picture = sent.picture_digest == post.picture_digest
        if same_picture and sent.digest == post.digest:
            return
        doubt = f"?{secrets.token_hex(4)}"

        def unsettle(fresh: SentCards) -> None:
            """An edit may take effect and never be noted, so until it is, the message may show anything."""
            if (known := fresh.slots.get(card.slot)) and known.message_id == sent.message_id:
                known.digest = doubt
                known.picture_digest = known.picture_digest if same_picture else doubt

        prelude = partial(self._change, sent_cards.id, unsettle)
        try:
            await self._sender.edit(
                sent.chat_id,
                sent.message_id,
                post.as_text if sent.as_text else post,
                card.edits,
                same_picture=same_picture,
                prelude=prelude,
            )
        except Wait as wait:
            # Of several cards that wait for the same place in the budget, the stalest wakes first.
            raise Wait(wait.until + 1 / (5 + max(0, self._store.now() - sent.at))) from None
        await self._note_edit(sent_cards, sent, card, post, doubt)

    async def _note_edit(
        self, sent_cards: SentCards, sent: SentMessage, card: Card, post: Post, doubt: str = ""
    ) -> None:
        news = {"digest": post.digest, "picture_digest": post.picture_digest, "at": self._store.now()}
        news |= {"touches": sent_cards.touches, "named": named_in(post)}
        if card.edition not in (None, sent.edition):
            # Or running again would take the lines that this edit showed for old news, and wipe them.
            news |= {"edition": card.edition, "since": card.since}

        def record(fresh: SentCards) -> None:
            known = fresh.slots.get(card.slot)
            if known and known.message_id == sent.message_id:
                # If another worker has edited it meanwhile, there is no telling whose edit came last.
                crossed = {"digest": "?", "picture_digest": "?"} if doubt and known.digest != doubt else {}
                fresh.slots[card.slot] = replace(known, **news | crossed)
            fresh.refused.pop(card.slot, None)
            fresh.read_to = max(fresh.read_to, card.read_to)

        await self._change(sent_cards.id, record)

    async def _take_down(self, sent_cards: SentCards, slot: str) -> None:
        if sent := sent_cards.slots.get(slot):
            await self._retire(sent, stays=False)
            await self._change(sent_cards.id, lambda fresh: fresh.slots.pop(slot, None))

    async def _change(
        self, sent_cards_id: str, edit: Callable[[SentCards], object], command: str | None = None
    ) -> SentCards:
        def apply(change: Change[SentCards]) -> None:
            edit(change.document)

        return await self._store.documents.change(
            SentCards, sent_cards_id, apply, command=command, blank=lambda: SentCards(id=sent_cards_id)
        )


def _release(sent_cards: SentCards, slot: str) -> None:
    if sent_cards.withheld and slot in sent_cards.withheld:
        sent_cards.withheld.remove(slot)


def _sent_cards_id(room_id: str, player: int | None) -> str:
    return f"{room_id}:{player or 'group'}"
