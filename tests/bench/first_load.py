"""What a browser fetches before the Mini App shows a battle, on a first visit and a second, and the time."""

import asyncio
import time

from tests.bench.costs import rest, typical
from tests.bench.ours import our_server
from tests.support.browser import launch_browser
from tests.support.miniapp import SMALL_PHONE, launch_url
from tests.support.visits import visits

BOARD_IS_DRAWN = """() => document.querySelector(".board .token")"""
QUIET_SECONDS = 0.5


async def measure(size, report):
    async with our_server() as server, launch_browser() as browser:
        duels = await asyncio.gather(*(server.long_duel(0, actions) for actions in size.logs.values()))
        # The first load also starts the browser's own processes, and has the server compress its files.
        await _load(server, browser, duels[0])
        figures = {
            name: typical([await _load(server, browser, duel) for _ in range(size.starts)])
            | await _traffic(server, browser, duel)
            for name, duel in zip(size.logs, duels, strict=True)
        }
        report(first_load=figures)


async def _load(server, browser, duel):
    url = launch_url(server.programs[0].said, server.telegram.init_data(duel.mover.user), duel.id)
    async with await browser.new_context(viewport=SMALL_PHONE) as context:
        page = await context.new_page()
        await rest(server)
        cpu_before, began = server.cpu_seconds(), time.perf_counter()
        await page.goto(url, wait_until="commit")
        await page.wait_for_function(BOARD_IS_DRAWN)
        seconds, cpu_seconds = time.perf_counter() - began, server.cpu_seconds() - cpu_before
    return {"ms": 1000 * seconds, "cpu_ms": 1000 * cpu_seconds}


async def _traffic(server, browser, duel):
    init_data = server.telegram.init_data(duel.mover.user)
    first, second = await visits(browser, server.programs[0].said, init_data, [duel.id] * 2, QUIET_SECONDS)
    return {
        "requests": len(first.paths),
        "bytes": first.bytes,
        "round_trips": first.trips,
        "round_trips_to_socket": first.trips_to_socket,
        "second_visit_requests": len(second.paths),
        "second_visit_files": sum(path.startswith("/static/") for path in second.paths),
        "second_visit_bytes": second.bytes,
        "second_visit_round_trips": second.trips,
    }
