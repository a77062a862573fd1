"""A walk through some of the Mini App's screens, which stops at each for a visitor to look at it."""

from locales import Translator
from tests.support.miniapp import Handset

SMALLEST_PHONE = {"width": 320, "height": 520}
SHIFT_CLOCK = "{{ const [now, shift] = [Date.now, {} - Date.now()]; Date.now = () => now() + shift; }}"
NAMES = {
    "ru": (
        "Александра Преображенская",
        "Константин Задунайский",
        "Борис",
        "Даша Ёлкина",
        "Всеволод",
        "Мирослава Щербакова",
        "Ян",
        "Елизавета",
        "Вера Петровна",
    ),
    "en": (
        "Alexandra Worthington",
        "Christopher Montgomery",
        "Boris",
        "Daisy Miller",
        "Maximilian",
        "Wilhelmina Brown",
        "Ian",
        "Elizabeth",
        "Vera Peters",
    ),
}


class Tour:
    """Has eight `players` and a `gm`, who all speak one language, and one phone, `app`."""

    def __init__(self, world, app, language, visitor, names):
        self.world, self.app, self.language = world, app, language
        *self.players, self.gm = (world.person(name, language) for name in names)
        self.say = Translator(language).say
        self._visitor = visitor

    @classmethod
    async def new(cls, world, browser, language, visitor, names=None):
        """`visitor` is awaited with the phone and the screen's name."""
        app = await Handset.new(browser, viewport=SMALLEST_PHONE, locale=language)
        await app.page.add_init_script(SHIFT_CLOCK.format(world.now * 1000))
        return cls(world, app, language, visitor, names or NAMES[language])

    async def opens(self, person, battle=None, lottery=False):
        await self.app.launches(self.world.url, person.init_data(), battle, returning=not lottery)

    async def taps(self, key):
        """Taps the button that has the words with this key."""
        await self.app.taps(self.say(key))

    async def clicks(self, selector):
        await self.app.root.locator(selector).first.click()
        await self.app.settled()

    async def shows(self, name, selector="#screen", close=False):
        """Stops at the screen once `selector` is on it. `close` then leaves its sheet or its draft."""
        await self.app.root.locator(selector).last.wait_for()
        await self.app.settled()
        await self._visitor(self.app, name)
        if close:
            await self.app.presses("Escape")

    async def shows_sheet(self, name, selector=""):
        await self.shows(name, f"dialog {selector}", close=True)
