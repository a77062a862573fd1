"""The use cases that both front ends call."""

import hashlib
from collections.abc import Callable

from engine.services.people.access import Access, Doorkeeper
from engine.services.people.ban_checks import Offices
from engine.services.people.forgetting import Forgetting
from engine.services.people.group_content import Shelves
from engine.services.people.groups import Groups
from engine.services.people.ladders import Ladders
from engine.services.people.limits import Limits
from engine.services.people.players import Players
from engine.services.rooms.archive import Archive
from engine.services.rooms.computers import Computers
from engine.services.rooms.gm_commands import Mastery
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.play import Play
from engine.services.rooms.presence import Attendance
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room_jobs import CLOCK, GRADUATE, INDEX, PACK, RATE, REPORT, THINK
from engine.services.tournaments.jobs import Conductor
from engine.services.tournaments.organising import Organising
from engine.services.tournaments.repository import CONDUCT, INDEX_CUP, Cups
from engine.services.upgrade import UPGRADE, Upgrade
from engine.store import Store
from engine.store.jobs.worker import Handler


class Services:
    def __init__(
        self,
        store: Store,
        doorkeeper: Doorkeeper,
        new_seed: Callable[[], str],
        id_key: bytes,
        rate_limit: float | None = None,
    ) -> None:
        self.store = store
        self._id_key = id_key
        self.limits = Limits(store.now, rate_limit)
        self.players = Players(store)
        self.groups = Groups(store)
        self.rooms = Rooms(store, self.players)
        self.cups = Cups(store, self.players)
        self.access = Access(store, doorkeeper)
        self.offices = Offices(store, self.rooms, self.cups, self.access)
        self.lobbies = Lobbies(store, self.rooms, self.access, new_seed, id_key)
        self.archive = Archive(store, self.rooms)
        self.mastery = Mastery(store, self.rooms, self.archive, self.access)
        self.play = Play(store, self.rooms, self.lobbies, self.mastery, self.offices)
        self.shelves = Shelves(store)
        self._computers = Computers(store, self.rooms)
        self.attendance = Attendance(store)
        self.ladders = Ladders(store, self.players)
        self.organising = Organising(
            store, self.cups, self.rooms, self.ladders, self.access, self.offices, new_seed, id_key
        )
        self.forgetting = Forgetting(store, self.rooms, self.cups, self.ladders)
        self._conductor = Conductor(store, self.cups, self.rooms, self.ladders, self.organising, new_seed)

    def opaque(self, command_id: str) -> str:
        """Hides a command id that is made from a Telegram id, as the one that picks a kit is published."""
        return hashlib.blake2b(command_id.encode(), key=self._id_key, digest_size=12).hexdigest()

    def job_handlers(self) -> dict[str, Handler]:
        return {
            CLOCK: self.play.keep_time,
            THINK: self._computers.think,
            GRADUATE: self.lobbies.graduate,
            INDEX: self.rooms.index,
            PACK: self.archive.pack,
            RATE: self.ladders.count,
            REPORT: self._conductor.report,
            CONDUCT: self._conductor.conduct,
            INDEX_CUP: self.cups.index,
            UPGRADE.kind: Upgrade(self.store).run,
        }
