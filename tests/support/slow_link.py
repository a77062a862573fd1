"""A network between a browser and a server on which each round trip happens only when it is let through."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

REQUEST_LINE = re.compile(rb"^(?:GET|POST) (\S+) HTTP/1", re.MULTILINE)
MOST_TRIPS = 30


class SlowLink:
    """Holds back all that the server sends, socket frames too, until both ends have gone quiet.

    A busy machine can only split a round trip in two, so a count is never too low. Setting up a connection
    is not counted.
    """

    def __init__(self, server_url):
        self._server = urlsplit(server_url)
        self._held = []
        self._stirred = asyncio.Event()
        self._writers = []
        self.url = None
        self.starts_counting()

    def starts_counting(self):
        self.trips, self.bytes, self.paths = 0, 0, []

    async def runs_until(self, is_done, quiet=0.15):
        """`quiet` is how many seconds of silence end a round trip."""
        while True:
            with suppress(TimeoutError):
                while True:
                    self._stirred.clear()
                    await asyncio.wait_for(self._stirred.wait(), quiet)
            if await is_done():
                return
            assert self.trips < MOST_TRIPS, self.paths
            held, self._held = self._held, []
            self.trips += bool(held)
            for writer, data in held:
                self.bytes += len(data)
                writer.write(data)

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection(self._server.hostname, self._server.port)
        self._writers += [to_browser, to_server]

        def pass_on(data):
            self.paths += [path.decode() for path in REQUEST_LINE.findall(data)]
            to_server.write(data)

        await asyncio.gather(
            self._read(from_browser, pass_on, to_server),
            self._read(from_server, lambda data: self._held.append((to_browser, data)), to_browser),
        )

    async def _read(self, reader, take, other_end):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                take(data)
                self._stirred.set()
        other_end.close()

    @classmethod
    @asynccontextmanager
    async def to(cls, server_url):
        link = cls(server_url)
        async with await asyncio.start_server(link._connect, "127.0.0.1", 0) as listener:
            link.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
            try:
                yield link
            finally:
                for writer in link._writers:
                    writer.close()
