"""Works out which tournament a command is about, if it is about one at all."""

from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from bot.buttons import Call, button
from bot.handlers.context import Talk
from bot.handlers.room_choice import MOST_LISTED, Asked, Fits, label, offers, rooms_here
from bot.post import Post
from bot.tournaments.cards import CupSheet
from engine.protocol.prompt import Option
from engine.protocol.refusal import Missing, Refusal
from engine.services.rooms.room import CATALOGUES, Room
from engine.services.tournaments.repository import Cup, is_cup_id
from engine.tournaments import entry, naming

Handler = Callable[[Talk], Awaitable[None]]
CupHandler = Callable[[Talk, Cup], Awaitable[None]]


def either(for_room: Handler, for_cup: CupHandler, action: str | None = None) -> Handler:
    """One command for lobbies and tournaments. `action` tells which of them it could mean."""

    async def run(talk: Talk) -> None:
        def cup_fits(cup: Cup) -> bool:
            return action is None or cup_option(talk, cup, action).enabled

        cup = await cup_meant(talk, cup_fits, offers(talk, action) if action else lambda room: True)
        await (for_cup(talk, cup) if cup else for_room(talk))

    return run


async def cup_meant(
    talk: Talk, cup_fits: Callable[[Cup], bool], room_fits: Fits, kept: str | None = None
) -> Cup | None:
    """The tournament that a command is about, or None if it is about a battle. Asks if it cannot tell.

    `kept` is what a tournament's button then brings back, in place of the command's arguments.
    """
    if talk.call.room:
        return await _named(talk) if is_cup_id(talk.call.room) else None
    cups = await cups_here(talk)
    if replied := await _replied_to(talk, cups):
        return replied
    cups, rooms = [cup for cup in cups if cup.tournament.active], await rooms_here(talk)
    if not cups:
        return None
    for room in rooms if talk.replies_to else []:
        if talk.replies_to in (await talk.office.postings.of(room.id, talk.reader)).message_ids:
            return None
    fitting, fitting_rooms = list(filter(cup_fits, cups)), list(filter(room_fits, rooms))
    if not fitting:
        return None if rooms else cups[0]
    if len(fitting) == 1 and not fitting_rooms:
        return fitting[0]
    await _ask(talk, fitting, fitting_rooms, kept)
    raise Asked


async def which_cup(
    talk: Talk,
    fits: Callable[[Cup], bool] = lambda cup: cup.tournament.status != "cancelled",
    kept: str | None = None,
) -> Cup:
    """Where none that fits is under way, the latest."""
    if talk.call.room:
        return await _named(talk)
    cups = await cups_here(talk)
    if not cups:
        raise Refusal("cup-chat-none")
    fitting = list(filter(fits, cups)) or cups
    fitting = [cup for cup in fitting if cup.tournament.active] or fitting[:1]
    if cup := await _replied_to(talk, cups) or (fitting[0] if len(fitting) == 1 else None):
        return cup
    await _ask(talk, fitting, [], kept)
    raise Asked


async def cups_here(talk: Talk) -> list[Cup]:
    cups = talk.services.cups
    return await (cups.in_group(talk.group.id) if talk.group else cups.of_player(talk.player.number))


async def cup_label(talk: Talk, cup: Cup) -> str:
    """A button's text, which differs from that of any other tournament under way here."""
    others = [other for other in await cups_here(talk) if other.tournament.active and other.id != cup.id]
    return (await _labels(talk, [cup, *others]))[0]


async def cup_sheet(talk: Talk, cup: Cup) -> CupSheet:
    sheet = CupSheet.of(
        await talk.services.cups.show(cup, talk.reader), talk.player.language, talk.office.links
    )
    talk.speaker = sheet.speaker
    return sheet


def cup_option(talk: Talk, cup: Cup, action: str, otherwise: str = "") -> Option:
    options = {it.action: it for it in entry.options(cup.tournament, CATALOGUES, talk.player.number)}
    return options.get(action) or options[otherwise]


async def _named(talk: Talk) -> Cup:
    cup = await talk.services.cups.get(talk.call.room)
    if talk.group and cup.venue.group != talk.group.id:
        raise Missing("cup-refusal-missing")
    return cup


async def _replied_to(talk: Talk, cups: list[Cup]) -> Cup | None:
    for cup in cups if talk.group and talk.replies_to else []:
        if talk.replies_to in (await talk.office.postings.of(cup.id, None)).message_ids:
            return cup
    return None


async def _ask(talk: Talk, cups: list[Cup], rooms: list[Room], kept: str | None) -> None:
    command, typed = talk.call.command, talk.call.args
    for_cup, for_room = await talk.keep([kept or typed, typed]) if typed else ("", "")
    labels = await _labels(talk, cups)
    rows = [[button(text, Call(command, cup.id, for_cup))] for cup, text in zip(cups, labels, strict=True)]
    rows += [[button(await label(talk, room), Call(command, room.id, for_room))] for room in rooms]
    await talk.ask(Post.of(talk.say("cup-chat-which"), *rows[:MOST_LISTED]))


async def _labels(talk: Talk, cups: list[Cup]) -> list[str]:
    """What tells them apart comes first, because a phone cuts a long label short."""
    labels = [talk.speaker(naming.title(cup.tournament, CATALOGUES)) for cup in cups]
    if len({cup.venue.group for cup in cups}) > 1:
        groups = [await talk.services.groups.get(cup.venue.group) for cup in cups]
        labels = [f"{group.title[:20]} · {text}" for group, text in zip(groups, labels, strict=True)]
    uses = Counter(labels)
    for place, cup in enumerate(cups):
        if uses[labels[place]] > 1:
            opened = datetime.fromtimestamp(cup.opened_at, UTC)
            labels[place] = f"{opened:%d.%m %H:%M:%S} UTC · {labels[place]}"
    return [f"🏟 {text}" for text in labels]
