"""What is kept of a player between searches: their last wish, and whom they have met or refused."""

from collections.abc import Callable

from msgspec import Struct

from engine.matchmaking.state import Wish
from engine.services.rooms.room import CATALOGUES
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.timing.paces import DEFAULT_PACE

USUAL_WISH = Wish(next(iter(CATALOGUES)), DEFAULT_PACE)


class Refused(Struct):
    player: int
    room: str
    """Where they met. It stands for them in buttons and routes, which must not hold their id."""
    met_at: float


class Meeting(Struct):
    """A rated battle with a stranger."""

    player: int
    ruleset: str
    room: str
    at: float


class Seeker(Document, kw_only=True):
    kind = "seeker"

    wish: Wish = USUAL_WISH
    refused: list[Refused] = []
    """The latest first."""
    meetings: list[Meeting] = []

    @property
    def avoids(self) -> list[int]:
        return [refused.player for refused in self.refused]


class Seekers:
    def __init__(self, store: Store) -> None:
        self._documents = store.documents

    async def get(self, player: int) -> Seeker:
        return await self._documents.find(Seeker, str(player)) or Seeker(id=str(player))

    async def refuses(self, player: int, other: int) -> bool:
        return other in (await self.get(player)).avoids

    async def has_done(self, player: int, command_id: str) -> bool:
        return await self._documents.has_done(Seeker, str(player), command_id)

    async def note_search(self, player: int, wish: Wish, command_id: str) -> None:
        await self.change(player, lambda seeker: setattr(seeker, "wish", wish), command_id)

    async def change(
        self, player: int, edit: Callable[[Seeker], object], command_id: str | None = None
    ) -> Seeker:
        def apply(change: Change[Seeker]) -> None:
            edit(change.document)

        return await self._documents.change(
            Seeker, str(player), apply, command=command_id, blank=lambda: Seeker(id=str(player))
        )

    async def forget(self, player: int) -> None:
        await self._documents.delete(Seeker, str(player))
