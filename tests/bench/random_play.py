"""Plays a battle of any ruleset through its sockets, by picking among the options that the views offer."""

import asyncio
from random import Random

from tests.bench.mini_app import Refused

MOST_REFUSED_IN_A_ROW = 10
AVOIDED = ("flee",)
"""Picked as often as the rest, it would end most battles within a few turns."""


def choices_of(param):
    return [choice["value"] if isinstance(choice, dict) else choice for choice in param["choices"] or []]


def offered(view, action):
    """The choices for the first parameter of one of a lobby's options, or of a GM's commands."""
    option = next(option for option in view["anytime"] + view["desk"] if option["action"] == action)
    return choices_of(option["params"][0])


async def by_socket(line, action, args):
    await line.act(action, args)


class RandomBattle:
    def __init__(self, lines, seed, only=None):
        """`only` names the actions to pick among, where any of them is open."""
        self.lines = lines
        self.id = lines[0].view()["id"]
        self._rng = Random(seed)
        self._only = only
        self._mover = lines[0]
        self._pushed = asyncio.Event()
        for line in lines:
            line.on_push = self._pushed.set

    @property
    def is_over(self):
        return any(line.view()["status"] == "over" for line in self.lines)

    async def play(self, actions, send=by_socket):
        """Gives the number that were accepted, which is smaller if the battle ends."""
        accepted = refused = 0
        while accepted < actions and await self._find_mover():
            try:
                await send(self._mover, *self._pick(self._mover.view()))
            except Refused:
                # The prompt may have been withdrawn by a push that was still on its way.
                refused += 1
                if refused > MOST_REFUSED_IN_A_ROW:
                    raise
            else:
                accepted += 1
                refused = 0
        return accepted

    async def _find_mover(self):
        while not self.is_over:
            if mover := next((line for line in (self._mover, *self.lines) if line.view()["prompt"]), None):
                self._mover = mover
                return True
            self._pushed.clear()
            await self._pushed.wait()
        return False

    def _pick(self, view):
        options = view["prompt"]["options"]
        enabled = [option for option in options if option["enabled"] and option["action"] not in AVOIDED]
        preferred = [option for option in enabled if option["action"] in (self._only or ())]
        option = self._rng.choice(preferred or enabled)
        needed = [param for param in option["params"] if not param["optional"]]
        return option["action"], {param["name"]: self._argument(param, view) for param in needed}

    def _argument(self, param, view):
        if param["kind"] == "number":
            return self._rng.randint(param["min"] or 0, param["max"] or 0)
        if param["kind"] == "text":
            return "Onward"
        if param["choices"] is None:
            rows = view["board"]["rows"]
            return self._rng.randrange(len(rows[0])), self._rng.randrange(len(rows))
        choice = self._rng.choice(choices_of(param))
        return [choice] if param["kind"] == "path" else choice
