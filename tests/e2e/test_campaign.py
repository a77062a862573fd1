"""A story of three scenes in a browser, on a real server that is killed before it writes one back."""

import signal

from playwright.async_api import expect

from tests.support.browser import launch_browser
from tests.support.campaigns import die_before_writing_back
from tests.support.host import open_host
from tests.support.miniapp import Handset
from tests.support.process import eventually, group_ends

HEROES = {"Anna": "Ilya", "Boris": "Dobrynya", "Vera": "Marya", "Denis": "Alyosha"}


class Evening:
    """The GM types in the chat or acts through the API, and two players have the Mini App open."""

    def __init__(self, host):
        self.host, self.telegram = host, host.telegram
        self.gm, *self.players = (self.telegram.add_user(name) for name in ("Gleb", *HEROES))
        self.group = self.telegram.create_group("Club", self.players, admins=[self.gm])

    async def opens(self):
        self.telegram.say(self.gm, "/start")
        self.telegram.say(self.gm, "/campaign arena", self.group)

        async def listed():
            return (await self.host.call(self.gm, "campaigns"))["campaigns"]

        self.id = (await eventually(listed))[0]["id"]

    async def campaign(self):
        return await self.host.call(self.players[0], f"campaigns/{self.id}")

    async def says(self, user, text, chat=None):
        """Returns when the campaign has changed."""
        before = (await self.campaign())["seq"]
        self.telegram.say(user, text, chat)

        async def has_changed():
            return (await self.campaign())["seq"] > before

        await eventually(has_changed)

    async def welcomes(self, player):
        await self.says(player, "/join", self.group)

        async def is_listed():
            return (await self.host.call(player, "campaigns"))["campaigns"]

        await eventually(is_listed)
        await self.says(player, f"/character {HEROES[player.first_name]}")
        await self.says(player, "/kit grenadier")

    async def begins(self, ground):
        self.telegram.say(self.gm, f"/scene {ground}")

        async def opened():
            chapters = (await self.campaign())["chapters"]
            return [one for one in chapters if one["stage"] == "gathering" and ground in one["title"]]

        self.room = (await eventually(opened))[0]["room"]
        self.host.battle = f"battles/{self.room}"
        await self.does("begin")

    async def does(self, action, **args):
        return await self.host.acts(self.gm, action, **args)

    async def unit(self, name):
        return next(unit for unit in (await self.host.view(self.gm))["units"] if unit["name"] == name)

    async def sets_health(self, name, health):
        await self.does("gm_hp", unit=(await self.unit(name))["id"], value=health)

    async def shows_sheets(self, phone, player):
        await phone.launches(self.host.url, self.telegram.init_data(player), self.id)


def sheet_of(phone, name):
    return phone.screen.locator(".character", has=phone.page.locator("b", has_text=name))


async def test_four_players_live_through_three_scenes_a_late_arrival_and_a_kill(tmp_path):
    async with open_host(tmp_path) as host, launch_browser() as browser:
        await host.starts(prepare=die_before_writing_back)
        evening, phone = Evening(host), await Handset.new(browser)
        anna, boris, vera, denis = evening.players
        await evening.opens()
        for player in (anna, boris, vera):
            await evening.welcomes(player)
        start = (await evening.campaign())["characters"][0]
        whole = start["gauges"]["hp"]["max"]

        # Ilya is hurt and picks up a medkit, and Denis comes in the middle.
        await evening.begins("Yard")
        await evening.sets_health("Ilya", 70)
        await evening.does("gm_drop", item="medkit", cell=(await evening.unit("Ilya"))["cell"])
        await evening.does("gm_resume")
        await evening.welcomes(denis)
        while not (await host.view(anna))["prompt"]:
            await evening.does("gm_skip")
        await evening.shows_sheets(phone, anna)
        await phone.taps("Scene 1")
        await phone.passes_lottery()
        await phone.does("take_item")
        await phone.catches_up((await host.view(anna))["seq"])

        host.telegram.say(evening.gm, "/gm end Ilya")
        chat = host.telegram.private_chat(evening.gm)
        question = await eventually(lambda: [one for one in chat.messages if "Never mind" in one.labels])
        host.telegram.tap(evening.gm, question[0], question[0].buttons[0])
        assert await host.program.ends() == -signal.SIGKILL
        await group_ends(host.redis)
        await host.starts()

        await phone.launches(host.url, host.telegram.init_data(anna), evening.room)
        await expect(phone.sheet).to_contain_text("Victory")
        await phone.taps("Campaign")
        await expect(sheet_of(phone, "Ilya")).to_contain_text("Experience 50/100", timeout=60_000)
        await expect(sheet_of(phone, "Ilya")).to_contain_text(f"70/{whole}")
        await expect(sheet_of(phone, "Ilya")).to_contain_text("Medkit")
        await expect(sheet_of(phone, "Alyosha")).to_contain_text("Experience 0/100")
        await phone.looks_right()

        # Alyosha gets the medkit and uses it, and Marya falls.
        await evening.says(anna, "/give Alyosha medkit")
        await evening.begins("Corridors")
        await evening.sets_health("Marya", 0)
        await evening.sets_health("Alyosha", whole - 1)
        await evening.does("gm_resume")
        while not (await host.view(denis))["prompt"]:
            await evening.does("gm_skip")
        await host.acts(denis, "draw")
        await host.acts(denis, "use_medkit", target=(await evening.unit("Alyosha"))["id"])
        await evening.does("gm_end", winner="0")

        await evening.begins("Factory")
        await evening.shows_sheets(phone, denis)
        await expect(sheet_of(phone, "Marya")).to_contain_text("fallen")
        await expect(sheet_of(phone, "Ilya")).to_contain_text("Level 2 · Experience 100/200")
        await expect(sheet_of(phone, "Alyosha")).to_contain_text(f"{whole}/{whole}")
        await expect(sheet_of(phone, "Alyosha")).not_to_contain_text("Medkit")
        await phone.taps("Scene 3")
        await phone.passes_lottery()
        assert (await evening.unit("Ilya"))["gauges"]["hp"]["value"] == 80
        await evening.does("gm_end", winner="0")
        await expect(phone.sheet).to_contain_text("Victory")
        await phone.taps("Campaign")

        await expect(sheet_of(phone, "Alyosha")).to_contain_text("Level 2", timeout=60_000)
        await expect(phone.screen.locator(".ticket.won")).to_have_count(3)
        characters = (await evening.campaign())["characters"]
        assert [who["experience"] for who in characters] == [150, 150, 100, 100]
        assert [error for error in phone.errors if "net::" not in error] == []
