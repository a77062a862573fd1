"""What the bot has heard of cards that people have posted. It may be lost, and names nobody."""

from bot.post import digest_of
from engine.store import Store
from engine.store.notes import Notes
from engine.timing.hours import DAY_SECONDS

KEPT_SECONDS = 90 * DAY_SECONDS
_UNKNOWN_CHATS = -(2**64)
"""Telegram's own ids are above it."""


class Posted:
    def __init__(self, store: Store) -> None:
        self._notes = Notes(store.pipeline)

    async def bind(self, card: str, room_id: str) -> bool:
        """Says whether the card is that challenge's. A client can send any ticket from any card."""
        if known := await self._notes.get(f"inline-room:{card}"):
            return known == room_id
        await self._notes.put(f"inline-room:{card}", room_id, KEPT_SECONDS)
        return True

    async def note_chat(self, room_id: str, chat_id: int) -> None:
        """The bot is in that chat, so the card shares its limits with the bot's own messages."""
        await self._notes.put(f"inline-chat:{room_id}", str(chat_id), KEPT_SECONDS)

    async def note_instance(self, room_id: str, chat_instance: str) -> None:
        """Of any other chat, a tap tells only enough for its cards to share one budget."""
        if not await self._notes.get(f"inline-chat:{room_id}"):
            await self.note_chat(room_id, _stand_in(chat_instance))

    async def chat_of(self, room_id: str) -> int:
        """The chat whose limits an edit counts against. One that is unknown is taken for a group."""
        return int(await self._notes.get(f"inline-chat:{room_id}") or _stand_in(room_id))

    async def shown(self, card: str) -> str | None:
        return await self._notes.get(f"inline-shown:{card}")

    async def note_shown(self, card: str, mark: str) -> None:
        await self._notes.put(f"inline-shown:{card}", mark, KEPT_SECONDS)


def _stand_in(name: str) -> int:
    return _UNKNOWN_CHATS - int(digest_of(name.encode()), 16)
