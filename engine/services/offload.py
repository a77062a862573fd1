"""Runs slow work away from the event loop, and away from the threads that turn notices need."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

IDLE_SECONDS = 60


class Offload:
    """Small jobs take turns in one thread. Large ones do so in a process, which does not hold our GIL."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._process: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, is_large: bool, work: Callable[[*Args], T], *args: *Args) -> T:
        """Large work, its arguments and its result must all be picklable."""
        loop = asyncio.get_running_loop()
        if not is_large:
            return await loop.run_in_executor(self._thread, work, *args)
        async with self._turn:
            if self._idle_timer:
                self._idle_timer.cancel()
            if self._process is None:
                context = multiprocessing.get_context("spawn")
                self._process = ProcessPoolExecutor(1, context, initializer=_yield_to_parent)
            try:
                return await loop.run_in_executor(self._process, work, *args)
            except BrokenExecutor:
                self.close()
                raise
            finally:
                self._idle_timer = loop.call_later(IDLE_SECONDS, self.close)

    def close(self) -> None:
        """Ends the process, and gives its memory back. The next large job starts another."""
        if self._process:
            self._process.shutdown(wait=False, cancel_futures=True)
            self._process = None


def _yield_to_parent() -> None:
    """Lets the parent have the processor first, and dies with it."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
