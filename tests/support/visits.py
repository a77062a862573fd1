"""Counts what a browser needs from the network before the Mini App shows a battle."""

import asyncio
from dataclasses import dataclass

from tests.support.miniapp import Handset, launch_url
from tests.support.slow_link import SlowLink


@dataclass
class Visit:
    trips: int
    """Round trips, one after another, until the battle is drawn and takes taps."""
    trips_to_socket: int
    """Those until the socket has sent its own first view too."""
    bytes: int
    """All that the server has sent by then, with headers and frames."""
    paths: list[str]


async def visits(browser, server_url, init_data, battles, quiet):
    """Opens these battles one after another on a phone whose cache is empty at first."""
    app = await Handset.new(browser)
    async with app.page.context, SlowLink.to(server_url) as link:
        urls = [launch_url(link.url, init_data, battle) for battle in battles]
        found = [await _visit(app.page, link, url, quiet) for url in urls]
    assert app.errors == []
    return found


async def _visit(page, link, url, quiet):
    async def is_drawn():
        return arriving.done() and await page.locator(".dock button").count() > 0

    async def has_view():
        return any('"type":"view"' in frame for frame in frames)

    await page.goto("about:blank")
    frames = []
    page.once("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    link.starts_counting()
    arriving = asyncio.create_task(page.goto(url, wait_until="commit"))
    async with asyncio.timeout(60):
        await link.runs_until(is_drawn, quiet)
        trips = link.trips
        await link.runs_until(has_view, quiet)
    return Visit(trips, link.trips, link.bytes, link.paths)
