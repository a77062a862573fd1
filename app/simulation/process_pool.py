"""Shares the bouts out among the processor's cores."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from app.simulation.fight import Result, fight
from app.simulation.schedule import Bout
from engine.rules.contract import AnyRuleset

_LARGEST_BATCH = 20


def cores() -> int:
    """Those that this process may use, where the system can tell."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fight_all(rules: AnyRuleset, bouts: Sequence[Bout], jobs: int) -> Iterator[Result]:
    """The results come in the bouts' order, however many jobs there are."""
    jobs = min(jobs, len(bouts))
    if jobs == 1:
        yield from (fight(rules, bout) for bout in bouts)
        return
    size = max(1, min(_LARGEST_BATCH, len(bouts) // (jobs * 16)))
    batches = (bouts[start : start + size] for start in range(0, len(bouts), size))
    # Ctrl-C reaches every process, and is the parent's to answer.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        for results in pool.map(partial(_fight_batch, type(rules), rules.content), batches):
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def _fight_batch(ruleset: type[AnyRuleset], content: Any, bouts: Sequence[Bout]) -> list[Result]:
    rules = ruleset(content)
    return [fight(rules, bout) for bout in bouts]
