"""`make bench`: prints each figure as it is measured, and then all of them as one line of JSON."""

import argparse
import asyncio
import gc
import json
import os
import tempfile
import time
from pathlib import Path

from app.private_redis import find_program, private_redis
from app.redis_client import connect
from tests.bench import calls, memory, speed
from tests.bench.cores import CORES, GENERATORS_CORE

PARTS = ("peer", "late", "many", "memory", "calls")


async def measure(parts, size):
    figures, began = {}, time.monotonic()

    def report(**news):
        figures.update(news)
        for name, value in news.items():
            print(f"{time.monotonic() - began:4.0f} s  {name}: {json.dumps(value)}", flush=True)

    await speed.measure(parts, size, report)
    with tempfile.TemporaryDirectory() as folder:
        async with private_redis(find_program(), Path(folder)) as url, connect(url) as redis:
            await redis.config_set("appendfsync", "everysec")
            for name, part in (("memory", memory), ("calls", calls)):
                if name in parts:
                    await part.measure(redis, report)
    report(load_average=round(os.getloadavg()[1], 2), seconds=round(time.monotonic() - began))
    return figures


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--short", action="store_true", help="fewer battles and rounds, for a rough look")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    if len(CORES) < 2:
        parser.exit(1, "The benchmark needs two cores: one for the servers, and one for their load.\n")
    os.sched_setaffinity(0, {GENERATORS_CORE})
    # A collection in the load generator would be counted as a server's delay.
    gc.freeze()
    gc.set_threshold(100_000)
    print(json.dumps(asyncio.run(measure(args.only, speed.SHORT if args.short else speed.FULL))))


main()
