"""`make bench`: prints each figure as it is measured, and then all of them as one line of JSON."""

import argparse
import asyncio
import gc
import json
import os
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from tests.bench.cores import CORES, GENERATORS_CORE
from tests.bench.sizes import FULL, SHORT

PARTS = {
    "peer": "speed:against_memory_store",
    "durable": "speed:against_file_store",
    "late": "speed:late_against_early",
    "many": "speed:many_against_few",
    "actions": "varied:measure",
    "requests": "requests:measure",
    "audience": "audience:measure",
    "broadcast": "broadcast:measure",
    "bracket": "bracket:measure",
    "live": "live:measure",
    "season": "season:measure",
    "profiles": "profiles:measure",
    "scene": "scene:measure",
    "orders": "orders:measure",
    "notice": "notice:measure",
    "start": "start:measure",
    "load": "first_load:measure",
    "memory": "memory:measure",
    "calls": "calls:measure",
}
"""Each is imported when its turn comes, so that one that cannot be imported fails alone."""


def measure(parts, size, patience):
    figures, seconds, failed = {}, {}, []
    began = time.monotonic()

    def report(**news):
        figures.update(news)
        for name, value in news.items():
            print(f"{time.monotonic() - began:4.0f} s  {name}: {json.dumps(value)}", flush=True)

    for name in parts:
        part_began = time.monotonic()
        try:
            part = resolve_name(f"tests.bench.{PARTS[name]}")
            # A collection in the load generator would be counted as a server's delay.
            gc.collect()
            gc.freeze()
            asyncio.run(asyncio.wait_for(part(size, report), patience))
        except Exception:
            traceback.print_exc()
            failed.append(name)
        seconds[name] = round(time.monotonic() - part_began)
        print(f"{name} {'FAILED' if name in failed else 'ended'} after {seconds[name]} s\n", flush=True)
    report(part_seconds=seconds, failed=failed)
    report(load_average=round(os.getloadavg()[1], 2), seconds=round(time.monotonic() - began))
    return figures


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--short", action="store_true", help="small cases and few rounds, for a rough look")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--against", type=Path, metavar="PATH", help="another checkout, with its own .venv, for `actions`"
    )
    parser.add_argument(
        "--patience", type=float, default=180, metavar="SECONDS", help="after which a part has failed"
    )
    args = parser.parse_args()
    if len(CORES) < 2:
        parser.exit(1, "The benchmark needs two cores: one for the servers, and one for their load.\n")
    if args.against and not (args.against / ".venv/bin/fogarena").exists():
        parser.error(f"{args.against} has no .venv/bin/fogarena. Run `sh scripts/setup.sh demo` there.")
    os.sched_setaffinity(0, {GENERATORS_CORE})
    gc.set_threshold(100_000)
    size = replace(SHORT if args.short else FULL, against=args.against and args.against.resolve())
    figures = measure(args.only, size, args.patience)
    print(json.dumps(figures))
    sys.exit(1 if figures["failed"] else 0)


main()
