"""An event loop whose turns stay short when a whole audience connects or leaves in the same instant."""

import asyncio
import random
import selectors

SOCKETS_A_TURN = 128


class _Selector(selectors.DefaultSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        """Those that are left out are still ready at the next turn. A draw keeps any from starving."""
        ready = super().select(timeout)
        return ready if len(ready) <= SOCKETS_A_TURN else random.sample(ready, SOCKETS_A_TURN)


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(_Selector())
