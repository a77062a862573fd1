"""`make faults`: plays battles while workers, Redis and Telegram fail, and says whether anything was lost."""

import asyncio
import sys
import tempfile
from argparse import ArgumentParser, BooleanOptionalAction
from dataclasses import fields
from pathlib import Path

from app.open_files import raise_open_files_limit
from tests.faults.plan import Plan
from tests.faults.stage import fault_run


def main():
    parser = ArgumentParser(prog="make faults ARGS=", description=__doc__)
    for option in fields(Plan):
        kind = {"action": BooleanOptionalAction} if option.type is bool else {"type": option.type}
        name = f"--{option.name.replace('_', '-')}"
        parser.add_argument(name, default=option.default, help=f"default: {option.default}", **kind)
    parser.add_argument("--log", type=Path, help="a file for the workers' log")
    options = vars(parser.parse_args())
    log = options.pop("log")
    raise_open_files_limit()
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(fault_run(Plan(**options), Path(folder)))
    if log:
        log.write_text("\n".join(report.log))
    for name, count in sorted(report.tally.items(), key=lambda item: item[0].lower()):
        print(f"{count:>6}  {name}")
    print(
        *report.findings or ["Nothing was lost or doubled; all ended and verified; every card is true."],
        sep="\n",
    )
    return bool(report.findings)


if __name__ == "__main__":
    sys.exit(main())
