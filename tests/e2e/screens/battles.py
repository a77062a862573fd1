"""Tours of what every battle has, mostly in the Arena: a turn, plans, news and the GM's desk."""

from tests.e2e.tactics import B_CELL, LANE, YARD, cell_in_reach, face_off, me_in, quickly
from tests.e2e.test_plans import CORNER
from tests.support.staging import stage


async def arena(tour):
    world, app = tour.world, tour.app
    battle, me, foe = await face_off(world, *tour.players[:2])
    await tour.opens(me, battle)
    await tour.shows("turn")
    await app.taps_cell(B_CELL)
    await tour.shows("aiming", close=True)
    await app.taps_cell(cell_in_reach(await world.view(me, battle), 2))
    await tour.shows("path", close=True)
    await app.does("turn")
    await tour.shows("compass", close=True)
    await tour.clicks("[data-more]")
    await tour.shows_sheet("more")
    await app.does("snap_shot")
    await tour.taps("app-menu")
    await tour.shows_sheet("menu")
    for entry in ("fighters", "log", "help"):
        await tour.taps("app-menu")
        await tour.taps(f"app-{entry}")
        await tour.shows_sheet(entry)
    await app.does("end_turn")
    await tour.shows("confirmation", "dialog")
    await app.confirms()
    await tour.shows("waiting")
    await app.hears("visibility_changed", is_visible=False)
    await quickly(world, foe, battle, "snap_shot", target=me_in(await world.view(me, battle))["id"])
    await quickly(world, foe, battle, "end_turn")
    await app.hears("visibility_changed", is_visible=True)
    await tour.shows("missed", ".missed")
    await quickly(world, foe, battle, "resign")
    await tour.shows_sheet("result", ".verdict")
    await tour.shows("over")
    await tour.taps("app-replay")
    await app.sheet.get_by_role("slider").focus()
    await app.presses("ArrowRight")
    await tour.shows("replay")
    await tour.clicks("[data-control=viewpoint]")
    await tour.shows_sheet("viewpoints", "[data-choice]")


async def plans(tour):
    world, app, (mover, planner, *_) = tour.world, tour.app, tour.players
    battle = await stage(world, CORNER, mover, planner, facing={"B": "n"})
    await tour.opens(mover, battle)
    await app.taps_cell((3, 2))
    await tour.shows("on-contact", ".reactions")
    await tour.opens(planner, battle)
    await tour.clicks("[data-ahead]")
    await tour.shows("ahead", ".kept")
    await app.walks_to((0, 4))
    await tour.shows("review", "dialog")
    await app.confirms()
    await tour.shows("kept", ".kept")
    await quickly(world, mover, battle, "move", path=[[3, 0]])
    await tour.shows("dropped", ".kept[data-status=dropped]")


async def night(tour):
    """The world's clock starts at 08:00 UTC."""
    for player in tour.players[:2]:
        await tour.world.services.nights.choose(player.id, "7-12", "UTC")
    battle = await tour.world.battle(*tour.players[:2], pace="3600")
    await tour.opens(await tour.world.mover(battle, *tour.players[:2]), battle)
    await tour.shows("stopped", ".night-line")


async def news(tour):
    world, (me, foe, ally, *_) = tour.world, tour.players
    battle = await stage(world, LANE, foe, me, frozen="A", turn="B", dice=[4, 5])
    await tour.opens(me, battle)
    await quickly(world, me, battle, "move", path=[[3, 1], [2, 0]])
    await tour.shows("ambushed", ".ticker [data-tone=bad]")
    await quickly(world, foe, battle, "resign")
    await world.services.rematches.join(battle, foe.id, world.command_id(foe))
    await world.settle()
    await tour.shows_sheet("rematch-offered", ".challenge")
    await tour.shows("over-with-a-rematch")
    battle = await stage(world, "A # B # C", me, foe, ally, teams="AC B")
    await tour.opens(me, battle)
    await world.services.play.talk(battle, ally.id, world.command_id(ally), tour.say("app-tip-zoom"))
    await tour.clicks(".ticker")
    await tour.shows_sheet("team-talk", "[data-tone=talk]")


async def desk(tour):
    world, app = tour.world, tour.app
    battle = await stage(world, YARD, *tour.players[:2], gm=tour.gm, settings={"refereed": "on"})
    await tour.opens(tour.gm, battle)
    await tour.shows("map")
    await app.taps_cell(B_CELL)
    await tour.shows_sheet("fighter")
    await app.commands("gm_set", at=B_CELL)
    await app.fills(value=5000)
    await tour.shows_sheet("form", "[role=alert]")
    await tour.clicks("[data-commands]")
    await tour.shows_sheet("commands")
    await app.switches_to("eyes")
    await app.chooses("1")
    await tour.shows_sheet("seen-as", ".token")
    await app.commands("gm_pause")
    await tour.shows("paused")
    await app.commands("gm_resume")
    await app.switches_to("chronicle")
    await tour.shows_sheet("chronicle", "li")
    await quickly(world, tour.players[0], battle, "move", path=[[1, 0]])
    await tour.shows("ruling", ".ruling")
