"""Battles with gear in a running server, for the tests of both front ends."""

from unittest.mock import patch

from engine.rules.content_overlay import extended
from tests.support.gear import ARENA, geared
from tests.support.staging import stage

WORKSHOP = """
    . . . # . . . . . . .
    . . . | . . . ~ ~ . .
    . A . # . . . ~ ~ . .
    $ C . . . . B . . . .
    . . ! . + . . . # / #
    . . . . . . . . . . .
    # | # # . . ! . . $ .
    . . . # . . . . . . D
"""
A_CELL, B_CELL, C_CELL = (1, 2), (6, 3), (1, 3)
OWN_ITEMS = {
    "molotov": {
        "name": "Коктейль Молотова",
        "icon": "bottle",
        "cost": 5,
        "aim": "cell",
        "range": 5,
        "lob": True,
        "to_hit": 7,
        "radius": 1,
        "effects": [
            {"damage": "4d6+20"},
            {"status": "bleeding", "turns": 2},
            {"status": "stunned"},
            {"smoke": 1},
        ],
    },
    "dart": {"name": "Дротик", "aim": "enemy", "range": 10, "to_hit": 6, "effects": [{"status": "stunned"}]},
    "dynamite": {"name": "Динамит", "aim": "cell", "range": 3, "radius": 2, "effects": [{"damage": 70}]},
    "plate": {"name": "Бронепластина", "effects": [{"armour": 20}]},
}
OWN_WEAPONS = {"ak": {"name": "АК-74", "damage": 35, "magazine": 9, "burst": 3}}


async def geared_battle(world, picture, *people, **drawn):
    """As `stage`, with the marks and the arguments of `geared`."""
    # The lobby knows nothing of the scene's own items, so its rules must be given their actions.
    actions = extended(ARENA, drawn.get("own", {})).actions
    world.patches.enter_context(patch.object(type(ARENA), "actions", property(lambda _: actions)))
    return await stage(world, picture, *people, draw=geared, **drawn)


async def workshop(world, *people, **drawn):
    """A, whose turn it is, and the wounded C against B and D."""
    usual = {
        "teams": "AC BD",
        "facing": {"B": "w", "D": "w"},
        "hp": {"C": 60, "A": 100},
        "items": {"A": {"grenade": 2, "smoke": 1, "medkit": 1}},
        "own": {"items": OWN_ITEMS, "weapons": OWN_WEAPONS, "noise": True},
    }
    return await geared_battle(world, WORKSHOP, *people, **usual | drawn)
