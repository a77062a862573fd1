"""What a browser with an empty cache fetches before the Mini App shows a battle, and how long it takes."""

import asyncio
import time
from urllib.parse import quote, urlencode

from tests.bench.costs import rest, typical
from tests.bench.ours import our_server
from tests.support.browser import launch_browser

PHONE = {"width": 360, "height": 640}
TRANSFERS = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => entry.transferSize)"""
BOARD_IS_DRAWN = """() => document.querySelector(".board .token")"""


async def measure(size, report):
    async with our_server() as server, launch_browser() as browser:
        duels = await asyncio.gather(*(server.long_duel(0, actions) for actions in size.logs.values()))
        # The first load also starts the browser's own processes, and has the server compress its files.
        await _load(server, browser, duels[0])
        figures = {
            name: typical([await _load(server, browser, duel) for _ in range(size.starts)])
            for name, duel in zip(size.logs, duels, strict=True)
        }
        report(first_load=figures)


async def _load(server, browser, duel):
    launch = {"tgWebAppData": server.telegram.init_data(duel.mover.user), "tgWebAppVersion": "8.0"}
    url = f"{server.programs[0].said}/?battle={duel.id}#{urlencode(launch, quote_via=quote)}"
    async with await browser.new_context(viewport=PHONE) as context:
        page = await context.new_page()
        await rest(server)
        cpu_before, began = server.cpu_seconds(), time.perf_counter()
        await page.goto(url, wait_until="commit")
        await page.wait_for_function(BOARD_IS_DRAWN)
        seconds, cpu_seconds = time.perf_counter() - began, server.cpu_seconds() - cpu_before
        transfers = await page.evaluate(TRANSFERS)
    return {
        "ms": 1000 * seconds,
        "cpu_ms": 1000 * cpu_seconds,
        "requests": len(transfers),
        "bytes": sum(transfers),
    }
