"""Works out how someone stands with a group, from what Telegram says and what the bot has seen."""

from typing import Protocol

from engine.lobby.admission import Membership
from engine.protocol.refusal import Forbidden
from engine.services.people.groups import Groups
from engine.store import Store
from engine.timing.hours import DAY_SECONDS

VISIT_COUNTS_SECONDS = 30 * DAY_SECONDS


class MembershipSource(Protocol):
    """Knows who is who in a group, given its Telegram id."""

    async def membership(self, chat_id: int, player: int) -> Membership | None:
        """None when Telegram cannot tell."""

    async def is_admin(self, chat_id: int, player: int) -> bool: ...


class Access:
    def __init__(self, store: Store, membership_source: MembershipSource) -> None:
        self._now = store.now
        self._groups = Groups(store)
        self._membership_source = membership_source

    async def membership(self, group_id: str, player: int) -> Membership:
        group = await self._groups.get(group_id)
        if known := await self._membership_source.membership(group.telegram_id, player):
            return known
        visited_at = await self._groups.last_visit(group_id, player)
        is_recent = visited_at is not None and self._now() - visited_at <= VISIT_COUNTS_SECONDS
        return Membership.MEMBER if is_recent else Membership.OUTSIDER

    async def is_banned(self, group_id: str | None, player: int) -> bool:
        return group_id is not None and await self.membership(group_id, player) is Membership.BANNED

    async def check_not_banned(self, group_id: str | None, player: int) -> None:
        """For someone whom a GM or an official has named, which is as good as an invitation."""
        if await self.is_banned(group_id, player):
            raise Forbidden("refusal-they-are-banned")

    async def is_admin(self, group_id: str | None, player: int) -> bool:
        if group_id is None:
            return False
        return await self._membership_source.is_admin((await self._groups.get(group_id)).telegram_id, player)
