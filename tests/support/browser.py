"""Starts a headless browser, and drives the demo page in it by taps."""

import json
import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from playwright.async_api import Browser, FrameLocator, Locator, Page, async_playwright, expect
from playwright.async_api import TimeoutError as BrowserTimeout

from tests.support.people import Settle

PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# The address bar's own pages, drawn anew for every window, would cost as much as the page under test.
# Chromium heeds only the last such list, so this repeats those of Playwright's that matter here.
UNWANTED = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,RenderDocument,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,ThirdPartyStoragePartitioning,Translate"
)
QUIET = (
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
PATIENCE_MS = 20_000
# Dates each tap as if its author had read the screen first, unless `window.thinking` says how long they took.
UNHURRIED = """{
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get() { return get.call(this) + (this.type === "click" ? (window.thinking ?? 1000) : 0); },
    });
}"""
CATCH_UP = """async (patience) => {
    const {version} = await (await fetch("api/state")).json();
    await new Promise((resolve, reject) => {
        const check = () => Number(document.body.dataset.version) >= version && resolve();
        new MutationObserver(check).observe(document.body, {attributes: true});
        setTimeout(reject, patience, new Error("The page has stopped following the server"));
        check();
    });
}"""


def find_browser() -> str | None:
    """The browser to test in, or None for the one that Playwright installs."""
    return os.environ.get("FOGARENA_TEST_BROWSER") or next(filter(None, map(shutil.which, PROGRAMS)), None)


@asynccontextmanager
async def launch_browser() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Screen:
    """Shows one chat at a time. Each act returns once the page shows all that the server has so far."""

    def __init__(self, demo: "DemoPage", root: Locator) -> None:
        self.demo = demo
        self.root = root
        self.chat = root.locator(".chat:not([hidden])")
        self.messages = self.chat.locator("article")
        self.last = self.messages.last
        self.toast = root.locator(".toast")
        self.alert = root.get_by_role("alertdialog")

    def button(self, label: str) -> Locator:
        """The newest inline button with this in its label."""
        return self.chat.locator(".key").filter(has_text=re.compile(re.escape(label))).last

    async def taps(self, label: str) -> None:
        await self._click(self.button(label), f"button {label!r}")

    async def picks(self, command: str) -> None:
        """Send a command, such as `/battle`, from the menu."""
        await self.chat.locator(".menu.list").click()
        item = self.chat.locator(".commands").get_by_text(command, exact=True)
        await self._click(item, f"command {command}")

    async def says(self, text: str) -> None:
        await self.chat.locator("textarea").fill(text)
        await self._click(self.chat.locator(".send"), "send button")

    async def sees(self, text: str) -> None:
        await expect(self.chat.locator(".messages")).to_contain_text(text, timeout=PATIENCE_MS)

    async def dismisses_alert(self) -> None:
        await self._click(self.alert.get_by_role("button").last, "alert")

    async def _click(self, target: Locator, name: str) -> None:
        try:
            await target.click()
        except BrowserTimeout as timeout:
            raise AssertionError(f"No {name} to tap on:\n{await self.root.inner_text()}") from timeout
        await self.demo.settled()


class GroupPane(Screen):
    async def acts_as(self, name: str) -> None:
        await self.root.locator(".actors").get_by_role("button", name=name, exact=True).click()


class Phone(Screen):
    """A person's phone, which starts on the group."""

    @property
    def frame(self) -> Locator:
        return self.root.locator("iframe")

    @property
    def app(self) -> FrameLocator:
        return self.frame.content_frame

    async def opens_group(self) -> None:
        await self._click(self.root.locator("[data-tab=group]"), "group tab")

    async def opens_private_chat(self) -> None:
        await self._click(self.root.locator("[data-tab=private]"), "private tab")

    async def starts_bot(self) -> None:
        await self.opens_private_chat()
        await self._click(self.chat.locator(".start"), "Start button")

    async def taps_menu_button(self) -> None:
        await self._click(self.chat.locator(".open-app"), "menu button")

    async def goes_back(self) -> None:
        await self._click(self.root.locator(".app .back"), "Back button")

    async def closes_app(self) -> None:
        await self._click(self.root.locator(".app .close"), "Close button")

    async def minimises_app(self) -> None:
        await self._click(self.root.locator(".minimise"), "open Mini App")

    async def restores_app(self) -> None:
        await self._click(self.root.locator(".restore"), "minimised Mini App")

    async def uses(self, client: str) -> None:
        await self.root.locator(".client").select_option(client)
        await self.demo.settled()

    async def switches_language(self, code: str) -> None:
        await self._click(self.root.locator(f"[data-language={code}]"), f"language {code}")


class DemoPage:
    """The demo page. `errors` collects what any script on it throws, the Mini Apps' included."""

    def __init__(self, page: Page, settle: Settle | None = None) -> None:
        self.page = page
        self.group = GroupPane(self, page.locator("section.group"))
        self.errors: list[str] = []
        self._settle = settle
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    @classmethod
    async def open(cls, browser: Browser, url: str, settle: Settle | None = None, **options: object) -> Self:
        """Open the page. `settle` waits for the bot after each act, and `options` go to `new_page`."""
        page = await browser.new_page(
            **{"viewport": {"width": 1440, "height": 900}, "locale": "en", **options}
        )
        page.set_default_timeout(PATIENCE_MS)
        await page.add_init_script(UNHURRIED)
        demo = cls(page, settle)
        await page.goto(url)
        await demo.settled()
        return demo

    def phone(self, name: str) -> Phone:
        return Phone(
            self, self.page.locator(f"section.phone[data-person={json.dumps(name, ensure_ascii=False)}]")
        )

    async def adds_group(self, title: str) -> None:
        await self.page.locator("#add-group").click()
        await self.page.locator("#new-group input").fill(title)
        await self.page.keyboard.press("Enter")
        await self.settled()

    async def shows_group(self, title: str) -> None:
        await self.page.locator(".groups").select_option(label=title)
        await self.settled()

    async def adds_person(self, name: str, has_username: bool = True) -> Phone:
        await self.page.locator("#add-person").click()
        await self.page.locator("#newcomer [name=username]").set_checked(has_username)
        await self.page.locator("#newcomer [name=name]").fill(name)
        await self.page.keyboard.press("Enter")
        await self.settled()
        return self.phone(name)

    async def switches_theme(self) -> None:
        await self.page.locator("#theme").click()

    async def settled(self) -> None:
        await expect(self.page.locator("[data-waiting]")).to_have_count(0, timeout=PATIENCE_MS)
        if self._settle:
            await self._settle()
        await self.page.evaluate(CATCH_UP, PATIENCE_MS)
