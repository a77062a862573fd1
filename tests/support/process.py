"""Runs the real `fogarena` command, apart from the settings and the data of whoever runs the tests."""

import asyncio
import atexit
import multiprocessing
import os
import random
import re
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 90

# Each run is forked from a process that has imported the libraries, which takes longer than any of the tests.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preload"])


def _run(folder, env, args, starts_at, prepare, output):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    output.close()
    # The old streams may still take themselves for files, and try to seek.
    sys.stdout, sys.stderr = (os.fdopen(number, "w", buffering=1, closefd=False) for number in (1, 2))
    sys.argv = ["fogarena", *args]
    if starts_at is not None:
        _set_clock_as_work_begins(starts_at)
    if prepare:
        prepare()
    from app.cli import main

    main()


def _set_clock_as_work_begins(then):
    """So it does not matter how long a busy machine takes to get there."""
    real, shift = time.time, 0
    time.time = lambda: real() + shift
    from app.server import Server

    def run(server, run=Server.run):
        nonlocal shift
        shift = then - real()
        return run(server)

    Server.run = run


class Program:
    def __init__(self, process, stdout):
        self.process = process
        self.stdout = stdout
        self.output = ""

    async def prints(self, pattern):
        """Waits for this in its output or its log, and gives the match."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(pattern, self.output)):
                line = await self.stdout.readline()
                assert line, f"It ended without printing {pattern!r}:\n{self.output}"
                self.output += line.decode()
        return found[0]

    async def address(self):
        return await self.prints(r"http://127\.0\.0\.1:\d+")

    async def ends(self, signal=None):
        """Its exit status."""
        if signal:
            os.kill(self.process.pid, signal)
        async with asyncio.timeout(PATIENCE_SECONDS):
            self.output += (await self.stdout.read()).decode()
            await eventually(lambda: not self.process.is_alive())
        return self.process.exitcode


@asynccontextmanager
async def fogarena(folder, *args, starts_at=None, path=None, prepare=None, **settings):
    """`folder` is its working folder and holds its data. `starts_at` sets its clock, and `path` its PATH.

    `prepare` is a module's function, which is called in the new process first.
    """
    env = {name: value for name, value in os.environ.items() if not name.startswith("FOGARENA_")}
    env |= {"PATH": path or env["PATH"]}
    settings = {"data_dir": folder / "data", "port": 0} | settings
    env |= {f"FOGARENA_{name.upper()}": str(value) for name, value in settings.items()}
    ours, theirs = socket.socketpair()
    process = _FORKS.Process(target=_run, args=(folder, env, args, starts_at, prepare, theirs))
    with theirs:
        await asyncio.to_thread(process.start)
    stdout, writer = await asyncio.open_connection(sock=ours)
    try:
        yield Program(process, stdout)
    finally:
        process.kill()
        await asyncio.to_thread(process.join)
        writer.close()


def free_port():
    """A port that stays free until its server starts, and while that server is dead.

    It is below those that the system hands out. This process holds the same UDP port until it ends,
    so that neither it nor another run of the tests picks the number twice.
    """
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            reservation.close()
        else:
            atexit.register(reservation.close)
            return port


def living_processes():
    """The id, parent and group of each. The dead who only wait to be reaped are left out."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,pgid=,stat="], text=True)
    rows = (line.split() for line in table.splitlines())
    return [(int(pid), int(parent), int(group)) for pid, parent, group, state in rows if state[0] != "Z"]


def redis_of(program):
    """The id of its private Redis, which is also that of their process group."""
    [redis] = [pid for pid, parent, _ in living_processes() if parent == program.process.pid]
    return redis


async def group_ends(group):
    await eventually(lambda: all(its_group != group for *_, its_group in living_processes()))


async def eventually(check):
    """Waits for something in another process, which can send no event. `check` may be async."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            answer = check()
            if answer := await answer if asyncio.iscoroutine(answer) else answer:
                return answer
            await asyncio.sleep(0.05)
