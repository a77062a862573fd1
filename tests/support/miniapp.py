"""Drives the Mini App by taps, in a page of its own or in a phone of the demo page."""

import json
import os
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Self
from urllib.parse import quote, urlencode

from playwright.async_api import Browser, FrameLocator, Locator, Page, expect

from tests.support.browser import PATIENCE_MS, UNHURRIED

SMALL_PHONE = {"width": 360, "height": 640}
THEMES = {
    "light": {"bg_color": "#ffffff", "text_color": "#000000"},
    "dark": {"bg_color": "#212121", "text_color": "#ffffff"},
}
NATIVE_CLIENT = """
    window.told = [];
    window.TelegramWebviewProxy = {postEvent: (type, json) => told.push({event: type, ...JSON.parse(json)})};
"""
# Leaves what an earlier visit to the battle would have, so that the app does not open on the lottery.
RETURNING = """{
    const launch = new URLSearchParams(location.hash.slice(1));
    if (launch.has("returning")) {
        const {id} = JSON.parse(new URLSearchParams(launch.get("tgWebAppData")).get("user"));
        localStorage.setItem(`fogarena:seen:${id}`, JSON.stringify([[launch.get("returning"), {}]]));
    }
}"""
# The id of the command that picks a kit goes into the dice, so each launch gets its ids from its number.
SEEDED = """{
    const launch = new URLSearchParams(location.hash.slice(1)).get("launch");
    let drawn = 0;
    if (launch) crypto.getRandomValues = (bytes) => {
        new Uint32Array(bytes.buffer, 0, 2).set([Number(launch), drawn++]);
        return bytes;
    };
}"""
_LAUNCHES = defaultdict(count)
"""By test."""
# The map is scaled by a ResizeObserver, just before the next paint. A newer observer runs after that one.
PLACE_OF_CELL = """async ([board], [column, row]) => {
    await new Promise((fitted) => new ResizeObserver((_, self) => fitted(self.disconnect())).observe(board));
    const ground = board.querySelector(".ground");
    const [map, frame] = [ground.getBoundingClientRect(), board.getBoundingClientRect()];
    const size = (map.width * 40) / ground.width.baseVal.value;
    return {x: map.x - frame.x + (column + 0.5) * size, y: map.y - frame.y + (row + 0.5) * size};
}"""

COUNT_APPEARANCES = """(selector) => {
    window.appeared = 0;
    const count = ({addedNodes}) => addedNodes.forEach((it) => it.matches?.(selector) && appeared++);
    new MutationObserver((changes) => changes.forEach(count))
        .observe(document.body, {childList: true, subtree: true});
}"""
# Playwright's own waits poll, at intervals that grow to a second.
SETTLE = """([body], [patience, wanted]) => new Promise((resolve, reject) => {
    const busy = () => body.querySelector("[aria-busy=true], .loading, .late");
    const check = () => busy() || !body.querySelector(wanted) || resolve(watcher.disconnect());
    const watcher = new MutationObserver(check);
    watcher.observe(body, {attributes: true, childList: true, subtree: true});
    setTimeout(reject, patience, new Error(`The app has not come to rest on ${wanted}`));
    check();
})"""
AUDITS = {path.stem: path.read_text() for path in (Path(__file__).parent / "audits").glob("*.js")}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MOST_TABS = 20

expect.set_options(timeout=PATIENCE_MS)


def launch_url(url, init_data, battle=None, theme="light", **fields):
    """The address at which a client opens the app. `fields` add to what it passes, or replace it."""
    launch = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": "8.0",
        "tgWebAppThemeParams": json.dumps(THEMES[theme]),
        "launch": next(_LAUNCHES[os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]]),
        **fields,
    }
    query = f"?battle={battle}" if battle else ""
    return f"{url}/{query}#{urlencode(launch, quote_via=quote)}"


