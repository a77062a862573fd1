"""A duel as the load generator holds it: two sockets, whichever server is at their other end."""

import asyncio
import time


class Line:
    """One player's socket. A subclass speaks one server's protocol."""

    def __init__(self, socket):
        self.socket = socket
        self.last_push = ""
        self.pushed_at = 0
        self.pushed_bytes = 0
        self.pushed, self.answered = asyncio.Event(), asyncio.Event()
        self.failure = "The socket has closed"
        self._reading = asyncio.create_task(self._read())

    def take_push(self, frame):
        self.last_push, self.pushed_at = frame, time.perf_counter()
        self.pushed_bytes += len(frame.encode())
        self.pushed.set()

    async def until(self, event):
        if not self._reading.done():
            await event.wait()
        assert not self._reading.done(), self.failure

    async def _read(self):
        try:
            async for message in self.socket:
                await self.hear(message.data)
        except Exception as error:
            self.failure = repr(error)
        finally:
            self.pushed.set()
            self.answered.set()


class Duel:
    def __init__(self, battle, lines, sparring, actions=0, gm=None):
        self.id, self.lines, self.sparring, self.actions = battle, lines, sparring, actions
        self.gm = gm
        """The GM's line, if there is one."""

    @property
    def mover(self):
        return self.lines[self.sparring.mover]

    async def act(self):
        """Waits for the answer and for both pushes, and gives the seconds until the opponent's."""
        seat, action, args = self.sparring.next_action()
        mover, opponent = self.lines[seat], self.lines[1 - seat]
        opponent.pushed.clear()
        sent_at = time.perf_counter()
        await mover.act(action, args)
        await opponent.until(opponent.pushed)
        self.actions += 1
        return opponent.pushed_at - sent_at

    async def play(self, actions):
        for _ in range(actions):
            await self.act()

    def check(self):
        self.sparring.check([line.view() for line in self.lines])
