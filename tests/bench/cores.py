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

_ENDED_CHILDRENS_TICKS = slice(13, 15)


def with_descendants(pid):
    yield pid
    for child in " ".join(_read(pid, "task/*/children")).split():
        yield from with_descendants(int(child))


def memory_bytes(pid):
    """Of a process and its descendants together. A page that they share is counted once."""
    reports = (report for member in with_descendants(pid) for report in _read(member, "smaps_rollup"))
    return 1024 * sum(int(size) for report in reports for size in re.findall(r"\nPss: +(\d+)", report))


def _read(pid, pattern):
    """A process or a thread may end at any moment."""
    texts = []
    with suppress(FileNotFoundError, ProcessLookupError):
        for path in Path(f"/proc/{pid}").glob(pattern):
            with suppress(FileNotFoundError, ProcessLookupError):
                texts.append(path.read_text())
    return texts


@dataclass
class Program:
    pid: int
    said: str
    """What it printed to say that it was ready."""

    def cpu_seconds(self):
        """With that of the processes that it has started, whether or not they have ended."""
        family = list(with_descendants(self.pid))
        living = sum(int(times.split()[0]) for pid in family for times in _read(pid, "task/*/schedstat"))
        fields = [stat.rpartition(")")[2].split() for pid in family for stat in _read(pid, "stat")]
        ended = sum(int(ticks) for own in fields for ticks in own[_ENDED_CHILDRENS_TICKS])
        return living / 1e9 + ended / os.sysconf("SC_CLK_TCK")

    @contextmanager
    def frozen(self):
        """So that its idle work takes nothing from whoever is being measured on the same core."""
        os.killpg(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.pid, signal.SIGCONT)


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
            process_group=0,
        )
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(ready, log.read_text())):
                assert process.returncode is None, f"{command[0]} did not start:\n{log.read_text()}"
                await asyncio.sleep(0.02)
        yield Program(process.pid, found[0])
        assert "Traceback" not in log.read_text(), log.read_text()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
