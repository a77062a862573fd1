"""Starts programs on the servers' core, keeps the load generator on another, and reads their CPU time."""

import asyncio
import os
import re
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

CORES = sorted(os.sched_getaffinity(0))
SERVERS_CORE, GENERATORS_CORE = CORES[-1], CORES[0]
PATIENCE_SECONDS = 180


@dataclass
class Program:
    pid: int
    said: str
    """What it printed to say that it was ready."""

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    @contextmanager
    def frozen(self):
        """So that its idle work takes nothing from whoever is being measured on the same core."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)


@asynccontextmanager
async def started(*command, ready, folder, env=None):
    """Gives the program once it has printed the pattern `ready`."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(
            *("taskset", "--cpu-list", str(SERVERS_CORE), *command),
            cwd=folder,
            env={"PATH": os.environ["PATH"], **(env or {})},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(ready, log.read_text())):
                assert process.returncode is None, f"{command[0]} did not start:\n{log.read_text()}"
                await asyncio.sleep(0.1)
        yield Program(process.pid, found[0])
        assert "Traceback" not in log.read_text(), log.read_text()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
