"""The jobs that decide which cards a room should have in its group and in each private chat."""

import asyncio
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from bot.cards import Sheet
from bot.cards.battle import open_seat_card
from bot.cards.broadcast import public_card
from bot.cards.lobby import begun_card, group_lobby_card, private_lobby_card
from bot.cards.narration import narration_posts
from bot.cards.panel import panel, team_talk, warning
from bot.cards.parts import title
from bot.cards.result import result_card
from bot.commentary.cards import question_card
from bot.delivery.limits import Urgency
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.sender import Address, Refused, Shut, Wait
from bot.delivery.sent_cards import Card, SentCards
from bot.delivery.sent_messages import SentMessages
from bot.links import Links
from bot.post import Post, lines
from bot.results.battle_result import group_result, result_cards
from bot.results.illustrator import Illustrator
from bot.results.picture import Illustration
from engine.protocol.events import URGENT_TONES, Line
from engine.protocol.text import Phrase
from engine.services import Services
from engine.services.people.nights import LocalNight
from engine.services.rooms.room import Room
from engine.services.rooms.scene_course import NOTES
from engine.store.jobs.queue import Job
from locales.speaker import Speaker

CARD, LOBBY, PANEL, WARNING, RESULT = "card", "lobby", "panel", "warning", "result"
OPEN_SEAT = "open seat"
PART = "part"
FULL_OUTBOX_SECONDS = 10


class CardJobs:
    def __init__(self, services: Services, sent_messages: SentMessages, outbox: Outbox, links: Links) -> None:
        self._services = services
        self._sent_messages = sent_messages
        self._outbox = outbox
        self._links = links
        self._illustrator = Illustrator(services)
        self._drawing = ThreadPoolExecutor(max_workers=1)
        """Always the same thread, as the allocator keeps the memory of a picture for each that drew one."""
        """Several threads would draw no faster, and would each take a turn before the event loop."""

    async def update_group_cards(self, job: Job) -> float | None:
        room = await self._services.rooms.get(job.subject)
        if room.venue is None:
            return None
        group = await self._services.groups.get(room.venue.group)
        if not group.reachable:
            return None
        sent_cards = await self._sent_messages.of(room.id, None)
        sheet = Sheet.of(await self._services.rooms.show(room, None), room.language, self._links)
        to = Address(group.telegram_id, room.venue.topic)
        is_told = await self._narrate_in_group(sheet, sent_cards, room, to)
        drawn = await self._illustrator.illustration(room, sheet) if sheet.view.result else None
        cards: Iterable[Card] = _group_cards(sheet, sent_cards, drawn)
        if sheet.view.broadcast:
            cards = await asyncio.get_running_loop().run_in_executor(self._drawing, list, cards)
        try:
            await self._sent_messages.bring_into_line(sent_cards, to, cards)
        except Wait as wait:
            return wait.until
        except Shut:
            await self._tell_host(room)
        return None if is_told else self._services.store.now() + FULL_OUTBOX_SECONDS

    async def update_player_cards(self, job: Job) -> float | None:
        player = await self._services.players.get(int(job.detail))
        if not player.reachable:
            return None
        room = await self._services.ban_checks.fit_for_push(
            await self._services.rooms.get(job.subject), player.number
        )
        sent_cards = await self._sent_messages.of(room.id, player.number)
        hours, now = room.lobby.hours, self._services.store.now()
        slot = PANEL if room.has_begun else LOBBY
        if hours and not hours.is_open(now) and room.active and not sent_cards.is_touched(slot):
            return hours.opens(now)
        night = await self._services.nights.of(player, room.group) if room.lobby.has_nights else None
        morning = _end_of_night(room, player.number, night, now)
        sheet = Sheet.of(await self._services.rooms.show(room, player.number), player.language, self._links)
        if room.has_begun:
            # Whoever comes to an encounter is told its story from the start.
            heard_to = 0 if room.lobby.terms.encounter and sent_cards.viewer is None else sheet.last_line
            sent_cards = await self._sent_messages.read_by(sent_cards, room.viewer(player.number), heard_to)
        watching_until = await self._services.presence.until(room.id, player.number)
        await self._pass_on_talk(sheet, sent_cards, player.number, room, bool(watching_until), bool(morning))
        if watching_until:
            await self._sent_messages.mark_read(sent_cards, sheet.last_line)
        elif (seen := await self._services.presence.last_seen_line(room, player.number)) > sent_cards.read_to:
            await self._sent_messages.mark_read(sent_cards, seen)
            sent_cards = await self._sent_messages.of(room.id, player.number)
        stopped_until, next_change = _clock_at_night(room, player.number, sheet, now)
        is_awaited = sheet.view.call is not None and sheet.view.status != "open"
        if is_awaited and not (morning or watching_until):
            sent_cards = await self._sent_messages.unmute(sent_cards, slot)
        try:
            if watching_until and room.active and not sent_cards.is_touched(slot):
                # An open screen is no proof that anyone is looking at it.
                cards = [_warning_card(sheet)]
            else:
                # Drawing a map takes long enough to be felt by every other battle.
                drawn = _private_cards(sheet, sent_cards, player.number, room, night, stopped_until)
                cards = await asyncio.get_running_loop().run_in_executor(self._drawing, list, drawn)
            if morning:
                cards = [replace(card, muted=True) for card in cards]
            await self._sent_messages.bring_into_line(sent_cards, Address(player.number), cards)
        except Wait as wait:
            return wait.until
        except Refused:
            post = Post.of(sheet.speaker.say("chat-card-refused", battle=sheet.view.title))
            await self._outbox.post(player.number, Letter(id=f"refused:{room.id}", post=post))
        except Shut:
            return None
        return (watching_until or (morning if is_awaited else None) or next_change) if room.active else None

    async def _pass_on_talk(
        self, sheet: Sheet, sent_cards: SentCards, player: int, room: Room, watching: bool, silent: bool
    ) -> None:
        """Sends talk and notices as a message of their own, for an edit of the panel makes no sound."""
        view, news = sheet.view, await self._unheard(sheet, sent_cards, room, player)
        hears_talk = view.role == "player" and not watching
        has_part = view.role == "player" or player == room.lobby.gm
        for line in news:
            is_notes = isinstance(line.text, Phrase) and line.text.key == NOTES
            if line.tone == "narration" and (hears_talk or is_notes):
                for letter in _narration_letters(sheet, line, silent=silent):
                    await self._outbox.post_unless_full(player, letter)
        tones = {"talk": hears_talk, "notice": has_part}
        if due := [line for line in news if tones.get(line.tone)]:
            letter = Letter(id=f"talk:{view.id}:{due[-1].n}", post=team_talk(sheet, due), silent=silent)
            await self._outbox.post_unless_full(player, letter)
        if news:
            await self._sent_messages.mark_heard(sent_cards, news[-1].n)

    async def _narrate_in_group(self, sheet: Sheet, sent_cards: SentCards, room: Room, to: Address) -> bool:
        """False if some of it has to wait for the group's other messages."""
        for line in await self._unheard(sheet, sent_cards, room, None):
            if line.tone == "narration" and await self._outbox.is_full(to.chat_id):
                return False
            for letter in _narration_letters(sheet, line, to.topic) if line.tone == "narration" else ():
                await self._outbox.post(to.chat_id, letter)
            await self._sent_messages.mark_heard(sent_cards, line.n)
        return True

    async def _unheard(
        self, sheet: Sheet, sent_cards: SentCards, room: Room, reader: int | None
    ) -> list[Line]:
        """Talk, notices and narration. A whole round may have pushed some out of the view by now."""
        log, heard_to = sheet.view.log, sent_cards.heard_to
        _, urgent = room.urgent_line_for(reader) or (None, 0)
        if urgent <= heard_to:
            return []
        if log and heard_to + 1 < log[0].n:
            log = await self._services.log_pages.lines(room, reader, before=urgent + 1)
        return [line for line in log if line.tone in URGENT_TONES and line.n > heard_to]

    async def _tell_host(self, room: Room) -> None:
        host = await self._services.players.get(room.lobby.roster.host)
        if host.reachable:
            speaker = Speaker(host.language)
            post = Post.of(speaker.say("chat-group-shut", battle=room.view_for(None).title))
            await self._outbox.post(host.number, Letter(id=f"shut:{room.id}", post=post))


