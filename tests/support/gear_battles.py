"""Battles with gear in a running server, for the tests of both front ends."""

from math import dist
from unittest.mock import patch

from engine.board.grid import distance
from engine.rules.content_overlay import extended
from tests.e2e.tactics import me_in, next_order, open_options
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

CLUB_MAP = """Two rooms
...#....
...#....
...#....
S$.D..$S
...#....
...#....
.!.#..!.
...#...."""
DOOR = [3, 3]
CLUB_KITS = """
rules = "arena"
name = "Zone"
noise = true
loot = ["bandage"]

[weapons.ak]
name = "AK"
damage = 25
magazine = 9
burst = 3

[items.molotov]
name = "Molotov"
cost = 5
aim = "cell"
range = 5
lob = true
to_hit = 3
radius = 1
effects = [{ damage = "2d6+30" }, { status = "bleeding", turns = 2 }]

[items.bandage]
name = "Bandage"
cost = 1
aim = "ally"
effects = [{ heal = 5 }, { cure = "bleeding" }]

[kits.stalker]
name = "Stalker"
armour = 0
main = "ak"
second = "pistol"
knife = 25
items = { molotov = 1 }
"""
GEAR_ACTIONS = {"search", "open_door", "use_molotov", "use_bandage", "burst"}
"""Those that a battle with the club's files is meant to come to."""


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


async def club_battle(world, host, guest, group):
    """A duel on a group's own map and with its own gear, from the files on. `host` is its admin."""
    await host.says("/start")
    for text in (CLUB_MAP, CLUB_KITS):
        await host.says(f"/content\n{text}", group)
        await host.taps("Add to", group)
    own = {offer.setting: offer.id for offer in await world.services.group_contents.offers(str(group.id))}
    return await world.battle(host, guest, group=group, **own)


async def gear_turn(world, battle, one, other):
    """The mover and their next order: loot, open the door, throw, patch up, and then fight it out."""
    mover = await world.mover(battle, one, other)
    view = await world.view(mover, battle)
    quarry = me_in(await world.view(other if mover is one else one, battle))["cell"]
    options, here = open_options(view), me_in(view)["cell"]
    marked = {(marker["icon"], tuple(marker["cell"])) for marker in view["markers"]}
    reach = options["move"]["params"][0]["choices"] if "move" in options else []
    throws = options["use_molotov"]["params"][0]["choices"] if "use_molotov" in options else []
    crates = [list(cell) for icon, cell in marked if icon == "crate" and distance(cell, here) == 1]
    if "draw" not in options:
        if plain := next((name for name in ("search", "use_bandage", "open_door") if name in options), None):
            return mover, (plain, {})
        if crates and crates[0] in reach:
            return mover, ("move", {"path": crates[:1]})
        if ("door_shut", tuple(DOOR)) in marked and reach and distance(here, DOOR) > 1:
            return mover, ("move", {"path": [min(reach, key=lambda cell: dist(cell, DOOR))]})
        if quarry in throws and distance(here, quarry) > 1:
            return mover, ("use_molotov", {"cell": quarry})
        if "burst" in options:
            return mover, ("burst", {})
    return mover, next_order(view, quarry)
