"""The screens in front of which this worker's own players sit. The store knows those of every worker."""

from engine.store.presence import LASTS_SECONDS


class LocalPresence:
    """Only ever a reason to put off a job, so it is no loss when its worker dies."""

    def __init__(self) -> None:
        self._screens: dict[tuple[str, int], dict[str, float]] = {}

    def arrive(self, room_id: str, player: int, screen: str, now: float) -> None:
        self._screens.setdefault((room_id, player), {})[screen] = now + LASTS_SECONDS

    def depart(self, room_id: str, player: int, screen: str) -> None:
        screens = self._screens.get((room_id, player), {})
        if screens.pop(screen, None) and not screens:
            del self._screens[room_id, player]

    def until(self, room_id: str, player: int, now: float) -> float:
        """When the player stops counting as present; `now` if they are not."""
        latest = max(self._screens.get((room_id, player), {}).values(), default=now)
        return min(max(latest, now), now + LASTS_SECONDS)
