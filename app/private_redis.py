"""Runs a Redis of our own, for those who set no URL."""

import asyncio
import fcntl
import logging
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from shutil import which
from urllib.parse import quote

from redis.asyncio import Redis
from redis.exceptions import RedisError

from app.disk import lack_of_room, looks_full
from app.errors import CannotStart

PROGRAMS = ("redis-server", "valkey-server")
OLDEST_VERSION = 7
INSTALL_COMMAND = "brew install redis" if sys.platform == "darwin" else "sudo apt-get install redis-server"
ADDRESS_FILE = "address"
LONGEST_SOCKET_FOLDER = 60
LOCK_PATIENCE_SECONDS = 2
STOP_PATIENCE_SECONDS = 10
LONGEST_RESTART_PAUSE_SECONDS = 10
POLL_SECONDS = 0.02
DISK_CHECK_SECONDS = 0.5

TETHER = """
folder=$1; shift
{ read -r dismissed <&2 || rm -rf "$folder"; kill -9 0; } &
exec "$@" 2>&1
"""
"""Becomes Redis, and leaves beside it a shell that kills their process group when our end of a pipe closes.

The kernel closes the pipe however we die, on Linux and macOS alike. Every write is synced before it is
answered, so the kill loses nothing. A line sent first means that we are alive and still need the folder.
The pipe comes as descriptor 2, because a shell takes standard input away from what it runs in the background.
"""

log = logging.getLogger(__name__)


def find_program() -> str | None:
    """The first Redis or Valkey on PATH that is new enough."""
    for program in filter(None, map(which, PROGRAMS)):
        with suppress(OSError):
            banner = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
            if (version := re.search(r"v=([0-9]+)", banner)) and int(version[1]) >= OLDEST_VERSION:
                return program
    return None


@asynccontextmanager
async def private_redis(program: str, folder: Path) -> AsyncIterator[str]:
    """Keeps a Redis running on the data in `folder`, and gives its URL once the data is loaded."""
    # A socket's path is limited to about 100 bytes.
    short = None if len(os.fsencode(tempfile.gettempdir())) <= LONGEST_SOCKET_FOLDER else "/tmp"
    async with _locked(folder) as lock:
        with tempfile.TemporaryDirectory(prefix="fogarena-", dir=short) as sockets:
            server = _Process(program, folder, Path(sockets) / "redis.sock", lock)
            try:
                await server.start()
                (folder / ADDRESS_FILE).write_text(server.url, "utf-8")
                reviving = asyncio.create_task(server.keep_alive())
                try:
                    yield server.url
                finally:
                    reviving.cancel()
                    await asyncio.wait([reviving])
            finally:
                await server.stop()


async def running_at(folder: Path) -> str | None:
    """The URL of the Redis that another process is running on this folder, if one is."""
    with suppress(OSError, ValueError, RedisError):
        url = (folder / ADDRESS_FILE).read_text("utf-8")
        async with Redis.from_url(url) as redis:
            await redis.ping()
        return url
    return None


@asynccontextmanager
async def _locked(folder: Path) -> AsyncIterator[int]:
    lock = _open_lock(folder)
    try:
        # The Redis of a process that was just killed may take a moment to follow it.
        for _ in range(round(LOCK_PATIENCE_SECONDS / POLL_SECONDS)):
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            await asyncio.sleep(POLL_SECONDS)
        else:
            raise CannotStart(
                f"Another Fog Arena is using the data folder {folder}. Stop it, or set FOGARENA_DATA_DIR."
            )
        yield lock
    finally:
        os.close(lock)


