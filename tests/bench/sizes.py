"""How much work each part of the benchmark does."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Size:
    rounds: int
    duels: int
    actions: int
    """Of each duel in each round."""
    warming_actions: int
    light_actions: int
    late_action: int
    few_battles: int
    many_battles: int
    counted_turns: int
    repeats: int
    """Of a request that is timed by itself."""
    varied_rounds: int
    varied_actions: int
    """Of each battle in each round."""
    short_log: int
    """The entries of a small case's battle. The large case has ten times as many."""
    few_entrants: int
    scene_fighters: int
    scene_entries: int
    replay_requests: int
    starts: int
    long_orders: int
    """Of each kind."""
    spectators: int
    against: Path | None = None
    """Another checkout, whose server is given the same varied actions."""

    @property
    def logs(self):
        return {"small": self.short_log, "large": 10 * self.short_log}


FULL = Size(
    rounds=5,
    duels=21,
    actions=48,
    warming_actions=300,
    light_actions=200,
    late_action=500,
    few_battles=1_000,
    many_battles=10_000,
    counted_turns=10,
    repeats=5,
    varied_rounds=2,
    varied_actions=15,
    short_log=50,
    few_entrants=12,
    scene_fighters=24,
    scene_entries=5_000,
    replay_requests=30,
    starts=3,
    long_orders=250,
    spectators=2_000,
)
SHORT = Size(
    rounds=3,
    duels=6,
    actions=24,
    warming_actions=100,
    light_actions=30,
    late_action=100,
    few_battles=20,
    many_battles=200,
    counted_turns=2,
    repeats=2,
    varied_rounds=1,
    varied_actions=5,
    short_log=12,
    few_entrants=3,
    scene_fighters=8,
    scene_entries=150,
    replay_requests=5,
    starts=1,
    long_orders=50,
    spectators=200,
)
