"""Who may use a group's content, and who may change it: its admins, and the members whom they allow."""

import asyncio

from engine.lobby.admission import Membership
from engine.protocol.refusal import Forbidden, Refusal
from engine.services.people.access import Access
from engine.services.people.groups import Group, Groups
from engine.store import Store

MOST_MANAGERS = 20

_MANAGERS, _MANAGED = "managers-of", "managed-by"


class ContentRights:
    def __init__(self, store: Store, access: Access) -> None:
        self._store = store
        self._access = access

    async def is_member(self, group: str, player: int) -> bool:
        return await self._access.membership(group, player) is Membership.MEMBER

    async def groups_of(self, player: int) -> list[Group]:
        """Those in which they have lately used the bot, and which they have not left."""
        visited = [group for group in await Groups(self._store).visited_by(player) if group.reachable]
        stays = await asyncio.gather(*(self.is_member(group.id, player) for group in visited))
        return [group for group, is_member in zip(visited, stays, strict=True) if is_member]

    async def manages(self, group: str, player: int) -> bool:
        is_allowed = await self._store.indexes.time_of(_MANAGERS, group, str(player)) is not None
        if is_allowed and await self.is_member(group, player):
            return True
        return await self._access.is_admin(group, player)

    async def check_manages(self, group: str, player: int) -> None:
        if not await self.manages(group, player):
            raise Forbidden("editor-refusal-not-manager")

    async def managers(self, group: str) -> list[int]:
        """Besides the admins."""
        return [*map(int, await self._store.indexes.members(_MANAGERS, group))]

    async def allow(self, group: str, admin: int, player: int) -> None:
        await self._check_admin(group, admin)
        if len({*await self.managers(group), player}) > MOST_MANAGERS:
            raise Refusal("editor-refusal-many-managers", most=MOST_MANAGERS)
        await self._store.indexes.add(_MANAGED, str(player), group, self._store.now())
        await self._store.indexes.add(_MANAGERS, group, str(player), self._store.now())

    async def take_back(self, group: str, admin: int, player: int) -> None:
        await self._check_admin(group, admin)
        await _remove(self._store, group, player)

    async def _check_admin(self, group: str, player: int) -> None:
        if not await self._access.is_admin(group, player):
            raise Forbidden("chat-admins-only")


async def forget_manager(store: Store, player: int) -> None:
    for group in await store.indexes.members(_MANAGED, str(player)):
        await _remove(store, group, player)


async def _remove(store: Store, group: str, player: int) -> None:
    await store.indexes.remove(_MANAGERS, group, str(player))
    await store.indexes.remove(_MANAGED, str(player), group)
