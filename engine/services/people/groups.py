"""Group chats. Each keeps the id that it was first met under, because Telegram's changes on an upgrade."""

from msgspec.structs import replace

from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.timing.paces import DEFAULT_PACE

MOST_VISITED = 8
NO_ZONE = "UTC"
"""A group has it until its admins name another, so it says nothing of where its members live."""

_VISITED = "visited-groups"


class Group(Document, kw_only=True):
    kind = "group"

    telegram_id: int
    same_as: str | None = None
    """Set under an upgraded group's new Telegram id, and points to the group's own document."""
    language: str | None = None
    """None leaves each battle in the language of whoever opens it."""
    title: str = ""
    zone: str = NO_ZONE
    ruleset: str | None = None
    pace: int = DEFAULT_PACE
    admins_open: bool = False
    """Only its admins may open lobbies."""
    reachable: bool = True
    """False from when the bot is thrown out until it is let back in."""


class Groups:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents = store.documents

    async def get(self, group_id: str) -> Group:
        return await self._documents.find(Group, group_id) or _new(group_id)

    async def at(self, telegram_id: int) -> Group:
        group = await self.get(str(telegram_id))
        return await self.get(group.same_as) if group.same_as else group

    async def update(self, group_id: str, **news: object) -> Group:
        def edit(change: Change[Group]) -> None:
            change.document = replace(change.document, **news)

        return await self._documents.change(Group, group_id, edit, blank=lambda: _new(group_id))

    async def note_visit(self, group_id: str, player: int) -> None:
        await self._store.indexes.add(_VISITED, str(player), group_id, self._store.now())

    async def last_visit(self, group_id: str, player: int) -> float | None:
        return await self._store.indexes.time_of(_VISITED, str(player), group_id)

    async def note_leaving(self, group_id: str, player: int) -> None:
        await self._store.indexes.remove(_VISITED, str(player), group_id)

    async def visited_by(self, player: int) -> list[Group]:
        """Those in which they have lately used the bot."""
        return [
            await self.get(group)
            for group in await self._store.indexes.newest(_VISITED, str(player), MOST_VISITED)
        ]

    async def forget_visits(self, player: int) -> None:
        await self._store.indexes.clear(_VISITED, str(player))

    async def upgrade(self, old_telegram_id: int, new_telegram_id: int) -> None:
        """Telegram tells of an upgrade up to three times, in any order; all come to the same."""
        old, new = str(old_telegram_id), str(new_telegram_id)

        def point_back(change: Change[Group]) -> None:
            change.document.same_as = old

        def move(change: Change[Group]) -> None:
            change.document.telegram_id = new_telegram_id

        await self._documents.change(Group, new, point_back, blank=lambda: _new(new))
        await self._documents.change(Group, old, move, blank=lambda: _new(old))


def _new(group_id: str) -> Group:
    return Group(id=group_id, telegram_id=int(group_id))
