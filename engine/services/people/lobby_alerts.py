"""Keeps who wants to be told when a lobby opens in a group, and decides whether to tell each."""

from engine.lobby.admission import Membership
from engine.protocol.refusal import TooMany
from engine.services.people.access import Access
from engine.services.people.groups import Group, Groups
from engine.services.people.nights import Nights
from engine.services.people.players import Player
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.rate_limits import Window

LOBBY_ALERT = "tell-member"
"""The player in the job's detail may be due an alert of its room. A front end handles this."""

MOST_GROUPS = 20
FIRST_DELAY = 5
"""A lobby that was opened by mistake is gone by then."""
QUIET_SECONDS = 10 * 60
"""After an alert, the same group sends that member no other."""
PACE = Window("alerts", 8, 1.2)
"""For all groups together, which leaves most of Telegram's limit to players whose turn it is."""

_OF_GROUP, _OF_PLAYER = "alerted-members", "alerting-groups"


class LobbyAlerts:
    def __init__(self, store: Store, access: Access) -> None:
        self._store = store
        self._indexes = store.indexes
        self._access = access
        self._groups = Groups(store)
        self._nights = Nights(store)

    async def groups_of(self, player: int) -> list[Group]:
        return [await self._groups.get(group) for group in await self._group_ids(player)]

    async def start(self, group_id: str, player: int) -> None:
        """The player's own list is written first and cleared last, so that it always leads to the other."""
        if len({*await self._group_ids(player), group_id}) > MOST_GROUPS:
            raise TooMany("alert-refusal-many", most=MOST_GROUPS)
        await self._indexes.add(_OF_PLAYER, str(player), group_id, self._store.now())
        await self._indexes.add(_OF_GROUP, group_id, str(player), self._store.now())

    async def stop(self, group_id: str, player: int) -> None:
        await self._indexes.remove(_OF_GROUP, group_id, str(player))
        await self._indexes.remove(_OF_PLAYER, str(player), group_id)

    async def forget(self, player: int) -> None:
        for group_id in await self._group_ids(player):
            await self.stop(group_id, player)

    async def announce(self, job: Job) -> None:
        """Gives each member who asked a job of their own, spread out at the pace of sending."""
        room = await self._store.documents.get(Room, job.subject)
        assert room.venue
        first = self._store.now() + FIRST_DELAY
        for place, player in enumerate(await self._indexes.members(_OF_GROUP, room.venue.group)):
            due = first + place * PACE.seconds / PACE.limit
            await self._store.jobs.schedule(Job(LOBBY_ALERT, room.id, player), due)

    async def concerns(self, room: Room, player: Player) -> bool:
        """Whether they still want alerts, and could take a seat that they do not know of."""
        assert room.venue
        lobby, number = room.lobby, player.number
        if not (lobby.status == "open" and player.reachable) or number in (lobby.roster.host, *room.visitors):
            return False
        has_seat = any(one.action == "join" and one.enabled for one in room.view_for(number).anytime)
        return has_seat and await self._indexes.time_of(_OF_GROUP, room.venue.group, player.id) is not None

    async def wait_until(self, room: Room, player: Player) -> float | None:
        """The end of their night, of an outage or of the wait for a place in the pace. None for now."""
        now, waking = self._store.now(), (await self._nights.of(player, room.group)).waking_hours
        if waking and not waking.is_open(now):
            return waking.opens(now)
        if (await self._store.outage_monitor.beat()).ongoing_since is not None:
            return now + QUIET_SECONDS
        return await self._store.budget.spend(PACE.name, [PACE])

    async def claim(self, group_id: str, player: int) -> bool:
        """Whether to tell them now: they are in the group, and it has not just sent them an alert."""
        membership = await self._access.membership(group_id, player)
        if membership is Membership.BANNED:
            await self.stop(group_id, player)
        if membership is not Membership.MEMBER:
            return False
        quiet = Window(f"alerts:{group_id}:{player}", 1, QUIET_SECONDS)
        return await self._store.budget.spend(PACE.name, [quiet]) is None

    async def _group_ids(self, player: int) -> list[str]:
        return await self._indexes.members(_OF_PLAYER, str(player))