def _narration_letters(
    sheet: Sheet, line: Line, topic: int | None = None, silent: bool = False
) -> list[Letter]:
    return [
        Letter(
            id=f"narration:{sheet.view.id}:{sheet.view.role}:{line.n}:{part}",
            post=post,
            topic=topic,
            silent=silent,
        )
        for part, post in enumerate(narration_posts(sheet, line))
    ]


def _end_of_night(room: Room, player: int, night: LocalNight | None, now: float) -> float | None:
    """None unless it is their night. One that the room has fixed comes first, as their clock keeps that."""
    waking = (room.lobby.roster.waking or {}).get(player, night.waking_hours) if night else None
    return waking.opens(now) if waking and not waking.is_open(now) else None


def _clock_at_night(room: Room, player: int, sheet: Sheet, now: float) -> tuple[float | None, float | None]:
    """When their running clock goes on, if their night has stopped it; and when it next stops or goes on."""
    waking = room.clock_hours(player) if sheet.view.clock and sheet.view.clock.mine else None
    if waking is None:
        return None, None
    return (None, waking.closes(now)) if waking.is_open(now) else (waking.opens(now), waking.opens(now))


def _group_cards(sheet: Sheet, sent_cards: SentCards, drawn: Illustration | None) -> Iterator[Card]:
    view = sheet.view
    if view.lobby:
        post = group_lobby_card(sheet, view.lobby, sent_cards.page)
        yield Card(CARD, post, edits=Urgency.ECHO, may_post=view.status != "cancelled")
        return
    if sent_cards.withholds(RESULT):
        # Its message may not have arrived, and an edit is safe to repeat.
        yield from (card for card in result_cards(sheet, drawn, sent_cards, RESULT) if card.slot != RESULT)
        yield Card(CARD, group_result(sheet, drawn, sent_cards.slots.get(CARD)), may_post=False)
        return
    yield Card(CARD, public_card(sheet, private=False), may_post=view.result is None)
    if view.result:
        yield from result_cards(sheet, drawn, sent_cards, RESULT)


