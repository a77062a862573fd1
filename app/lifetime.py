"""Runs a command until it is told to stop, and turns its end into an exit status."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress

from app.errors import CannotStart
from app.event_loop import new_event_loop

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
COLLECT_SECONDS = 0.25

log = logging.getLogger(__name__)


@contextmanager
def orderly_exit(if_stopped: int = 0) -> Iterator[None]:
    """Covers the slow imports too, during which there is no event loop to take a signal."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(if_stopped)
    except CannotStart as error:
        sys.exit(" ".join(str(error).split("\n")))
    except Exception:
        # Through the log, which blots out secrets.
        log.exception("Fog Arena has stopped on an error")
        sys.exit(1)


@contextmanager
def without_collecting() -> Iterator[None]:
    """For the slow imports, whose many objects last for ever: no collection walks them, then or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def run_until_stopped(work: Coroutine[object, object, None]) -> None:
    async def supervise() -> None:
        task = asyncio.create_task(work)

        def stop() -> None:
            # A terminal and a wrapper may each send the signal, and the second must not stop the tidying.
            if not task.cancelling():
                task.cancel()

        for number in STOP_SIGNALS:
            asyncio.get_running_loop().add_signal_handler(number, stop)
        _keep_collecting()
        with suppress(asyncio.CancelledError):
            await task

    # A full collection can take over 50 ms, so it comes about once an hour at most.
    gc.set_threshold(20_000, 5, round(3600 / COLLECT_SECONDS))
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(supervise())


def _keep_collecting() -> None:
    """Python waits for objects to grow in number, so those that replace others in caches would pile up."""
    gc.collect(1)
    asyncio.get_running_loop().call_later(COLLECT_SECONDS, _keep_collecting)
