"""Exits with 0 if the tests have a browser: the system's, or one that Playwright installed."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import find_browser


def has_browser() -> bool:
    if find_browser():
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


if __name__ == "__main__":
    sys.exit(not has_browser())
