"""Keeps what someone typed while the bot asks them about it, as a button holds only 64 bytes."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct, field

from engine.store import Store
from engine.store.documents.repository import Change, Document

STAND_IN = "~"
MOST_KEPT = 24


class Payload(Struct):
    text: str
    command_id: str
    """That of the message it came in, so that it is carried out once however often it is tapped."""
    sent_at: float | None = None


class PayloadDocument(Document, kw_only=True):
    kind = "scraps"

    payloads: dict[str, Payload] = field(default_factory=dict, name="scraps")


class CallbackPayloads:
    def __init__(self, store: Store) -> None:
        self._documents = store.documents

    async def keep(
        self, player: int, command_id: str, texts: Sequence[str], sent_at: float | None
    ) -> list[str]:
        """A stand-in for each text, which means something only when this player sends it."""
        new = {
            _stand_in(command_id, text): Payload(text=text, command_id=command_id, sent_at=sent_at)
            for text in texts
        }

        def edit(change: Change[PayloadDocument]) -> None:
            change.document.payloads = dict(list((change.document.payloads | new).items())[-MOST_KEPT:])

        await self._documents.change(
            PayloadDocument, str(player), edit, blank=lambda: PayloadDocument(id=str(player))
        )
        return [_stand_in(command_id, text) for text in texts]

    async def find(self, player: int, stand_in: str) -> Payload | None:
        document = await self._documents.find(PayloadDocument, str(player))
        return document.payloads.get(stand_in) if document else None

    async def clear(self, player: int) -> None:
        await self._documents.delete(PayloadDocument, str(player))


def _stand_in(command_id: str, text: str) -> str:
    return STAND_IN + hashlib.blake2b(f"{command_id} {text}".encode(), digest_size=6).hexdigest()
