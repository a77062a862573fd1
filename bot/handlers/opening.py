"""Keeps one member from filling a group with the cards of lobbies and tournaments."""

from collections.abc import Awaitable, Callable

from bot.floods import REPEAT_SECONDS, Kind, Verdict
from bot.handlers.context import Talk
from bot.post import digest_of
from engine.protocol.refusal import Refusal
from engine.services.tournaments.repository import is_cup_id
from engine.store.notes import Notes


async def open_once(talk: Talk, open_new: Callable[[], Awaitable[str]]) -> str:
    """The id of the lobby or tournament that the member asked for.

    While one that they opened here within the minute is still open, the same request gives that one, and
    another is refused.
    """
    if talk.group is None:
        return await open_new()
    store = talk.services.store
    notes, name = Notes(store.ferry), f"opened:{talk.member}:{talk.address.topic}:{talk.call.command}"
    wanted = digest_of(talk.call.args.lower().encode(errors="replace"))
    if note := await notes.get(name):
        opened, asked = note.split()
        if await _is_new_and_open(talk, opened):
            if asked != wanted:
                raise Refusal("chat-just-opened")
            if talk.player.reachable:
                await talk.answer_tap(talk.say("chat-just-answered"))
            return opened
    await check_share(talk)
    opened = await open_new()
    await notes.put(name, f"{opened} {wanted}", REPEAT_SECONDS)
    return opened


async def check_share(talk: Talk) -> None:
    """Counts a card or a file against the member's share of the group, and refuses one beyond it."""
    if await talk.admit(Kind.OUTCOME) is Verdict.TOO_MANY:
        raise Refusal("chat-too-many")


async def _is_new_and_open(talk: Talk, subject: str) -> bool:
    if is_cup_id(subject):
        cup = await talk.services.cups.get(subject)
        is_open, opened_at = cup.tournament.status == "open", cup.opened_at
    else:
        room = await talk.services.rooms.get(subject)
        is_open, opened_at = room.lobby.status == "open", room.opened_at
    return is_open and abs(talk.services.store.now() - opened_at) < REPEAT_SECONDS
