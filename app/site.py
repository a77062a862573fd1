"""Takes a port, and serves a web application on it."""

import errno
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from app.errors import CannotStart

BACKLOG = 4096
"""Holds a whole audience that connects again at once."""
ACCEPTED_AT_ONCE = 8
SHUTDOWN_SECONDS = 2


def take_port(host: str, port: int, prefix: str = "") -> socket.socket:
    host_name, port_name = f"FOGARENA_{prefix}HOST", f"FOGARENA_{prefix}PORT"
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise CannotStart(f"{host_name} must be an address of this machine, such as 127.0.0.1.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is busy. Free it, or choose another with {port_name}.") from None
        reason = os.strerror(error.errno or 0)
        raise CannotStart(
            f"Cannot listen on {host}, port {port}: {reason}. See {host_name} and {port_name}."
        ) from None


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@asynccontextmanager
async def serving(application: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        # asyncio takes its backlog also for how many connections to accept in one turn of the loop.
        await web.SockSite(runner, listener, backlog=ACCEPTED_AT_ONCE).start()
        listener.listen(BACKLOG)
        yield
    finally:
        await runner.cleanup()
