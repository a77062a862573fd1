"""A room's audience: who belongs to it, and how many they are on all the workers together."""

import secrets
from collections import Counter
from collections.abc import Callable

from engine.services.rooms.room import Room
from engine.store.headcounts import Headcounts

_MARK_LENGTH = 12


def insiders(room: Room) -> set[int]:
    """Everyone whose view may be their own. All others have exactly the public view, and its `seq`."""
    lobby, roster = room.lobby, room.lobby.roster
    return {
        roster.host,
        *filter(None, [roster.gm]),
        *roster.players,
        *roster.judges,
        *roster.invited,
        *roster.removed,
        *roster.fielded,
        *roster.overseers,
        *roster.commentators.barred,
        *lobby.own_changes,
        *(lobby.episode.roles if lobby.episode else ()),
    }


class Headcount:
    """Counts one room's spectators. A person counts once, on however many screens and workers."""

    def __init__(self, headcounts: Headcounts, room_id: str, opaque: Callable[[str], str]) -> None:
        self._headcounts = headcounts
        self._room_id = room_id
        self._opaque = opaque
        self._reporter = secrets.token_hex(6)
        self._screens_here: Counter[str] = Counter()
        self._elsewhere: set[str] = set()
        self._everyone: set[str] = set()

    def __len__(self) -> int:
        return len(self._everyone)

    def arrive(self, person: int) -> None:
        mark = self._mark(person)
        self._screens_here[mark] += 1
        self._everyone.add(mark)

    def depart(self, person: int) -> None:
        mark = self._mark(person)
        self._screens_here[mark] -= 1
        if not self._screens_here[mark]:
            del self._screens_here[mark]
            if mark not in self._elsewhere:
                self._everyone.discard(mark)

    async def exchange(self) -> None:
        """Tells the other workers who is here, and learns who is with them."""
        self._elsewhere = await self._headcounts.exchange(self._room_id, self._reporter, self._screens_here)
        self._everyone = self._elsewhere.union(self._screens_here)

    def _mark(self, person: int) -> str:
        """The store never learns who watches, nor that two rooms have a spectator in common."""
        return self._opaque(f"{self._room_id}:{person}")[:_MARK_LENGTH]
