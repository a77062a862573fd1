"""Gives and keeps orders as the services do, each followed by whatever the battle's plans make of it."""

from msgspec.structs import replace

from engine.battle import plans
from engine.protocol.order import ANY_ATTACK, ANY_WALK, DEFAULT_ANSWER, GO_ON, Order, Step
from tests.support.playing import random_action

_LATE = [
    Step(ANY_ATTACK),
    Step(ANY_ATTACK, whom="attacker", optional=True),
    Step(ANY_ATTACK, whom="same", repeat=True),
    Step(DEFAULT_ANSWER),
    *(Step(ANY_WALK, way=way, optional=True) for way in ("away", "towards", "cover", "back")),
    Step(ANY_WALK, way="towards", most_cells=2),
]


def random_order(view, rng):
    """For a view with a prompt: a legal step, and then any late-bound steps and conditions."""

    def late():
        return rng.sample(_LATE, rng.randrange(3))

    def condition():
        return [*late(), *[Step(GO_ON)][: rng.randrange(2)]]

    first = replace(Step.of(random_action(view, rng)), on_hit=late(), on_miss=late())
    return Order([first, *late()], condition(), condition(), condition(), whole_turn=rng.random() < 0.5)


def follow_plans(referee, now=0.0):
    plans.follow(referee, now)
    while any(plan.due is not None for plan in referee.battle.plans.values()):
        plans.follow(referee, now)


class Planner:
    """Wraps a player of a drawn scene."""

    def __init__(self, player):
        self.player = player
        self.battle = player.battle

    @property
    def plan(self):
        return self.player.view.plan

    @property
    def reason(self):
        return self.battle.say(self.plan.reason)

    def gives(self, order):
        plans.give(self.battle.referee, self.player.viewer, order, self.battle.now)
        self.follow()

    def keeps(self, order):
        plans.keep(self.battle.referee, self.player.viewer, order)
        self.follow()

    def does(self, *deed, **args):
        self.player.does(*deed, **args)
        self.follow()

    def follow(self):
        follow_plans(self.battle.referee, self.battle.now)
