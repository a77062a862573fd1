"""Tournaments of teams: one that is only its state, and one that runs on a server."""

from engine.protocol.prompt import Action
from engine.services.rooms.room import CATALOGUES
from engine.tournaments import course, entry, formats, naming, officials, questions
from engine.tournaments.state import Tournament
from engine.tournaments.view import tournament_view
from tests.support.tournaments import Contest

ORGANISER = 1


class Cup:
    """A tournament with no server. The members of the first team are 10, 11…, and of the second 20, 21…"""

    def __init__(self, *rosters, kind="single", size=2, match="duels", begun=True, seed="00", **settings):
        plan = entry.usual_plan(kind, "arena", CATALOGUES["arena"])
        self.state = Tournament(organiser=ORGANISER, plan=plan, seed=seed, deadline=10**9)
        self.now = 1000.0
        for name, value in {"team_size": size, "team_match": match, **settings}.items():
            self.does(ORGANISER, f"set_{name}", value=str(value))
        for number, count in enumerate(rosters, 1):
            self.does(10 * number, "team_found", name=f"Side {number}")
            for player in range(10 * number + 1, 10 * number + count):
                self.follows_link(player, self.state.teams[-1])
        if begun:
            self.does(ORGANISER, "begin")

    def does(self, player, action, token=None, someone=None, **args):
        deed, state = Action(action=action, args=args), self.state
        if action.startswith("gm_"):
            deed, consent = questions.split_consent(deed)
            officials.command(
                state, naming.title(state, CATALOGUES), player, deed, consent, self.now, someone
            )
        else:
            strengths = {person: -person for person in state.contestants}
            entry.act(state, CATALOGUES, player, deed, self.now, strengths, token)
        self.moves_on()

    def follows_link(self, player, team):
        self.does(player, "join", token=self.state.team_invitation(team))

    def moves_on(self):
        course.move_on(self.state, self.now)
        if self.state.draw and self.state.active and formats.needs_pairing(self.state.draw):
            formats.add_round(self.state.draw, formats.pair(self.state.draw))
            course.move_on(self.state, self.now)

    def passes(self, seconds):
        self.now += seconds
        self.moves_on()

    def id_of(self, player):
        return str(next(person.number for person in self.state.teammates if person.player == player))

    def fields(self, captain, *order, **args):
        self.does(captain, "team_field", order=" ".join(map(self.id_of, order)), **args)

    @property
    def live(self):
        return [game for game in self.state.games if game.live]

    @property
    def called(self):
        return sorted(game.players for game in self.live)

    @property
    def result(self):
        return self.state.draw.match(1).result

    def ends(self, player, winner=None, missing=(), was_cut_short=False):
        """Ends the game that this player is called to."""
        (game,) = [game for game in self.live if player in game.players]
        came = [seated not in missing for seated in game.players]
        seat = game.players.index(winner) if winner else None
        course.report(self.state, game.id, came, seat, was_cut_short)
        self.moves_on()

    def wins(self, *players):
        for player in players:
            self.ends(player, winner=player)

    def view(self, player):
        return tournament_view(self.state, "0cup", CATALOGUES, player, self.now)

    def told(self, player):
        return [notice.text.key for notice in self.state.notices if player in notice.players]


class TeamContest(Contest):
    @classmethod
    async def of(cls, world, organiser, teams, group, kind="single", begun=True, **settings):
        """`teams` has the people of each team under its name, the captain first."""
        everyone = [person for people in teams.values() for person in people]
        contest = await cls.open(world, organiser, [], group, kind, False, **{"team_size": "2", **settings})
        contest.people = {person.id: person for person in everyone}
        for person in everyone:
            if not person.chat.messages:
                world.telegram.say(person.user, "/start")
            person.joins(group)
        await world.settle()
        for name, (captain, *others) in teams.items():
            await contest.does(captain, "team_found", name=name)
            state = await contest.state()
            for person in others:
                await contest.does(person, "join", invitation=state.team_invitation(state.teams[-1]))
        if begun:
            await contest.does(organiser, "begin")
        await world.settle()
        return contest

    async def fields(self, captain, *order):
        numbers = {person.player: person.number for person in (await self.state()).teammates}
        await self.does(captain, "team_field", order=" ".join(str(numbers[person.id]) for person in order))
        await self.world.settle()

    async def game_of(self, person):
        (game,) = [game for game in await self.live() if person.id in game.players]
        return game

    async def decides(self, game, winner=0):
        """Everyone comes, and the other side resigns."""
        await self.comes(game)
        for player in game.players_of(game.seeds[1 - winner]):
            await self._acts(game, player, "resign")

    async def wins(self, person):
        game = await self.game_of(person)
        await self.decides(game, game.sides[game.players.index(person.id)])
        await self.world.settle()
