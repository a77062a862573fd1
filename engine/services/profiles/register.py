"""Keeps a small document about something that has ended, and a line for it in its people's ledgers."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

from engine.store import Store
from engine.store.documents.repository import Change, Document, Documents
from engine.store.ledgers import Ledger, Line

D = TypeVar("D", bound=Document)

AT_ONCE = 20
"""Documents that are worked on together. More would hold up the event loop."""


class Register(Generic[D]):
    def __init__(
        self, store: Store, model: type[D], ledger: Ledger, lines: Callable[[D], dict[int, Line]]
    ) -> None:
        """`lines` gives a document's line for each player who has one."""
        self._documents = store.documents
        self._model = model
        self._ledger = ledger
        self._lines = lines

    async def bring_up_to_date(
        self, document_id: str, read: Callable[[], Awaitable[D | None]], concerned: Iterable[int] = ()
    ) -> D | None:
        """Stores what `read` gives. It is safe to repeat, and to run in several workers at once.

        `read` is asked again afterwards, for someone may have been forgotten meanwhile. `concerned` are
        those who may have a line that the stored document does not tell of, as after a crash or a restore.
        """
        stored, fresh = await self._documents.find(self._model, document_id), await read()
        owners = {*concerned, *(self._lines(stored) if stored else ())}
        while True:
            document, lines = fresh, self._lines(fresh) if fresh else {}
            owners |= lines.keys()
            if document and lines:
                await put(self._documents, document)
            else:
                await self._documents.delete(self._model, document_id)
            # A line goes last, for it is how a forgetting that is cut short finds the others again.
            for some in (lines, owners - lines.keys()):
                await asyncio.gather(
                    *(self._ledger.put(str(one), document_id, lines.get(one)) for one in some)
                )
            if (fresh := await read()) == document:
                return document

    async def page(self, player: int, most: int, before: str | None) -> tuple[list[D], str | None]:
        """The player's documents, newest first, and where the next page begins."""
        ids, following = await self._ledger.newest(str(player), most, before)
        found = await self._documents.find_all(self._model, ids)
        return [document for document in found if document and player in self._lines(document)], following

    async def empty(self, player: int, erase: Callable[[str], Awaitable[object]]) -> None:
        """Passes each of the player's ids to `erase`. The ledger goes last, so a cut run can repeat."""
        before: str | None = ""
        while before is not None:
            ids, before = await self._ledger.newest(str(player), AT_ONCE, before)
            await asyncio.gather(*map(erase, ids))
        await self._ledger.clear(str(player))


async def put(documents: Documents, document: D) -> None:
    """Stores a document in the place of whatever has its id."""

    def swap(change: Change[D]) -> None:
        change.document = document

    await documents.change(type(document), document.id, swap, blank=lambda: document)
