"""The cost of an action in each ruleset, with eight players and with gear, on varied maps and kits."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count
from statistics import mean

from tests.bench.costs import rest, silence
from tests.bench.ours import NAMES, our_server
from tests.bench.random_play import RandomBattle, by_socket, offered

CASES = {
    "arena": ("arena", 2),
    "energy": ("energy", 2),
    "stack": ("stack", 2),
    "rollkeep": ("rollkeep", 2),
    "frames": ("frames", 2),
    "eight_players": ("arena", 8),
}
WITH_GEAR = ("arena", 2, "field")
"""Measured against the case without, on our server alone, since another checkout may have no gear."""
GEAR_MAPS = ("building", "marsh", "depot")
GOALS = ("last_standing", "hold", "extract", "hold")
BATTLES = 10
STRETCH = 10
"""The actions of all the battles together between two readings of the CPU time."""
LANGUAGES = ("en", "ru")


class Battles:
    """Ten battles of one case on one server. Each has the next map and the next kits."""

    def __init__(self, server, rules, players, kit_set=None):
        self._server, self._rules, self._players, self._kit_set = server, rules, players, kit_set
        self._numbers = count()
        self._running = []

    async def fill(self):
        """Replaces those that have ended."""
        self._running = [battle for battle in self._running if not battle.is_over]
        missing = range(BATTLES - len(self._running))
        self._running += await asyncio.gather(*(self._begin(next(self._numbers)) for _ in missing))

    async def warm_up(self, actions):
        """A server loads its rules and its words as it first needs them."""
        await asyncio.gather(*(battle.play(actions) for battle in self._running))

    async def one_round(self, actions):
        """The small case is one battle at a time, and the large one is all ten at once."""
        return {
            "socket_small": await self._cpu_ms(by_socket, 1, 2 * actions),
            "socket_large": await self._cpu_ms(by_socket, BATTLES, BATTLES * actions),
            "post_small": await self._cpu_ms(self._server.post, 1, actions),
            "post_large": await self._cpu_ms(self._server.post, BATTLES, BATTLES * actions // 3),
        }

    async def check_views(self):
        for battle in self._running:
            await self._server.check_views(battle.lines)

    async def _cpu_ms(self, send, at_once, actions):
        """A stretch in which a battle ends is left out, for its results' pictures would outweigh the rest."""
        seconds = counted = 0
        await rest(self._server)
        while counted < actions:
            if any(battle.is_over for battle in self._running):
                await self.fill()
                await rest(self._server)
            self._running.append(self._running.pop(0))
            battles, before = self._running[:at_once], self._server.cpu_seconds()
            accepted = await asyncio.gather(*(battle.play(STRETCH // at_once, send) for battle in battles))
            await rest(self._server)
            if not any(battle.is_over for battle in battles):
                seconds += self._server.cpu_seconds() - before
                counted += sum(accepted)
        return 1000 * seconds / counted

    async def _begin(self, number):
        server = self._server
        users = [server.user(name, LANGUAGES[seat % 2]) for seat, name in enumerate(NAMES[: self._players])]
        # A lobby takes no more players than its map seats.
        roomy = {"map": "factory"} if self._players > 2 else {}
        host, *_ = lines = await server.lobby(users, {"pace": "86400", **roomy}, rules=self._rules)
        await host.shows(lambda view: len(view["lobby"]["seats"]) == self._players)
        maps = [
            name for name in offered(host.view(), "set_map") if (name in GEAR_MAPS) == bool(self._kit_set)
        ]
        await host.act("set_map", {"value": maps[number % len(maps)]})
        if self._kit_set:
            usual = host.view()["lobby"]["kits"][0]["id"]
            await host.act("set_goal", {"value": GOALS[number % len(GOALS)]})
            await host.act("set_kit_set", {"value": self._kit_set})
            for line in lines:
                await line.shows(lambda view: view["lobby"]["kits"][0]["id"] != usual)
        for seat, line in enumerate(lines):
            kits = line.view()["lobby"]["kits"]
            await line.act("choose_kit", {"kit": kits[(number + 2 * seat) % len(kits)]["id"]})
        await host.act("begin", {})
        for line in lines:
            await line.shows(lambda view: view["status"] == "running")
        return RandomBattle(lines, seed=number)


async def measure(size, report):
    async with AsyncExitStack() as stack:
        checkouts = [None, size.against] if size.against else [None]
        servers = [await stack.enter_async_context(our_server(checkout)) for checkout in checkouts]
        cases = {name: [Battles(server, *case) for server in servers] for name, case in CASES.items()}
        await asyncio.gather(*(side.fill() for sides in cases.values() for side in sides))
        await asyncio.gather(*map(silence, servers))
        ratios = []
        for name, sides in cases.items():
            await asyncio.gather(*(side.warm_up(size.varied_actions) for side in sides))
            rounds = [
                [await side.one_round(size.varied_actions) for side in sides]
                for _ in range(size.varied_rounds)
            ]
            ours, *others = map(_means, zip(*rounds, strict=True))
            figures = {"cpu_ms": ours}
            for theirs in others:
                ratio = {way: round(ours[way] / theirs[way], 3) for way in ours}
                figures |= {"against_cpu_ms": theirs, "against_ratio": ratio}
                ratios.append(ratio["socket_large"])
            report(**{f"action_{name}": figures})
        if ratios:
            report(worst_action_ratio=max(ratios))
        report(gear_action_ratio=await _gear_ratio(cases["arena"][0], Battles(servers[0], *WITH_GEAR), size))
        for ours, *_ in cases.values():
            await ours.check_views()


async def _gear_ratio(plain, geared, size):
    """By socket, in ten battles at once. The two take turns, so that a busy machine slows both alike."""
    await geared.fill()
    await geared.warm_up(size.varied_actions)
    rounds = [
        [await side.one_round(size.varied_actions) for side in (plain, geared)]
        for _ in range(size.varied_rounds)
    ]
    await geared.check_views()
    without, with_gear = map(_means, zip(*rounds, strict=True))
    return round(with_gear["socket_large"] / without["socket_large"], 3)


def _means(rounds):
    """Not medians, since the rounds hold different actions, and the dear ones count."""
    return {way: round(mean(figures[way] for figures in rounds), 3) for way in rounds[0]}
