"""Runs slow work away from the event loop, and away from the threads that turn notices need."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

IDLE_SECONDS = 60
LONG_LOG = 300
"""From so many entries, a pack is worked on in another process, and the log stays to be read by pages."""
_LOWEST_PRIORITY = 19


class Offload:
    """Small jobs take turns in one thread. Large ones do so in a process, which does not hold our GIL."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._process: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, is_large: bool, work: Callable[[*Args], T], *args: *Args, alone: bool = False) -> T:
        """Large work, its arguments and its result must all be picklable.

        `alone` is for work that fills caches which no other needs: its process ends with it.
        """
        loop = asyncio.get_running_loop()
        if not is_large:
            return await loop.run_in_executor(self._thread, work, *args)
        async with self._turn:
            if self._idle_timer:
                self._idle_timer.cancel()
            try:
                return await asyncio.wrap_future(await asyncio.to_thread(self._submit, partial(work, *args)))
            except BrokenExecutor:
                self.close()
                raise
            finally:
                self._idle_timer = loop.call_later(IDLE_SECONDS, self.close)
                if alone and self._process:
                    process, self._process = self._process, None
                    await asyncio.to_thread(process.shutdown)

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        """Starting a process is slow, so this is for a thread. The worker's own work comes first."""
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._process = ProcessPoolExecutor(1, context, initializer=_die_with_parent)
        others = multiprocessing.active_children()
        submitted = self._process.submit(work)
        for child in multiprocessing.active_children():
            if child.pid and child not in others:
                os.setpriority(os.PRIO_PROCESS, child.pid, _LOWEST_PRIORITY)
        return submitted

    def close(self) -> None:
        """Ends the process, and gives its memory back. The next large job starts another."""
        if self._process:
            self._process.shutdown(wait=False, cancel_futures=True)
            self._process = None


def _die_with_parent() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
