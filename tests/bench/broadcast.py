"""What a broadcast adds to an action, and what a round costs to put on the air.

It runs on a bare referee, in this process, so it needs no server.
"""

import time
from random import Random

from engine.battle.broadcast import frames, schedule
from engine.battle.referee import Referee
from engine.battle.scene_cache import forget_scenes
from engine.protocol.codec import from_json, to_json
from engine.rulesets import RULESETS
from tests.support.playing import begin, next_move, random_setup

BATTLES = 6
ROUNDS = 3


async def measure(size, report):
    for name, rules in RULESETS.items():
        scripts = [_script(rules, seed) for seed in range(BATTLES)]
        costs = {case: [] for case in ("usual", "broadcast")}
        for _ in range(ROUNDS):
            for case, taken in costs.items():
                taken.append(_replayed(rules, scripts, case))
        figures = {f"{case}_action_ms": round(min(taken)[0], 3) for case, taken in costs.items()}
        report(**{f"broadcast_{name}": figures | {"round_on_air_ms": round(min(costs["broadcast"])[1], 2)}})


def _opened(rules, seed, delay=0):
    rng = Random(seed)
    return begin(rules, random_setup(rules, rng), rng, broadcast=delay), rng


def _script(rules, seed):
    (referee, rng), moves = _opened(rules, seed), []
    while not referee.battle.over:
        moves.append(next_move(referee, rng))
        referee.act(*moves[-1], 0.0)
    return moves


def _replayed(rules, scripts, case):
    """The CPU time of an action, with reading and writing its battle; and that of a round's job."""
    acting, airing, rounds = 0.0, 0.0, 0
    for seed, moves in enumerate(scripts):
        forget_scenes()
        referee, _ = _opened(rules, seed, delay=1 if case == "broadcast" else 0)
        battle, log = referee.battle, [entry.stored() for entry in referee.written]
        for move in moves:
            began = time.process_time()
            referee = Referee(rules, battle := from_json(to_json(battle), type(battle)))
            referee.act(*move, 0.0)
            log += [entry.stored() for entry in referee.written]
            acting += (acted := time.process_time()) - began
            if schedule.is_behind(battle):
                due = schedule.due_in(battle, battle.airing)
                stills = frames.stills_in(log[due.start : due.stop], battle.undone)
                schedule.show(battle, due, frames.latest(stills, due, 1, []))
                airing, rounds = airing + time.process_time() - acted, rounds + 1
    return 1000 * acting / sum(map(len, scripts)), 1000 * airing / max(rounds, 1)
