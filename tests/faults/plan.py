"""How large and how rough a fault run is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    """Its seed decides the faults and the players' choices. The dice and the timing are the real ones."""

    seed: int = 1
    nodes: int = 1
    workers: int = 3
    battles: int = 200
    actions: int = 6
    """In each battle, before someone resigns."""
    opening_seconds: float = 40
    """The battles are opened over this time."""
    thinking_seconds: float = 6
    """The longest pause before an action."""
    worker_kills: int = 6
    redis_kills: int = 3
    failovers: int = 2
    """A primary dies ahead of its replica, which takes over. With these or the next, each has a replica."""
    switchovers: int = 1
    """A primary hands over to its replica, and stays up."""
    telegram_spells: int = 4
    """Of each kind: 429, 502, a call that is ignored, and one that is carried out but not answered."""
    telegram_outages: int = 1
    """Telegram answers 502 to everything, while duels of 45 seconds a turn wait for typed orders."""
    outage_seconds: float = 150
    stranded_battles: int = 5
    down_seconds: float = 4
    stall_seconds: float = 4
    """How long a replica takes nothing before its primary dies."""
    silence_seconds: float = 30
    hurry: bool = False
    """Winds on the clock of a player who has walked away, rather than waiting for it."""
    limit_seconds: float = 900

    @property
    def replicas(self):
        return 1 if self.failovers or self.switchovers else 0


SHORT = Plan(
    battles=4,
    actions=3,
    opening_seconds=0,
    thinking_seconds=0.1,
    worker_kills=1,
    redis_kills=1,
    failovers=1,
    telegram_spells=1,
    outage_seconds=1,
    stranded_battles=1,
    down_seconds=0.2,
    stall_seconds=0.5,
    silence_seconds=0.5,
    hurry=True,
    limit_seconds=130,
)
