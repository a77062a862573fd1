"""Keeps one member from filling a group with the cards of lobbies and tournaments."""

from collections.abc import Awaitable, Callable

from bot.floods import REPEAT_SECONDS, Kind, Verdict
from bot.handlers.context import RequestContext
from bot.post import digest_of
from engine.protocol.refusal import Refusal
from engine.services.campaigns.repository import is_campaign_id
from engine.services.tournaments.repository import is_tournament_id
from engine.store.notes import Notes


async def open_once(context: RequestContext, open_new: Callable[[], Awaitable[str]]) -> str:
    """The id of the lobby or tournament that the member asked for.

    While one that they opened here within the minute is still open, the same request gives that one, and
    another is refused.
    """
    if context.group is None:
        return await open_new()
    store = context.services.store
    notes, name = (
        Notes(store.pipeline),
        f"opened:{context.member}:{context.address.topic}:{context.call.command}",
    )
    wanted = digest_of(context.call.args.lower().encode(errors="replace"))
    if note := await notes.get(name):
        opened, asked = note.split()
        if await _is_new_and_open(context, opened):
            if asked != wanted:
                raise Refusal("chat-just-opened")
            if context.player.reachable:
                await context.answer_tap(context.say("chat-just-answered"))
            return opened
    await check_share(context)
    opened = await open_new()
    await notes.put(name, f"{opened} {wanted}", REPEAT_SECONDS)
    return opened


async def check_share(context: RequestContext) -> None:
    """Counts a card or a file against the member's share of the group, and refuses one beyond it."""
    if await context.admit(Kind.OUTCOME) is Verdict.TOO_MANY:
        raise Refusal("chat-too-many")


async def _is_new_and_open(context: RequestContext, subject: str) -> bool:
    if is_tournament_id(subject):
        tournament_doc = await context.services.tournaments.get(subject)
        is_open, opened_at = tournament_doc.tournament.status == "open", tournament_doc.opened_at
    elif is_campaign_id(subject):
        document = await context.services.campaigns.get(subject)
        is_open, opened_at = document.campaign.active, document.opened_at
    else:
        room = await context.services.rooms.get(subject)
        is_open, opened_at = room.lobby.status == "open", room.opened_at
    return is_open and abs(context.services.store.now() - opened_at) < REPEAT_SECONDS