class MiniApp:
    """Each act returns once the app has the server's answer and has finished showing it."""

    def __init__(self, root: Page | FrameLocator) -> None:
        self.root = root
        self.still = True
        self.screen = root.locator("#screen")
        self.headline = self.screen.locator("h1")
        self.board = root.locator(".board").last
        self.dock = root.locator(".dock")
        self.ticker = root.locator(".ticker").last
        self.caption = root.locator(".caption")
        self.missed = root.locator(".missed li")
        self.offline = root.locator(".offline")
        self.sheet = root.locator("dialog").last
        self.toast = root.locator(".toast")
        self.me = root.locator(".token.mine")
        self.enemies = root.locator(".token.enemy")

    def key(self, action: str) -> Locator:
        return self.screen.locator(f"[data-action={action}]")

    async def settled(self) -> None:
        await self.root.locator("body").evaluate_all(SETTLE, [PATIENCE_MS, "#screen"])

    async def catches_up(self, seq: int) -> None:
        await self.root.locator("body").evaluate_all(SETTLE, [PATIENCE_MS, f"[data-seq='{seq}']"])

    async def sees(self, text: str) -> None:
        await expect(self.root.locator("body")).to_contain_text(text)

    async def taps(self, label: str) -> None:
        """Tap the button with this in its name, in the top sheet if one is open."""
        scope = self.sheet if await self.sheet.count() else self.screen
        await self._click(scope.get_by_role("button", name=label).first)

    async def picks_kit(self, name: str) -> None:
        await self._click(self.root.locator(".kit", has=self.root.get_by_text(name, exact=True)))

    async def passes_lottery(self) -> None:
        await self._click(self.sheet.locator(".fuse"))

    async def chooses(self, value: str) -> None:
        await self._click(self.root.locator(f"[data-choice={json.dumps(value)}]"))

    async def taps_slate(self, action: str, nth: int = 0) -> None:
        await self._click(self.screen.locator(f"[data-tap={action}]").nth(nth))

    async def taps_card(self, unit: str) -> None:
        await self._click(self.screen.locator(f"[data-unit={json.dumps(unit)}]"))

    async def fills(self, **answers) -> None:
        """Answer a form, by its parameters' names, and send it."""
        for name, answer in answers.items():
            entry = self.sheet.locator(f"[data-param={name}]")
            if await entry.locator(".box").count():
                await entry.locator(".box").fill(str(answer))
            else:
                await entry.locator(f"[data-choice={json.dumps(str(answer))}]").click(force=self.still)
        await self.confirms()

    async def commands(self, action: str, at=None) -> None:
        """Tap a GM's command: on the sheet of the cell `at`, or else in the dock or among all of them."""
        if at:
            await self.taps_cell(at)
        elif await self.key(action).count():
            await self._click(self.key(action))
            return
        else:
            await self._click(self.dock.locator("[data-commands]"))
        await self._click(self.sheet.locator(f"[data-action={action}]"))

    async def switches_to(self, tab: str) -> None:
        await self._click(self.screen.locator(f"[data-tab={tab}]"))

    async def confirms(self) -> None:
        await self._click(self.root.locator("[data-confirm]").last)

    async def does(self, action: str) -> None:
        """Tap an option of the prompt, looking under More if it has no key of its own."""
        if await self.key(action).count():
            await self._click(self.key(action))
        else:
            await self._click(self.dock.locator("[data-more]"))
            await self._click(self.sheet.locator(f"[data-action={action}]"))

    async def orders(self, action: str, *, path=None, target=None, facing=None, weapon=None) -> None:
        """Give a whole order of a duel, in which there is only one target to mean."""
        if path:
            await self.walks_to(*path)
            return
        await self.does(action)
        if choice := facing or weapon:
            await self.chooses(choice)
        if facing or action == "end_turn":
            await self.confirms()

    async def place_of(self, cell) -> dict[str, float]:
        """Where a cell's centre is, from the corner of the board."""
        return await self.board.evaluate_all(PLACE_OF_CELL, list(cell))

    async def taps_cell(self, cell) -> None:
        await self._click(self.board, position=await self.place_of(cell))

    async def walks_to(self, cell) -> None:
        await self.taps_cell(cell)
        await self.taps_cell(cell)

    async def _click(self, target: Locator, **options) -> None:
        # A real tap, without Playwright's wait for a target to keep still and be enabled: where nothing is
        # animated it only costs time, and a disabled option is tapped on purpose, to be told why.
        await target.click(force=self.still, **options)
        await self.settled()


