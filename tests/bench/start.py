"""The time from starting a worker to its first answer at `/healthz`, against that of importing aiogram."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.cores import started
from tests.bench.ours import our_server


async def measure(size, report):
    imports, starts, first_answers = [], [], []
    for _ in range(size.starts):
        imports.append(await _import_seconds())
        async with our_server() as server:
            starts.append(server.start_seconds)
            healthy_at = time.perf_counter()
            await server.fetch(server.user("Anna"), "me")
            first_answers.append(server.start_seconds + time.perf_counter() - healthy_at)
    report(first_answer_seconds=round(median(first_answers), 2))
    report(import_aiogram_seconds=round(median(imports), 2), start_seconds=round(median(starts), 2))
    report(start_ratio=round(median(ours / bare for ours, bare in zip(starts, imports, strict=True)), 2))


async def _import_seconds():
    """Until the import has returned, since tidying up at the exit takes time too."""
    with tempfile.TemporaryDirectory() as folder:
        command = (sys.executable, "-uc", "import aiogram, signal; print('imported'); signal.pause()")
        began = time.perf_counter()
        async with started(*command, ready="imported", folder=Path(folder)):
            return time.perf_counter() - began