def _private_cards(
    sheet: Sheet,
    sent_cards: SentCards,
    player: int,
    room: Room,
    night: LocalNight | None,
    stopped_until: float | None,
) -> Iterator[Card]:
    view = sheet.view
    if news := room.lobby.roster.part_news.get(player):
        yield Card(PART, Post.of(lines(title(sheet), sheet.speaker(news.text))), str(news.n))
    asking = question_card(sheet, room.lobby.roster.commentators.namings)
    if view.lobby:
        hosting = player in (room.lobby.roster.host, room.lobby.gm) and not room.lobby.match
        # A host who has given up their seat in a group's lobby has the group's card.
        concerned = (
            view.role != "spectator" or player in room.lobby.roster.invited or (hosting and not room.venue)
        )
        is_removed = player in room.lobby.roster.removed
        yield Card(
            LOBBY,
            private_lobby_card(sheet, view.lobby, sent_cards.page, hosting, night.summary if night else None),
            edition="removed" if is_removed else _lobby_edition(sheet, hosting and not room.venue),
            may_post=(concerned or is_removed)
            and (view.status != "cancelled" or (view.role == "player" and LOBBY in sent_cards.slots)),
            edits=Urgency.ECHO,
        )
        yield asking
        return
    yield asking
    has_part = view.role != "spectator" or player == room.lobby.gm
    if has_part or PANEL in sent_cards.slots:
        yield _panel_card(sheet, sent_cards, player, room, has_part, stopped_until)
    if has_part:
        yield _warning_card(sheet)
        if view.result and not (room.lobby.tuition and room.lobby.tuition.ending == "dropped"):
            yield Card(
                RESULT, result_card(sheet, view.result, private=True), may_post=RESULT not in sent_cards.slots
            )
    seat_is_open = room.has_open_seat and player == room.lobby.gm
    yield Card(OPEN_SEAT, open_seat_card(sheet) if seat_is_open else None, silent=True)
    yield Card(LOBBY, begun_card(sheet), may_post=False)


def _warning_card(sheet: Sheet) -> Card:
    clock = sheet.view.clock
    return Card(WARNING, warning(sheet, clock) if clock and clock.warning else None, str(sheet.view.call))


def _lobby_edition(sheet: Sheet, hosts_alone: bool) -> str | None:
    """A new card rings the phone. A private lobby's host has no group in which to see the others come."""
    view, begin = sheet.view, sheet.option("begin")
    if view.status == "cancelled":
        return "ended"
    if view.status == "preparing" and view.prompt:
        return "last call" if view.call == 1 else f"call {view.call}"
    return "ready" if hosts_alone and begin and begin.enabled else None


def _panel_card(
    sheet: Sheet, sent_cards: SentCards, player: int, room: Room, has_part: bool, stopped_until: float | None
) -> Card:
    """Each call rings, but takes the place of the round's last, so that questions do not flood the chat."""
    view, sent = sheet.view, sent_cards.slots.get(PANEL)
    edition = _edition(sheet, sent.edition if sent else None, room)
    continued = sent if sent and edition in (None, sent.edition) else None
    since = continued.since if continued else sent_cards.read_to
    awaited = continued is None or sent_cards.is_touched(PANEL)
    draft = sent_cards.draft if sent_cards.draft and room.is_current(player, sent_cards.draft.seq) else None
    preview = partial(room.preview, player) if draft and room.active else None
    chapter = next((track.value for track in view.tracks if track.id == "round"), None)
    return Card(
        PANEL,
        panel(sheet, since, draft, preview, stopped_until=stopped_until),
        edition,
        may_post=has_part and (view.result is None or sent_cards.is_touched(PANEL)),
        keeps_past=not (
            sent and sent.edition.isdecimal() and chapter is not None and chapter == sent.chapter
        ),
        chapter=chapter,
        silent=continued is not None and not continued.muted,
        edits=Urgency.ECHO if awaited else Urgency.COSMETIC,
        since=since,
        read_to=sheet.last_line if awaited else 0,
    )


def _edition(sheet: Sheet, present: str | None, room: Room) -> str | None:
    """A new panel rings the phone, so there is one only for a call, or for how the reader's plan ended."""
    view = sheet.view
    if view.call is not None:
        return str(view.call)
    if view.plan and view.plan.notice is not None:
        return f"plan {view.plan.notice}"
    if view.desk and room.closes_at is not None:
        return f"closing {room.closes_at}"
    return "out" if sheet.is_out else "new part" if present == "past" else None
