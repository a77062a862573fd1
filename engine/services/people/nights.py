"""Keeps each person's time zone and night, and says when they are awake."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase, verbatim
from engine.services.people.groups import NO_ZONE, Groups
from engine.services.people.players import Player, Players
from engine.store import Store
from engine.timing.hours import OFF, Hours, read_span, read_zone
from engine.timing.nights import LONGEST_NIGHT_HOURS, NO_NIGHT, Night


class LocalNight(NamedTuple):
    night: Night
    zone: str | None
    """Their own, or else their group's. With neither, nobody knows when their night is."""

    @property
    def waking_hours(self) -> Hours | None:
        return self.night.waking_hours(self.zone)

    @property
    def summary(self) -> Phrase:
        if not self.night.minutes:
            return phrase("night-off")
        if self.zone is None:
            return phrase("night-no-zone")
        return phrase("night-set", hours=self.night.label, zone=verbatim(self.zone))


class Nights:
    def __init__(self, store: Store) -> None:
        self._players = Players(store)
        self._groups = Groups(store)

    async def of(self, player: Player, group_id: str | None = None) -> LocalNight:
        zone = player.zone
        if zone is None and group_id and (group := await self._groups.get(group_id)).zone != NO_ZONE:
            zone = group.zone
        return LocalNight(player.night, zone)

    async def waking_hours(self, people: Sequence[int], group_id: str | None) -> dict[int, Hours | None]:
        players = await self._players.all(people)
        return {player.number: (await self.of(player, group_id)).waking_hours for player in players}

    async def choose(self, player: int, hours: str | None, zone: str | None) -> Player:
        """Takes both as they were typed, and leaves alone what is None."""
        night = None if hours is None else _read_night(hours)
        zone_name = None if zone is None else read_zone(zone)
        if zone is not None and zone_name is None:
            raise Refusal("night-refusal-bad-zone", zone=verbatim(zone[:40]))
        return await self._players.choose_night(player, night, zone_name)


def _read_night(text: str) -> Night:
    if text.lower() in OFF:
        return NO_NIGHT
    if (span := read_span(text)) is None:
        raise Refusal("night-refusal-bad-hours")
    if not 0 < (night := Night(*span)).minutes <= 60 * LONGEST_NIGHT_HOURS:
        raise Refusal("night-refusal-too-long", hours=night.label, most=LONGEST_NIGHT_HOURS)
    return night
