"""Works out which room a command is about, and asks when it cannot tell."""

from collections.abc import Callable

from bot.buttons import Call, button
from bot.cards import Sheet
from bot.handlers.context import RequestContext
from bot.post import Post
from bot.shortening import shortened
from engine.protocol.events import COMMENTATOR, GM
from engine.protocol.refusal import Missing, Refusal
from engine.services.rooms import lateness
from engine.services.rooms.room import Room

MOST_LISTED = 20
MOST_LABEL = 60

Fits = Callable[[Room], bool]


class Asked(Exception):
    """A question was sent, and its buttons will bring the command back."""


async def which_room(context: RequestContext, *preferences: Fits, none: str, is_order: bool = False) -> Room:
    """The card replied to; or else the only room that the first preference to fit any leaves.

    Where nothing fits, the newest room is given all the same, for its refusal will say why.
    """
    room = await _named(context) or await _inferred(context, preferences, none, is_order)
    if room.viewer(context.player.number) in (GM, COMMENTATOR):
        room = await context.services.ban_checks.room_for(room.id, context.player.number)
    await context.sheet(room)
    return room


def offers(context: RequestContext, action: str) -> Fits:
    def fits(room: Room) -> bool:
        view = room.view_for(context.player.number)
        options = [*view.anytime, *(view.prompt.options if view.prompt else [])]
        return any(option.action == action and option.enabled for option in options)

    return fits


def awaits(context: RequestContext) -> Fits:
    return lambda room: room.view_for(context.player.number).prompt is not None


async def rooms_here(context: RequestContext) -> list[Room]:
    rooms = context.services.rooms
    return await (
        rooms.active_in(context.group.id) if context.group else rooms.active_of(context.player.number)
    )


async def label(context: RequestContext, room: Room) -> str:
    shown = await context.services.rooms.show(room, context.reader)
    sheet = Sheet.of(shown, context.player.language, context.dependencies.links)
    others = [name for seat, name in enumerate(sheet.speaker.names) if seat != shown.view.seat]
    text = " · ".join(
        filter(None, [sheet.speaker(shown.view.title), ", ".join(map(sheet.speaker.inline, others))])
    )
    return shortened(text, MOST_LABEL)


async def _named(context: RequestContext) -> Room | None:
    if not context.call.room:
        return None
    room = await context.services.rooms.get(context.call.room)
    if context.group and (room.venue is None or room.venue.group != context.group.id):
        raise Missing("refusal-missing")
    return room


async def _inferred(
    context: RequestContext, preferences: tuple[Fits, ...], none: str, is_order: bool
) -> Room:
    rooms = await rooms_here(context)
    if context.replies_to:
        # A reply to a finished battle's message must not land in another battle.
        service = context.services.rooms
        past = await (
            service.past_in(context.group.id) if context.group else service.all_of(context.player.number)
        )
        for room in (*rooms, *past):
            if await context.replies_to_card(room.id):
                return room
    if not rooms:
        raise Refusal(none)
    rooms = _without_interrupted_lessons(rooms, context.player.number)
    if context.group:
        rooms = [room for room in rooms if room.venue and room.venue.topic == context.address.topic] or rooms
    fitting = next(filter(None, (list(filter(fits, rooms)) for fits in preferences)), rooms[:1])
    if is_order and any(room.lobby.is_quick_pairing and room.has_begun for room in fitting):
        # The practice that filled the wait must not cost a question for each order while a clock runs.
        fitting = [room for room in fitting if not room.lobby.practice]
    if len(fitting) == 1:
        return fitting[0]
    await _ask(context, fitting)
    raise Asked


def _without_interrupted_lessons(rooms: list[Room], player: int) -> list[Room]:
    """A lesson stands aside once a battle has called its pupil, until they come back to it."""
    if not any(room.lobby.tuition for room in rooms):
        return rooms
    called_at = max((lateness.last_call(room, player) for room in rooms if not room.lobby.tuition), default=0)
    return [room for room in rooms if not room.lobby.tuition or room.lobby.tuition.attended_at > called_at]


async def _ask(context: RequestContext, rooms: list[Room]) -> None:
    command = context.call.command
    args = await context.keep_arguments()
    rows = [
        [button(await label(context, room), Call(command, room.id, args))] for room in rooms[:MOST_LISTED]
    ]
    await context.ask(Post.of(context.say("chat-which-battle"), *rows))
