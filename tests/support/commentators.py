"""Takes a lobby through the naming of commentators, as the Mini App does."""


def option(view, action):
    return next((it for it in view.get("commentary", {}).get("options", []) if it["action"] == action), None)


class Show:
    """A lobby or a battle that has commentators, or is about to."""

    def __init__(self, world, room_id, host, players):
        self.world, self.id, self.host, self.players = world, room_id, host, players

    @classmethod
    async def open(cls, world, *players, commentators=(), gm=None, group=None, **settings):
        """Everyone is seated and has a kit, and nobody has answered."""
        host = gm or players[0]
        for person in (host, *players, *commentators):
            if not person.chat.messages:
                await person.says("/start")
        await host.says("/battle gm" if gm else "/battle", group)
        show = cls(world, (await world.newest_room(host)).id, host, players)
        for name, value in settings.items():
            await show.does(host, f"set_{name}", value=value)
        for person in players if gm else players[1:]:
            await show.does(person, "join", invitation=(await show.view(host))["invitation"])
        for person in players:
            await show.does(person, "choose_kit", kit=(await show.view(person))["lobby"]["kits"][0]["id"])
        for person in commentators:
            await show.names(person)
        return show

    @classmethod
    async def begun(cls, world, *players, **terms):
        show = await cls.open(world, *players, **terms)
        for person in players:
            await show.answers(person)
        await show.does(show.host, "begin")
        return show

    async def view(self, person):
        return await self.world.view(person, self.id)

    async def does(self, person, action, **args):
        return await self.world.acts(person, self.id, action, **args)

    async def tries(self, person, action, **args):
        """Gives the status, and the refusal's words if there are any."""
        seq = (await self.view(person))["seq"]
        body = {"id": self.world.command_id(person), "seq": seq, "action": action, "args": args}
        status, answer = await self.world.post(person, f"battles/{self.id}/actions", body)
        return status, answer.get("message")

    async def names(self, person):
        return await self.does(self.host, "add_commentator", to=f"@{person.user.username}")

    async def answers(self, person, accepts=True):
        action = "accept_commentators" if accepts else "decline_commentators"
        (named,) = option(await self.view(person), action)["params"][0]["choices"]
        return await self.does(person, action, named=named["value"])

    async def mover(self):
        return await self.world.mover(self.id, *self.players)
