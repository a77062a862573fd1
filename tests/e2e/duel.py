"""A battle of any system, whose dull parts the computer plays for both sides."""

from random import Random

from engine.protocol.prompt import Action


class Duel:
    def __init__(self, world, battle, people):
        self.world, self.id, self.people = world, battle, people
        self._rng = Random(1)

    @classmethod
    async def of(cls, world, rules, *people, **settings):
        return cls(world, await world.battle(*people, rules=rules, **settings), people)

    async def view(self, person):
        return await self.world.view(person, self.id)

    async def acts(self, person, action, **args):
        await self._sends(person, Action(action=action, args=args))

    async def runs_until(self, *actions, person=None, beside=None):
        """Gives whoever is the first to have all these actions open to them, or waits for `person` to.

        `beside` is the id of a slate that must be on show by then.
        """
        while True:
            room = await self.world.services.rooms.get(self.id)
            assert not room.battle.over, f"The battle ended before anybody could {actions}"
            for who in [person] if person else self.people:
                if not (view := room.view_for(who.id)).prompt:
                    continue
                is_open = set(actions) <= {it.action for it in view.prompt.options if it.enabled}
                if is_open and beside in (None, *(slate.id for slate in view.slates)):
                    return who
            await self.step(room)

    async def shows(self, app, person, *actions, beside=None):
        """Runs on until this person has these actions open, and gives the view that their app then shows."""
        await self.runs_until(*actions, person=person, beside=beside)
        view = await self.view(person)
        await app.catches_up(view["seq"])
        return view

    async def ends_on(self, app, person):
        """Plays the rest, and reads the result on this person's screen."""
        await app.hears("visibility_changed", is_visible=False)
        while not (room := await self.world.services.rooms.get(self.id)).battle.over:
            await self.step(room)
        await app.hears("visibility_changed", is_visible=True)
        view = await self.view(person)
        await app.catches_up(view["seq"])
        assert view["result"]["text"] in await app.sheet.inner_text()

    async def step(self, room):
        referee = room.referee()
        seat = min(room.battle.clocks.running)
        known = referee.knowledge(seat)
        await self._sends(self.people[seat], referee.rules.decide(known, "normal", self._rng))

    async def _sends(self, person, action):
        await self.world.services.play.act(self.id, person.id, self.world.command_id(person), action)


def option_of(view, action):
    return next(option for option in view["prompt"]["options"] if option["action"] == action)
