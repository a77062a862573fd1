"""Tours of the Arena's gear: the belt, the features of a map, objectives, and the lobby that offers them."""

from tests.e2e.tactics import quickly
from tests.support.gear_battles import A_CELL, B_CELL, C_CELL, geared_battle, workshop

MARSH = """
    > . . ! . . . . >
    . . # . . . # . .
    . . . . A . . . .
    . ! . . * . . ! .
    . . . . . . # # #
    . . # . ~ . # C .
    > B . . . . # D >
"""


async def belt(tour):
    world, app, (me, foe, ally, *others) = tour.world, tour.app, tour.players
    people = me, foe, ally, others[0]
    battle = await workshop(world, *people, statuses={"C": {"bleeding": 2}})
    await tour.opens(me, battle)
    await tour.shows("turn", ".belt")
    await app.does("use_grenade")
    await tour.shows("reach", ".range")
    await app.taps_cell((5, 3))
    await tour.shows("throw", ".scatter")
    await app.taps_cell((2, 3))
    await tour.shows("friends", ".caption.warning", close=True)
    await app.does("use_medkit")
    await app.taps_cell(C_CELL)
    await tour.shows("medkit", ".targets", close=True)
    await app.does("hand_over")
    await tour.shows_sheet("hand-over")
    await app.taps_cell((3, 5))
    await tour.shows("path", close=True)
    await app.taps_cell((2, 4))
    await tour.shows("hazard", ".caption.warning", close=True)
    await app.walks_to((3, 1))
    await app.taps_cell((3, 1))
    await tour.shows("door", ".drafting")
    await app.confirms()
    await app.taps_cell((3, 1))
    await tour.shows("doorway", "[data-action=close_door]", close=True)
    await app.walks_to((0, 3))
    await app.taps_cell((0, 3))
    await tour.shows_sheet("underfoot", "[data-action=search]")
    for entry in ("fighters", "help"):
        await tour.taps("app-menu")
        await tour.taps(f"app-{entry}")
        await tour.shows_sheet(entry)

    items = dict.fromkeys(("grenade", "detector", "molotov", "dart", "dynamite", "plate"), 1)
    statuses = {"A": {"bleeding": 2, "stunned": 1}}
    battle = await workshop(world, *people, items={"A": items}, statuses=statuses, guns={"A": "ak"})
    await tour.opens(me, battle)
    await tour.shows("own-items", ".belt")
    await app.does("use_molotov")
    await tour.shows("own-reach", ".range")
    await app.taps_cell(B_CELL)
    await tour.shows("own-throw", ".blast", close=True)
    await app.does("use_dart")
    await tour.shows("own-dart", ".landing", close=True)
    await app.does("use_detector")
    await tour.shows("detector", ".blast", close=True)


async def objectives(tour):
    world, app, people = tour.world, tour.app, tour.players[:4]
    me, foe, shooter, _ = people
    terms = {"own": {"noise": True}, "items": {"A": {"mine": 2}}, "facing": {"C": "s", "B": "n"}}
    battle = await geared_battle(
        world, MARSH.replace(">", "."), *people, goal="hold", turn="C", dice=[1, 2], **terms
    )
    await quickly(world, shooter, battle, "snap_shot", target="u4")
    for player in people[2:]:
        await quickly(world, player, battle, "end_turn")
    await tour.opens(me, battle)
    await app.does("use_mine")
    await app.taps_cell((3, 2))
    await app.confirms()
    await tour.shows("hold", ".bearing")
    battle = await geared_battle(world, MARSH, *people, goal="extract", in_round=9, **terms)
    await tour.opens(me, battle)
    await tour.shows("extract", "[data-icon=artefact]")
    await app.walks_to((4, 3))
    await app.does("take_artefact")
    await tour.shows("bearer", ".pinned")
    await tour.opens(foe, battle)
    await tour.shows("pursuit")


async def field_lobby(tour):
    world, host = tour.world, tour.players[0]
    await host.says("/start")
    await host.says("/battle")
    lobby = (await world.newest_room(host)).id
    await quickly(world, host, lobby, "set_kit_set", value="field")
    await quickly(world, host, lobby, "set_map", value="building")
    await tour.opens(host, lobby)
    await tour.shows("map", ".miniature .marker")
    await tour.clicks(".thumbnail")
    await tour.shows_sheet("whole-map", ".legend")
    await tour.app.root.locator(".kit").first.evaluate("kit => kit.scrollIntoView()")
    await tour.shows("kits", ".kit .painted")


async def gear_desk(tour):
    world, app = tour.world, tour.app
    battle = await workshop(world, *tour.players[:4], gm=tour.gm)
    await tour.opens(tour.gm, battle)
    await tour.shows("desk", ".puff")
    await app.taps_cell(A_CELL)
    await tour.shows("fighter", "dialog [data-action=gm_seize]")
    await tour.clicks("dialog [data-action=gm_give]")
    await tour.shows_sheet("give", "[data-param=item]")
    await app.taps_cell((0, 3))
    await tour.shows("cell", "dialog [data-action=gm_put]")
    await tour.clicks("dialog [data-action=gm_put]")
    await tour.shows_sheet("put", "[data-choice=crate]")
    for item in ("grenade", "medkit", "smoke"):
        await quickly(world, tour.gm, battle, "gm_drop", item=item, cell=[4, 5], count=2)
    await quickly(world, tour.gm, battle, "gm_drop", item="flash", cell=[4, 6])
    await quickly(world, tour.gm, battle, "gm_trap", item="mine", cell=[5, 1])
    await tour.shows("placed", "[data-icon=trap]")
    await world.acts(tour.gm, battle, "gm_end")
    await app.sheet.wait_for()
    await app.presses("Escape")
    await tour.taps("app-replay")
    await app.sheet.get_by_role("slider").focus()
    await app.presses("End")
    await tour.shows("replay", "dialog [data-icon=door_shut]")


async def crowded_hold(tour):
    """The least room that a map ever has: a large one, under the scores of eight."""
    world, app, me = tour.world, tour.app, tour.players[0]
    rows = [[*"." * 15] for _ in range(15)]
    for place, mark in enumerate("ABCDEFGH"):
        rows[7 + place % 2 * 5][place * 2] = mark
    rows[1][7] = "*"
    picture = "\n".join(map("".join, rows))
    items = {"A": {"grenade": 1, "flash": 2}}
    battle = await geared_battle(world, picture, *tour.players, goal="hold", items=items, gm=tour.gm)
    for seat in range(1, 8):
        await quickly(world, tour.gm, battle, "gm_score", unit=f"u{seat + 1}", value=1 + seat % 2)
    await tour.opens(me, battle)
    await tour.shows("turn", ".scores")
    await app.does("use_flash")
    await tour.shows("reach", ".range")
    await app.taps_cell((4, 7))
    await tour.shows("throw", ".blast")
