"""Drives a tournament through a running server."""

from engine.protocol.prompt import Action


def podium_in(group):
    """The latest. The last matches' pictures may come after it."""
    return next(message for message in reversed(group.messages) if "🥇" in message.text)


def without_results(messages):
    """Leaves out the matches' pictures and the final's animation."""
    return [message for message in messages if not (message.document or "Watch the replay" in message.labels)]


class Contest:
    """A tournament that its organiser has opened, and these people have entered."""

    command = "/tournament"

    def __init__(self, world, organiser, people, group):
        self.world = world
        self.organiser = organiser
        self.people = {person.id: person for person in people}
        self.group = group

    @classmethod
    async def open(cls, world, organiser, people, group, kind="single", begun=True, **settings):
        contest = cls(world, organiser, people, group)
        for person in (organiser, *people):
            if not person.chat.messages:
                world.telegram.say(person.user, "/start")
            person.joins(group)
        await organiser.says(f"{cls.command} {kind}", group)
        contest.id = (await world.services.tournaments.in_group(str(group.id)))[0].id
        for name, value in {"maps": "duel", **settings}.items():
            await contest.does(organiser, f"set_{name}", value=value)
        for person in people:
            await contest.does(person, "join")
        if begun:
            await contest.does(organiser, "begin")
        await world.settle()
        return contest

    async def does(self, person, action, **args):
        deed = Action(action=action, args=args)
        await self.world.services.organising.act(self.id, person.id, self.world.command_id(person), deed)

    async def state(self):
        return (await self.world.services.tournaments.get(self.id)).tournament

    async def view(self, person=None):
        status, view = await self.world.get(person or self.organiser, f"tournaments/{self.id}")
        assert status == 200, view
        return view

    async def seeded(self):
        return [self.people[player] for player in (await self.state()).players]

    async def live(self):
        return [game for game in (await self.state()).games if game.live]

    async def comes(self, game, *players):
        for player in players or game.players:
            await self._acts(game, player, "choose_kit", kit="scout")

    async def decides(self, game, winner=0):
        """Both come, and the other seat resigns. The jobs that follow are left to the caller."""
        await self.comes(game)
        await self._acts(game, game.players[1 - winner], "resign")

    async def plays_round(self, winner=0):
        for game in await self.live():
            await self.decides(game, winner)
        await self.world.passes(30)

    async def _acts(self, game, player, action, **args):
        command = self.world.command_id(self.people[player])
        await self.world.services.play.act(game.id, player, command, Action(action=action, args=args))
