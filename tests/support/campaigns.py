"""A club that plays a campaign in its group, by typed commands."""

import os
import signal

from engine.campaigns import scenes
from engine.campaigns.characters import belongings, gauges_of
from engine.services.campaigns.repository import rules_of


def die_before_writing_back():
    """Makes a server kill itself at the moment when it is about to write a finished scene back."""
    take_report = scenes.take_report

    def fatal(campaign, rules, report, now):
        if report.is_over:
            os.kill(os.getpid(), signal.SIGKILL)
        take_report(campaign, rules, report, now)

    scenes.take_report = fatal


def beside(view, name):
    """A free cell next to a unit, in the GM's view."""
    column, row = next(unit["cell"] for unit in view["units"] if unit["name"] == name)
    taken, rows = [unit["cell"] for unit in view["units"]], view["board"]["rows"]
    near = ([column + east, row + south] for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return next(
        [x, y]
        for x, y in near
        if min(x, y) >= 0 and "".join(rows[y : y + 1])[x : x + 1] == "." and [x, y] not in taken
    )


class Club:
    def __init__(self, world, gm, group):
        self.world = world
        self.gm = gm
        self.group = group

    @classmethod
    async def opens(cls, world, words="arena", language="en"):
        gm, admin = world.person("Gleb", language), world.person("Ada")
        club = cls(world, gm, world.telegram.create_group("Club", [gm.user], admins=[admin.user]))
        club.admin = admin
        await gm.says("/start")
        await gm.says(f"/campaign {words}", club.group)
        return club

    async def welcomes(self, name, character=None, kit=1, language="en"):
        person = self.world.person(name, language)
        person.joins(self.group)
        await person.says("/start")
        await person.says("/join", self.group)
        if character:
            await person.says(f"/character {character}")
        if kit:
            await person.says(f"/kit {kit}")
        return person

    async def hears(self, person, text):
        """The answer to something that is said in the group, once its share of the group is renewed."""
        await self.world.passes(61)
        return (await person.is_answered(text, self.group)).text

    async def begins(self, words=""):
        """Opens and begins the next scene, and gives its room's id."""
        await self.world.passes(61)
        await self.gm.says(f"/scene {words}", self.group)
        await self.gm.says("/begin", self.group)
        return (await self.campaign()).current.room

    async def ends(self, words=""):
        await self.gm.says(f"/gm end {words}")
        await self.gm.taps("End")

    @property
    def card(self):
        [card] = [
            message
            for message in self.group.messages
            if "Chronicle" in message.labels and "📜" in message.text[:2]
        ]
        return card

    async def document(self):
        group = await self.world.services.groups.at(self.group.id)
        return (await self.world.services.campaigns.in_group(group.id))[0]

    async def campaign(self):
        return (await self.document()).campaign

    async def sheet(self, person):
        """Their character's figures and things, by their ids."""
        campaign = await self.campaign()
        who = campaign.character_of(person.id)
        return {
            **{name: gauge.value for name, gauge in gauges_of(who, rules_of(campaign)).items()},
            **{thing.id: count for thing, count in belongings(who).items()},
            "level": who.sheet.level,
            "xp": who.experience,
            "fallen": who.sheet.fallen,
        }
