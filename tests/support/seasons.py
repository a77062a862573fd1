"""Drives a season, through a running server or by the pure code alone."""

import random

from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.services.rooms.room import CATALOGUES
from engine.tournaments import course, entry, naming, officials, questions
from engine.tournaments.state import Tournament
from engine.tournaments.view import tournament_view
from locales.speaker import Speaker
from tests.support.brackets import NAMES, ORGANISER
from tests.support.teams import TeamContest
from tests.support.tournaments import Contest
from tests.support.world import EPOCH

HOUR = 60 * 60
DAY = 24 * HOUR
QUARRY = ["S..#...S", "...#....", "........", "S..##..S", "...##...", "........", "....#...", "S...#..S"]


def refusals(telegram):
    """An edit or a deletion that a crash cut off is repeated, and Telegram forgets silent members."""
    harmless = ("message is not modified", "message to delete not found", "user not found")
    return [call for call in telegram.refused if not any(words in call.error for words in harmless)]


class Season(Contest):
    command = "/season"

    @classmethod
    async def open(cls, world, organiser, people, group, kind="divisions", begun=True, **settings):
        return await super().open(world, organiser, people, group, kind, begun, **settings)

    async def opponents(self, number):
        seeded = await self.seeded()
        return [seeded[seed] for seed in (await self.state()).draw.match(number).seats]

    async def reaches_next_date(self):
        calendar = (await self.state()).calendar
        await self.world.passes(calendar.dates[calendar.round - 1] - self.world.now + 30)

    async def plays_next_round(self):
        await self.reaches_next_date()
        while await self.live():
            await self.plays_round()

    async def is_ruled_for_the_favourites(self):
        while match := next((it for it in (await self.state()).draw.matches if not it.result), None):
            await self.does(self.organiser, "gm_result", match=match.number, winner=str(min(match.seats)))
        await self.world.passes(60)


class TeamSeason(TeamContest, Season):
    pass


class PureSeason:
    """A season with no store and no rooms. Players are numbered from 1, and seeded in that order."""

    def __init__(self, kind="divisions", people=4, zone="UTC", begun=True, **settings):
        plan = entry.usual_plan(kind, "arena", CATALOGUES["arena"])
        plan.zone, self.now = zone, EPOCH
        self.tournament = Tournament(organiser=ORGANISER, plan=plan, seed="ab" * 16, deadline=EPOCH + DAY)
        for name, value in settings.items():
            self.does(ORGANISER, f"set_{name}", value=str(value))
        for player in range(1, people + 1):
            self.does(player, "join")
        if begun:
            self.does(ORGANISER, "begin")

    @property
    def calendar(self):
        return self.tournament.calendar

    @property
    def draw(self):
        return self.tournament.draw

    @property
    def live(self):
        return [game for game in self.tournament.games if game.live]

    def captains(self, number):
        return [self.tournament.players[seed] for seed in self.draw.match(number).seats]

    def does(self, player, name, someone=None, **args):
        """As in the store, a refusal leaves nothing changed."""
        changed, action = deep_copy(self.tournament), Action(action=name, args=args)
        if name.startswith("gm_"):
            action, consent = questions.split_consent(action)
            title = naming.title(changed, CATALOGUES)
            officials.command(changed, title, player, action, consent, self.now, someone)
        else:
            strengths = {person: -person for person in changed.contestants}
            entry.act(changed, CATALOGUES, player, action, self.now, strengths)
        self.tournament = changed
        self.moves_on()

    def moves_on(self):
        self.tournament.revision += 1
        course.tick(self.tournament, self.now, {})
        course.move_on(self.tournament, self.now)

    def passes(self, seconds):
        self.reaches(self.now + seconds)

    def reaches(self, time):
        """It moves only when its own alarm goes off, as its job does."""
        while (alarm := course.next_alarm(self.tournament, self.now)) is not None and alarm <= time:
            assert alarm > self.now, "an alarm that has gone off is still set"
            self.now = alarm
            self.moves_on()
        self.now = max(self.now, time)

    def ends(self, game, winner=0, came=None):
        course.report(self.tournament, game.id, came or [True] * len(game.players), winner)
        self.moves_on()

    def plays(self, rounds):
        luck = random.Random(rounds)
        for date in self.calendar.dates[self.calendar.round - 1 :][:rounds]:
            self.reaches(date)
            while self.live:
                self.ends(self.live[0], luck.randrange(2))
        return self

    def told(self, player):
        """The keys of the notices that a player has had since this was last asked about them."""
        own = [notice for notice in self.tournament.notices if player in notice.players]
        for notice in own:
            notice.players.remove(player)
        return [notice.text.key.rpartition("notice-")[2] for notice in own]

    def seen(self, language="en", player=None, names=NAMES):
        """The view, and the speaker that words it."""
        people = {it: names[(it - 1) % len(names)] for it in self.tournament.players} | {ORGANISER: "Olga"}
        view = tournament_view(self.tournament, "0cup", CATALOGUES, player, self.now)
        return view, Speaker(language, people=people)
