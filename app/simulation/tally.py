"""Adds results up into rates, and says how far each can be trusted."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from app.simulation.fight import Result
from app.simulation.sequences import Sequence
from engine.board.grid import Cell

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass
class Score:
    """A draw counts as played and not won."""

    won: int = 0
    played: int = 0

    def add(self, won: bool) -> None:
        self.won += won
        self.played += 1

    @property
    def rate(self) -> float:
        return self.won / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest for few battles and for rates near 0 or 1."""
        middle = self.won + Z**2 / 2
        spread = Z * sqrt(self.won * (1 - self.rate) + Z**2 / 4)
        whole = self.played + Z**2
        return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)


class Tally:
    def __init__(self) -> None:
        self.battles = self.draws = self.at_limit = 0
        self.kits: dict[str, Score] = defaultdict(Score)
        """Mirror matches aside."""
        self.matchups: dict[str, dict[str, Score]] = defaultdict(lambda: defaultdict(Score))
        self.levels: dict[str, Score] = defaultdict(Score)
        self.first_mover, self.second_mover = Score(), Score()
        """The second stands for all who come after the first."""
        self.first_mover_on: dict[str, Score] = defaultdict(Score)
        self.rounds: Counter[int] = Counter()
        self.actions: Counter[int] = Counter()
        self.hand_overs: Counter[int] = Counter()
        self.hand_overs_with_plans: Counter[int] = Counter()
        self.sequences: Counter[Sequence] = Counter()
        self.deaths: dict[str, Counter[Cell]] = defaultdict(Counter)
        self.thinking: dict[str, Counter[int]] = defaultdict(Counter)

    def add(self, result: Result) -> None:
        bout, winner = result.bout, result.winner
        self.battles += 1
        self.draws += winner is None
        self.at_limit += result.at_limit
        for seat, kit in enumerate(bout.kits):
            self.levels[bout.skills[seat]].add(seat == winner)
            (self.first_mover if seat == result.first else self.second_mover).add(seat == winner)
            if len(set(bout.kits)) > 1:
                self.kits[kit].add(seat == winner)
                if len(bout.kits) == 2:
                    self.matchups[kit][bout.kits[1 - seat]].add(seat == winner)
        self.first_mover_on[bout.map].add(result.first == winner)
        self.actions[result.actions] += 1
        self.hand_overs[result.hand_overs] += 1
        if result.hand_overs_with_plans is not None:
            self.hand_overs_with_plans[result.hand_overs_with_plans] += 1
        if result.rounds is not None:
            self.rounds[result.rounds] += 1
        self.sequences.update(result.sequences)
        self.deaths[bout.map].update(result.deaths)
        for skill, times in result.thinking.items():
            self.thinking[skill].update(times)


def percentile(counts: Counter[int], share: float) -> int:
    """The least value that this share of all the values do not exceed."""
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))
    return values[bisect_left(reached, share * reached[-1])]


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()
