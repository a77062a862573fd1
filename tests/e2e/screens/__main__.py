"""Photographs every screen in both sizes, languages and themes: `make screenshots ARGS="arena desk"`."""

import argparse
import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from app.private_redis import find_program, private_redis
from app.redis_client import connect
from locales import LANGUAGES
from tests.e2e.screens.catalogue import TOURS
from tests.e2e.screens.tour import SMALLEST_PHONE, Tour
from tests.support.browser import launch_browser
from tests.support.miniapp import THEMES
from tests.support.world import open_world

FOLDER = Path("screenshots")
SIZES = ({"width": 390, "height": 844}, SMALLEST_PHONE)
COLUMNS, ROWS, GAP = 6, 2, 22


async def photograph(language, tour, app, screen):
    """It leaves the phone at its smallest, as it found it."""
    for size in SIZES:
        await app.page.set_viewport_size(size)
        for theme, colours in THEMES.items():
            await app.page.evaluate(
                "params => window.Telegram?.WebView.receiveEvent(...params)",
                ["theme_changed", {"theme_params": colours}],
            )
            await app.page.emulate_media(color_scheme=theme)
            folder = FOLDER / f"{language}-{theme}-{size['width']}x{size['height']}"
            await app.page.screenshot(path=folder / f"{tour}.{screen}.png")


async def walk(names, languages):
    with TemporaryDirectory() as folder:
        async with (
            private_redis(find_program(), Path(folder)) as url,
            connect(url) as redis,
            launch_browser() as browser,
        ):
            for language in languages:
                for name in names:
                    print(language, name, flush=True)
                    await redis.flushall()
                    async with open_world(redis) as world:
                        tour = await Tour.new(world, browser, language, partial(photograph, language, name))
                        async with tour.app.page.context:
                            await TOURS[name](tour)


def draw_contact_sheets(folder):
    paths = sorted(folder.glob("*.png"), key=lambda path: path.stat().st_mtime)
    for number, first in enumerate(range(0, len(paths), COLUMNS * ROWS), 1):
        shots = {path.stem: Image.open(path) for path in paths[first : first + COLUMNS * ROWS]}
        width, height = (side + GAP for side in next(iter(shots.values())).size)
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "#888")
        for index, (name, shot) in enumerate(shots.items()):
            left, top = index % COLUMNS * width + GAP // 2, index // COLUMNS * height
            ImageDraw.Draw(sheet).text((left, top + 3), name, "black", ImageFont.load_default(15))
            sheet.paste(shot, (left, top + GAP))
        sheet.save(FOLDER / f"sheet-{folder.name}-{number:02}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"any of {', '.join(TOURS)}; all by default")
    parser.add_argument("--language", choices=LANGUAGES)
    args = parser.parse_args()
    if unknown := set(args.tours) - set(TOURS):
        parser.error(f"there is no tour {', '.join(unknown)}")
    for old in [*FOLDER.glob("sheet-*.png"), *FOLDER.glob("*-*-*x*/*.png")]:
        old.unlink()
    asyncio.run(walk(args.tours or TOURS, [args.language] if args.language else LANGUAGES))
    for folder in FOLDER.glob("*-*-*x*/"):
        draw_contact_sheets(folder)
    print(f"The screenshots and their contact sheets are in {FOLDER}/")


if __name__ == "__main__":
    main()
