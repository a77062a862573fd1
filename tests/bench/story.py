"""How often computers win each shipped encounter: `python -m tests.bench.story [RUNS] [LEVEL]`."""

import sys
from statistics import median

from engine.services.story import STORY
from tests.support.encounters import Staged

LAST_ROUND = 40


def main(runs="12", level="normal"):
    for encounter in STORY.encounters:
        for party in range(1, 5):
            ends = [
                Staged(encounter, party, seed).plays_until(LAST_ROUND, level) for seed in range(int(runs))
            ]
            won = sum(0 in (end.winners or ()) for end in ends)
            undecided = sum(end.winners is None for end in ends)
            rounds = median(end.round for end in ends)
            print(
                f"{encounter.shipped} for {party}: won {won}/{runs}, {undecided} undecided, {rounds} rounds"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
