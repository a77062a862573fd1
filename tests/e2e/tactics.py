"""A plain way to fight a duel, for tests that need one to get somewhere whatever the dice do."""

from math import dist, inf

from engine.board.grid import are_neighbours, direction_to
from engine.protocol.prompt import Action
from tests.support.staging import stage

YARD = """
    . . . . . . . .
    . A . . . B . .
    . . . . . . . .
    . . # # . . + .
    . . . . . . . .
    . . . . . . . .
"""
A_CELL, B_CELL = (1, 1), (5, 1)
LANE = """
    A . . .
    # # # .
    B . . .
"""


def me_in(view):
    return next(unit for unit in view["units"] if unit["mine"])


def unit_named(view, name):
    return next(unit for unit in view["units"] if unit["name"] == name)


def open_options(view):
    return {option["action"]: option for option in view["prompt"]["options"] if option["enabled"]}


def cell_in_reach(view, steps=1):
    """A cell that can be walked to, and lies at least this far off."""
    here, cells = me_in(view)["cell"], open_options(view)["move"]["params"][0]["choices"]
    return min((cell for cell in cells if dist(cell, here) >= steps), key=lambda cell: dist(cell, here))


def next_order(view, quarry, stride=inf):
    """Draw, wait out the truce, close in on the cell `quarry`, and fire.

    On a large map, a short `stride` keeps each tap on the screen.
    """
    options, me = open_options(view), me_in(view)
    if "draw" in options:
        return "draw", {"weapon": options["draw"]["params"][0]["default"]}
    if view["tracks"][0]["value"] == 1:
        return "end_turn", {}
    for attack in ("aimed_shot", "snap_shot"):
        if attack in options:
            return attack, {"target": options[attack]["params"][0]["choices"][0]}
    if "reload" in options:
        return "reload", {}
    if any(unit["cell"] == quarry for unit in view["units"]):
        return "end_turn", {}
    if are_neighbours(me["cell"], quarry):
        return "turn", {"facing": direction_to(me["cell"], quarry)}
    cells = [cell for cell in options["move"]["params"][0]["choices"] if cell != quarry]
    cells = [cell for cell in cells if dist(cell, me["cell"]) <= stride]
    return "move", {"path": [min(cells, key=lambda cell: dist(cell, quarry))]}


async def turn_of(world, battle, one, other):
    """The mover, the one who waits, and the mover's next order."""
    mover = await world.mover(battle, one, other)
    waiter = other if mover is one else one
    quarry = me_in(await world.view(waiter, battle))["cell"]
    return mover, waiter, next_order(await world.view(mover, battle), quarry)


async def face_off(world, one, other):
    """A duel in which the first has the other in their sights, with a whole turn in hand."""
    battle = await stage(world, YARD, one, other, kits={"A": "gunner", "B": "gunner"}, facing={"B": "w"})
    return battle, one, other


async def quickly(world, person, battle, action, **args):
    """Acts without waiting for the bot to tell the chats."""
    await world.services.play.act(
        battle, person.id, world.command_id(person), Action(action=action, args=args)
    )


async def first_turn(world, one, other, **settings):
    """A fresh battle, its first mover, and the one who waits."""
    battle = await world.battle(one, other, **settings)
    mover = await world.mover(battle, one, other)
    return battle, mover, other if mover is one else one
