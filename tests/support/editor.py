"""Drives the editor by taps, and makes drafts for its routes."""

from playwright.async_api import expect

from locales import Translator

ROOM = ["S......S", *["..#..+.."] * 6, "...#...."]


def a_map(rows=ROOM, **fields):
    return {"kind": "map", "ruleset": "arena", "name": "Mill", "rows": rows, **fields}


def an_encounter(**fields):
    return a_map(kind="encounter", enemies=[{"kit": "sniper", "cell": [4, 7], "facing": "n"}]) | fields


async def club_of(world, admin, *members, title="Club"):
    group = world.telegram.create_group(title, [person.user for person in members], admins=[admin.user])
    for person in (admin, *members):
        await person.says("/content", group)
    return group


class EditorApp:
    def __init__(self, app, language="en"):
        self.app, self.say = app, Translator(language).say

    async def taps(self, key):
        await self.app.taps(self.say(key))

    async def clicks(self, selector):
        await self.app.root.locator(selector).last.click()
        await self.app.settled()

    async def begins(self, kind, rules="arena", source=None):
        await self.clicks(f"[data-kind={kind}]")
        await self.app.chooses(rules)
        if source is not None:
            await self.app.chooses(source)
        await self.is_kept()

    async def is_kept(self):
        await expect(self.app.screen).to_have_attribute("data-settled", "true")

    async def takes(self, key):
        await self.app.screen.get_by_role("button", name=self.say(key), exact=True).click(force=True)

    async def paints(self, key, *cells):
        await self.takes(key)
        for cell in cells:
            await self.app.taps_cell(cell)

    async def resizes(self, across, down):
        """Each is the steps to tap, such as "+5"."""
        await self.taps("app-editor-menu")
        await self.taps("app-editor-size")
        for side, steps in (("columns", across), ("rows", down)):
            for step in steps:
                await self.app.taps(f"{self.say(f'app-editor-side-{side}')} {step}")

    async def places(self, kit, cell, facing):
        await self.app.taps_cell(cell)
        await self.app.chooses(kit)
        await self.app.chooses(facing)