def _open_lock(folder: Path) -> int:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return os.open(folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise CannotStart(
            f"Cannot write to the data folder {folder}: {error.strerror}. Set FOGARENA_DATA_DIR to another."
        ) from None


class _Process:
    def __init__(self, program: str, folder: Path, socket: Path, lock: int) -> None:
        self.url = f"unix://{quote(str(socket))}"
        self._program = program
        self._folder = folder
        self._socket = socket
        self._lock = lock
        self._log = folder / "redis.log"
        self._process: asyncio.subprocess.Process | None = None
        self._tether: int | None = None

    async def start(self) -> None:
        """Not on a full disk: Redis would die at each larger write, and seem well in between."""
        if problem := await self._lack_of_room():
            raise CannotStart(f"Cannot start Redis: {problem}. Free some space on it.")
        try:
            self._process = process = await self._spawn()
        except OSError as error:
            raise CannotStart(f"Cannot start Redis in {self._folder}: {error.strerror}.") from None
        async with Redis.from_url(self.url) as redis:
            while process.returncode is None:
                with suppress(RedisError):
                    # Unlike a connection, a command is refused until the data is loaded.
                    await redis.dbsize()
                    return
                await asyncio.sleep(POLL_SECONDS)
        raise CannotStart(f"Redis stopped as it started: {self._last_words()} (see {self._log}).")

    async def keep_alive(self) -> None:
        while self._process:
            await self._watch(self._process)
            await self.stop()
            await self._wait_for_room()
            pause = POLL_SECONDS
            while not await self._restart():
                pause = min(4 * pause, LONGEST_RESTART_PAUSE_SECONDS)
                await asyncio.sleep(pause)

    async def stop(self) -> None:
        process, self._process = self._process, None
        try:
            if process:
                with suppress(ProcessLookupError, TimeoutError):
                    process.terminate()
                    async with asyncio.timeout(STOP_PATIENCE_SECONDS):
                        await process.wait()
        finally:
            if self._tether is not None:
                with suppress(BrokenPipeError):
                    os.write(self._tether, b"\n")
                os.close(self._tether)
                self._tether = None
        if process:
            await process.wait()

    async def _watch(self, process: asyncio.subprocess.Process) -> None:
        """Returns when Redis has died, or its disk is full."""
        while not (looks_full(self._folder) and await self._lack_of_room()):
            with suppress(TimeoutError):
                async with asyncio.timeout(DISK_CHECK_SECONDS):
                    code = await process.wait()
                log.warning("The private Redis stopped with status %s, and is being started again", code)
                return

    async def _wait_for_room(self) -> None:
        if problem := await self._lack_of_room():
            log.error("Play is paused, because %s. It goes on by itself once you free some space", problem)
            while await self._lack_of_room():  # noqa: ASYNC110
                await asyncio.sleep(DISK_CHECK_SECONDS)

    async def _lack_of_room(self) -> str | None:
        return await asyncio.to_thread(lack_of_room, self._folder)

    async def _restart(self) -> bool:
        await self.stop()
        try:
            await self.start()
        except CannotStart as error:
            log.error("%s", error)
            return False
        return True

    async def _spawn(self) -> asyncio.subprocess.Process:
        options = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "loglevel": "warning",
        }
        words = [word for name, value in options.items() for word in (f"--{name}", value)]
        # A cleaner of old temporary files may have taken the folder since the last start.
        self._socket.parent.mkdir(mode=0o700, exist_ok=True)
        far_end, self._tether = os.pipe()
        with os.fdopen(far_end) as tether, self._log.open("ab") as output:
            return await asyncio.create_subprocess_exec(
                *(
                    "/bin/sh",
                    "-c",
                    TETHER,
                    "fogarena-tether",
                    str(self._socket.parent),
                    self._program,
                    *words,
                ),
                cwd=self._folder,
                env={"PATH": os.defpath, "LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=tether,
                # Redis holds the lock too, so that no second one can open the data while it lives.
                pass_fds=[self._lock],
                # Ctrl+C must not reach Redis while we still have things to write.
                start_new_session=True,
            )

    def _last_words(self) -> str:
        lines = self._log.read_text("utf-8", errors="replace").strip().splitlines() or ["it gave no reason"]
        return lines[-1].rpartition(" # ")[2]
