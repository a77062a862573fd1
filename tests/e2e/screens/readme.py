"""Photographs the demo and the five systems for the READMEs: `make readme-pictures`."""

import asyncio
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from app.private_redis import find_program, private_redis
from app.redis_client import connect
from locales import LANGUAGES, Translator
from tests.e2e.duel import Duel
from tests.support.browser import DemoPage, launch_browser
from tests.support.miniapp import Handset, MiniApp
from tests.support.world import open_world

FOLDER = Path("docs/images")
PHONE, SHARPNESS, GAP, CORNER = {"width": 360, "height": 720}, 1.1, 16, 22
NAMES = {"en": ("Anna", "Boris", "Vera", "Gleb"), "ru": ("Анна", "Борис", "Вера", "Глеб")}
GROUPS = {"en": "Club", "ru": "Клуб"}
SEED = 5
"""One with which the Arena's fighters meet in the open."""
MOMENTS = {
    "arena": ("aimed_shot", {"kits": ["rifleman", "gunner"]}),
    "energy": ("weapon_attack", {"kits": ["knight", "mage", "berserker", "healer"], "map": "glade"}),
    "stack": ("attack", {"kits": ["knight", "berserker"]}),
    "rollkeep": ("add_strike", {"kits": ["fencer", "acrobat"]}),
    "frames": ("pass", {"kits": ["line", "fist"]}),
}
"""For each system, the action that is open at the moment shown, and the battle's terms."""


async def reach_moment(world, language, rules, in_group=False):
    action, terms = MOMENTS[rules]
    people = [world.person(name, language) for name in NAMES[language][: len(terms["kits"])]]
    group = None
    if in_group:
        group = world.telegram.create_group(GROUPS[language], [person.user for person in people])
    duel = await Duel.of(world, rules, *people, group=group, **terms)
    return duel, await duel.runs_until(action)


async def phone_picture(world, browser, language, rules):
    duel, mover = await reach_moment(world, language, rules)
    app = await Handset.new(browser, viewport=PHONE, device_scale_factor=SHARPNESS, locale=language)
    async with app.page.context:
        await app.launches(world.url, mover.init_data(), duel.id, "dark", returning=True)
        return Image.open(BytesIO(await app.page.screenshot()))


async def demo_picture(world, browser, language):
    world.telegram.has_main_web_app = True
    world.telegram.profile.main_web_app_url = f"{world.url}/"
    await world.server.introduce()
    duel, _ = await reach_moment(world, language, "arena", in_group=True)
    await world.settle()
    options = {"viewport": {"width": 1320, "height": 830}, "color_scheme": "dark", "reduced_motion": "reduce"}
    demo = await DemoPage.open(browser, f"{world.url}/demo/", world.settle, locale=language, **options)
    async with demo.page.context:
        await demo.page.add_init_script(f"Date.now = () => {world.now * 1000} + performance.now()")
        await demo.page.reload()
        for person in duel.people:
            phone = demo.phone(person.name)
            app = MiniApp(phone.app)
            await phone.taps(Translator(language).say("button-open"))
            await app.me.wait_for()
            if await app.sheet.count():
                await app.passes_lottery()
        return Image.open(BytesIO(await demo.page.screenshot()))


def in_a_row(phones):
    width, height = phones[0].size
    row, corners = (
        Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height)),
        Image.new("L", (width, height)),
    )
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, 255)
    for place, phone in enumerate(phones):
        row.paste(phone, (place * (width + GAP), 0), corners)
    return row


async def main():
    with TemporaryDirectory() as folder:
        async with (
            private_redis(find_program(), Path(folder)) as url,
            connect(url) as redis,
            launch_browser() as browser,
        ):

            @asynccontextmanager
            async def new_world():
                await redis.flushall()
                async with open_world(redis, seed=SEED) as world:
                    yield world

            for language in LANGUAGES:
                phones = []
                for rules in MOMENTS:
                    async with new_world() as world:
                        phones.append(await phone_picture(world, browser, language, rules))
                async with new_world() as world:
                    demo = await demo_picture(world, browser, language)
                for name, picture in (("systems", in_a_row(phones)), ("demo", demo)):
                    picture.save(FOLDER / f"{name}.{language}.webp", quality=76, method=6)


if __name__ == "__main__":
    asyncio.run(main())