class Handset(MiniApp):
    """The app alone on a phone, inside a native client. `errors` collects what its console complains of."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.page = page
        self.errors: list[str] = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type in ("error", "warning") and self.errors.append(line.text))

    @classmethod
    async def new(cls, browser: Browser, **options) -> Self:
        defaults = {"viewport": SMALL_PHONE, "has_touch": True, "reduced_motion": "reduce"}
        page = await browser.new_page(**defaults | options)
        await page.add_init_script(NATIVE_CLIENT + RETURNING + SEEDED + UNHURRIED)
        return cls(page)

    async def launches(
        self,
        url: str,
        init_data: str,
        battle: str | None = None,
        theme: str = "light",
        returning: bool = False,
        **fields: str,
    ) -> None:
        if returning and battle:
            fields["returning"] = battle
        if self.page.url != "about:blank":
            await self.page.goto("about:blank")
        await self.page.goto(launch_url(url, init_data, battle, theme, **fields))
        await self.settled()

    async def animates(self) -> None:
        self.still = False
        await self.page.emulate_media(reduced_motion="no-preference")

    async def is_wiped(self) -> None:
        """Leaves the app and forgets it, to be handed to somebody else."""
        await self.page.set_viewport_size(SMALL_PHONE)
        await self.page.evaluate("location.protocol === 'http:' && localStorage.clear()")
        await self.page.goto("about:blank")
        await self.page.unroute_all()
        await self.page.emulate_media(reduced_motion="reduce")
        self.still = True
        self.errors.clear()

    async def flaws(self) -> list[str]:
        """What is wrong with the screen's fit and touch targets, and what axe-core finds in either theme."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        fit = await self.page.evaluate(AUDITS["fit"])
        return fit + await self.page.evaluate(AUDITS["access"], list(THEMES.values()))

    async def cut_words(self) -> list[str]:
        return await self.page.evaluate(AUDITS["cuts"])

    async def lost_numbers(self, namesake: str) -> list[str]:
        return await self.page.evaluate(AUDITS["cuts"], namesake)

    async def looks_right(self) -> None:
        flaws = await self.flaws()
        assert not flaws, flaws

    async def hears(self, event: str, **data) -> None:
        """The Telegram client sends the app an event."""
        await self.page.evaluate(
            "([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data]
        )

    async def told(self, event: str) -> list[dict]:
        """What the app has told the Telegram client."""
        return [message for message in await self.page.evaluate("told") if message["event"] == event]

    async def presses(self, *keys: str) -> None:
        for key in keys:
            await self.page.keyboard.press(key)
            await self.settled()

    async def tabs_to(self, target: Locator) -> None:
        for _ in range(MOST_TABS):
            if await target.evaluate("it => it === document.activeElement"):
                return
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"The Tab key never reaches {target}")

    async def drags(self, *fingers) -> None:
        """Each finger is a pair of points on the screen: where it lands, and where it lifts."""
        session = await self.page.context.new_cdp_session(self.page)
        starts, ends = zip(*fingers, strict=True)
        for kind, points in (("touchStart", starts), ("touchMove", ends), ("touchEnd", ())):
            touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def watches_for(self, selector: str) -> None:
        """Count from now on how often something appears, however briefly."""
        await self.page.evaluate(COUNT_APPEARANCES, selector)

    async def appearances(self) -> int:
        return await self.page.evaluate("appeared")
