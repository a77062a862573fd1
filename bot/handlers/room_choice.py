"""Works out which room a command is about, and asks when it cannot tell."""

from collections.abc import Callable

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.handlers.context import Talk
from bot.post import Post
from engine.protocol.events import GM
from engine.protocol.refusal import Missing, Refusal
from engine.services.rooms.room import Room

MOST_LISTED = 20
MOST_LABEL = 60

Fits = Callable[[Room], bool]


class Asked(Exception):
    """A question was sent, and its buttons will bring the command back."""


async def which_room(talk: Talk, *preferences: Fits, none: str) -> Room:
    """The card replied to; or else the only room that the first preference to fit any leaves.

    Where nothing fits, the newest room is given all the same, for its refusal will say why.
    """
    room = await _named(talk) or await _inferred(talk, preferences, none)
    if room.viewer(talk.player.number) == GM:
        room = await talk.services.offices.room_for(room.id, talk.player.number)
    await talk.sheet(room)
    return room


def offers(talk: Talk, action: str) -> Fits:
    def fits(room: Room) -> bool:
        view = room.view_for(talk.player.number)
        options = [*view.anytime, *(view.prompt.options if view.prompt else [])]
        return any(option.action == action and option.enabled for option in options)

    return fits


def awaits(talk: Talk) -> Fits:
    return lambda room: room.view_for(talk.player.number).prompt is not None


async def rooms_here(talk: Talk) -> list[Room]:
    rooms = talk.services.rooms
    return await (rooms.active_in(talk.group.id) if talk.group else rooms.active_of(talk.player.number))


async def label(talk: Talk, room: Room) -> str:
    shown = await talk.services.rooms.show(room, talk.reader)
    sheet = Sheet.of(shown, talk.player.language, talk.office.links)
    others = [name for seat, name in enumerate(sheet.speaker.names) if seat != shown.view.seat]
    text = " · ".join(
        filter(None, [sheet.speaker(shown.view.title), ", ".join(map(sheet.speaker.inline, others))])
    )
    return text if len(text) <= MOST_LABEL else f"{text[: MOST_LABEL - 1]}…"


async def _named(talk: Talk) -> Room | None:
    if not talk.call.room:
        return None
    room = await talk.services.rooms.get(talk.call.room)
    if talk.group and (room.venue is None or room.venue.group != talk.group.id):
        raise Missing("refusal-missing")
    return room


async def _inferred(talk: Talk, preferences: tuple[Fits, ...], none: str) -> Room:
    rooms = await rooms_here(talk)
    if talk.replies_to:
        # A reply to a finished battle's message must not land in another battle.
        service = talk.services.rooms
        past = await (service.past_in(talk.group.id) if talk.group else service.all_of(talk.player.number))
        for room in (*rooms, *past):
            if talk.replies_to in (await talk.office.postings.of(room.id, talk.reader)).message_ids:
                return room
    if not rooms:
        raise Refusal(none)
    if talk.group:
        rooms = [room for room in rooms if room.venue and room.venue.topic == talk.address.topic] or rooms
    fitting = next(filter(None, (list(filter(fits, rooms)) for fits in preferences)), rooms[:1])
    if len(fitting) == 1:
        return fitting[0]
    await _ask(talk, fitting)
    raise Asked


async def _ask(talk: Talk, rooms: list[Room]) -> None:
    command = talk.call.command
    args = (await talk.keep([talk.call.args]))[0] if talk.call.args else ""
    rows = [[button(await label(talk, room), Call(command, room.id, args))] for room in rooms[:MOST_LISTED]]
    await talk.ask(Post.of(talk.say("chat-which-battle"), *rows))
