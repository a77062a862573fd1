"""Every screen and sheet of the Mini App, in tours that the tests and `make screenshots` both walk.

To add a screen, reach it in a tour and call `tour.shows`. Any function under `@listed` is a tour.
"""

from functools import partial

from engine.services.rooms.room import CATALOGUES
from tests.e2e.duel import Duel
from tests.e2e.tactics import B_CELL, LANE, YARD, cell_in_reach, face_off, me_in, quickly
from tests.e2e.test_plans import CORNER
from tests.support import scenes
from tests.support.brackets import played, seen
from tests.support.lessons import obeys
from tests.support.miniapp import launch_url
from tests.support.rulesets import energy_scenes, frames_scenes
from tests.support.staging import stage, stage_state
from tests.support.tournaments import Contest

TOURS = {}
MOMENTS = {
    "energy": {"question": ["dodge"], "turn": ["weapon_attack"]},
    "stack": {"effects": ["carry", "disarm"], "turn": ["attack"]},
    "rollkeep": {"defence": ["split", "roll"], "turn": ["add_strike"]},
    "frames": {"deploying": ["place"], "turn": ["attack", "pass"], "dice": ["die_move"]},
}
"""For each system, the moments of a duel that are worth a look, by the actions that are then open."""


def listed(walk):
    TOURS[walk.__name__] = walk
    return walk


@listed
async def home(tour):
    world, (me, friend, *others) = tour.world, tour.players
    await tour.opens(me)
    await tour.shows("empty")
    for key, name in (("app-language", "language"), ("app-night", "night")):
        await tour.taps(key)
        await tour.shows_sheet(name)
    await tour.taps("app-rules")
    await tour.shows_sheet("rulebook", ".book")
    await quickly(world, friend, await world.battle(me, friend), "resign")
    await world.battle(me, friend, *others)
    await tour.opens(me)
    await tour.shows("list", ".ticket")


@listed
async def troubles(tour):
    world, page, me = tour.world, tour.app.page, tour.players[0]
    await tour.opens(me, "nonesuch")
    await tour.shows("no-such-battle")
    await page.route("**/battles", lambda route: route.fulfill(status=500), times=1)
    await tour.opens(me)
    await tour.shows("error")
    await tour.app.launches(world.url, me.init_data(auth_date=world.now - 25 * 60 * 60))
    await tour.shows("signed-out")
    await tour.app.launches(world.url, "")
    await tour.shows("outside-telegram")
    battle, *_ = await face_off(world, me, tour.players[1])
    await page.route_web_socket("**/socket", lambda socket: socket.close())
    await tour.opens(me, battle)
    await tour.shows("reconnecting", ".offline")
    await page.clock.install()
    await page.route("**/api/**", lambda route: route.abort())
    await page.goto(launch_url(world.url, me.init_data()))
    while await page.locator(".late").count():
        await page.clock.run_for(1000)
    await tour.shows("offline")
    await page.add_init_script("delete window.HTMLDialogElement")
    await page.goto(launch_url(world.url, me.init_data(), battle))
    await page.locator(".late").evaluate("splash => splash.remove()")
    await tour.shows("too-old", ".outdated:visible")


@listed
async def lobby(tour):
    world, app, (host, *guests) = tour.world, tour.app, tour.players
    await tour.opens(host)
    await tour.taps("app-new-battle")
    await tour.shows("alone", ".kit")
    await tour.taps("app-invite")
    await tour.shows_sheet("invitation")
    for setting in ("rules", "map", "pace"):
        await app.does(f"set_{setting}")
        await tour.shows_sheet(f"choose-{setting}")
    for rules in CATALOGUES:
        await world.acts(host, room := (await world.newest_room(host)).id, "set_rules", value=rules)
        await tour.opens(host, room)
        await app.screen.locator(".kit").first.evaluate("kit => kit.scrollIntoView()")
        await tour.shows(f"kits-{rules}")
        if await app.key("build_kit").count():
            await app.does("build_kit")
            await tour.shows(f"workshop-{rules}", ".bench")
            await quickly(world, host, room, "drop_kit")
    for action, value in (("set_rules", "arena"), ("set_teams", "on")):
        await quickly(world, host, room, action, value=value)
    for guest in guests:
        await world.acts(guest, room, "join")
    await tour.opens(host, room)
    await app.screen.locator(".teams").evaluate("teams => teams.scrollIntoView({block: 'end'})")
    await tour.shows("eight-in-teams")


@listed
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


@listed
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


@listed
async def practice(tour):
    await tour.opens(tour.players[0])
    await tour.taps("app-practice")
    await tour.shows("lobby", ".kit")
    await tour.clicks(".kit")
    await tour.app.passes_lottery()
    await tour.world.passes(30)
    await tour.app.does("aimed_shot")
    await tour.shows("refusal", ".toast")


async def duel(rules, tour):
    battle = await Duel.of(tour.world, rules, *tour.players[:2])
    for name, actions in MOMENTS[rules].items():
        await tour.opens(me := await battle.runs_until(*actions), battle.id)
        await tour.shows(name)
    if rules == "stack":
        await tour.app.does("attack")
        await tour.shows_sheet("form")
    if rules == "rollkeep":
        for action, name in (("add_beat", "two-parts"), ("add_strike", "three-parts")):
            await tour.app.does(action)
            await tour.shows(name)
    if rules == "frames":
        await tour.taps("app-standing")
        await tour.shows("standing-answers", "dialog")
        await tour.clicks("dialog [data-action=order]")
        await tour.shows_sheet("order", "[data-param]")
    for entry in ("fighters", "log", "rules"):
        await tour.taps("app-menu")
        await tour.taps(f"app-{entry}")
        await tour.shows_sheet(entry)
    await battle.ends_on(tour.app, me)
    await tour.shows("result")


@listed
async def night(tour):
    """The world's clock starts at 08:00 UTC."""
    for player in tour.players[:2]:
        await tour.world.services.nights.choose(player.id, "7-12", "UTC")
    battle = await tour.world.battle(*tour.players[:2], pace="3600")
    await tour.opens(await tour.world.mover(battle, *tour.players[:2]), battle)
    await tour.shows("stopped", ".night-line")


@listed
async def round_ahead(tour):
    """In Frames, with an order for each frame, both out of turn and while being asked."""
    battle = await Duel.of(tour.world, "frames", *tour.players[:2])
    mover = await battle.runs_until("attack", "pass")
    for name, me in (("waiting", next(one for one in battle.people if one is not mover)), ("asked", mover)):
        frames = [unit for unit in (await battle.view(me))["units"] if unit["seat"] is not None]
        foe = next(frame for frame in frames if not frame["mine"])
        for frame in (frame for frame in frames if frame["mine"]):
            await battle.acts(
                me, "order", frame=frame["id"], target=foe["id"], goal=foe["cell"], best_die="move"
            )
        await tour.opens(me, battle.id)
        await tour.shows(name)


async def crowd(rules, tour):
    """As many players as the system's largest map seats."""
    ground = max(CATALOGUES[rules].maps, key=lambda ground: ground.max_seats)
    players = tour.players[: ground.max_seats]
    battle = await tour.world.battle(*players, rules=rules, map=ground.id)
    me = await tour.world.mover(battle, *players)
    await tour.opens(me, battle, lottery=True)
    if await tour.app.sheet.count():
        await tour.shows_sheet("lottery")
    await tour.shows("turn")
    await tour.opens(next(player for player in players if player is not me), battle)
    await tour.shows("waiting")
    await tour.opens(tour.gm, battle)
    await tour.shows("watching")
    for player in players[1:]:
        await quickly(tour.world, player, battle, "resign")
    await tour.shows("result", ".verdict")


TOURS |= {rules: partial(duel, rules) for rules in MOMENTS}
TOURS |= {f"crowd-{rules}": partial(crowd, rules) for rules in CATALOGUES}


@listed
async def news(tour):
    world, (me, foe, ally, *_) = tour.world, tour.players
    battle = await stage(world, LANE, foe, me, frozen="A", turn="B", dice=[4, 5])
    await tour.opens(me, battle)
    await quickly(world, me, battle, "move", path=[[3, 1], [2, 0]])
    await tour.shows("ambushed", ".ticker [data-tone=bad]")
    await quickly(world, foe, battle, "resign")
    await world.services.lobbies.rematch(battle, foe.id, world.command_id(foe))
    await world.settle()
    await tour.shows_sheet("rematch-offered", ".challenge")
    await tour.shows("over-with-a-rematch")
    battle = await stage(world, "A # B # C", me, foe, ally, teams="AC B")
    await tour.opens(me, battle)
    await world.services.play.talk(battle, ally.id, world.command_id(ally), tour.say("app-tip-zoom"))
    await tour.clicks(".ticker")
    await tour.shows_sheet("team-talk", "[data-tone=talk]")


@listed
async def exchange(tour):
    """Frames, when the player has attacked and been attacked since they last acted."""
    world, (me, foe, *_) = tour.world, tour.players
    battle = await Duel.of(world, "frames", me, foe)
    await battle.runs_until("attack", "pass", person=me)
    while not (room := await world.services.rooms.get(battle.id)).view_for(me.id).highlights[1:]:
        await battle.step(room)
    await tour.opens(me, battle.id)
    await tour.shows("both-attacks", ".ticker")
    await tour.taps("app-menu")
    await tour.taps("app-help")
    await tour.shows_sheet("help")


@listed
async def tavern(tour):
    battle = await tour.world.battle(*tour.players[:3], rules="rollkeep", map="tavern")
    await tour.opens(tour.players[0], battle)
    await tour.shows("scores", ".scores")


@listed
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


@listed
async def tournament(tour):
    world, app = tour.world, tour.app
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    contest = await Contest.open(world, tour.gm, tour.players, group, begun=False)
    await tour.opens(tour.gm, contest.id)
    await tour.shows("entry")
    await app.does("begin")
    await world.settle()
    await app.switches_to("desk")
    await tour.shows("desk")
    await app.does("gm_extend")
    await tour.shows_sheet("choose-match")
    await tour.opens(tour.players[0], contest.id)
    await tour.shows("bracket")
    await tour.clicks("button[data-match]")
    await tour.shows_sheet("match")
    await app.switches_to("about")
    await tour.shows("about")
    await tour.clicks(".spotlight .ticket")
    await tour.shows("match-lobby", ".kit")


@listed
async def standings(tour):
    page, names = tour.app.page, [player.name for player in tour.players]
    await page.route_web_socket("**/socket", lambda socket: None)
    for kind, tabs in (
        ("robin", ("table", "rounds")),
        ("swiss", ("table",)),
        ("double", ("bracket", "places")),
    ):
        view, speaker = seen(played(kind, 8), tour.language, player=2, names=names)
        answer = partial(lambda body, route: route.fulfill(json=body), speaker.json(view))
        await page.route("**/tournaments/0cup", answer, times=1)
        await tour.opens(tour.players[0], "0cup")
        for tab in tabs:
            await tour.app.switches_to(tab)
            await tour.shows(f"{kind}-{tab}")
    await tour.clicks("button.placing")
    await tour.shows_sheet("entrant")


@listed
async def keys(tour):
    world, app, players = tour.world, tour.app, tour.players[:3]
    me = players[0]

    async def opens(rules, state, person=me):
        await tour.opens(person, battle := await stage_state(world, rules, state, *players))
        return battle

    async def leaves(battle):
        for player in players[:2]:
            await quickly(world, player, battle, "resign")

    three = {"picture": ". . . . .\n. B A C .\n. . . . .", "tp": {"C": 5}}
    battle = await opens("energy", energy_scenes.scene(kits={"A": "mage", "C": "knight"}, **three).state)
    await tour.shows("any-foe")
    await app.taps_cell((1, 1))
    await tour.shows("one-foe")
    await leaves(battle)
    three |= {"kits": {"A": "knight"}, "energy": {"A": 29}, "tp": {"A": 15}}
    battle = await opens("energy", energy_scenes.scene(**three).state)
    await app.taps_cell((1, 1))
    await tour.shows("last-blow")
    await app.does("weapon_attack")
    await tour.shows_sheet("last-blow-asks")
    await leaves(battle)
    ring = scenes.scene("A . . .\n. . . .\n. . B .\n. . . C", hp={"A": 5}, facing={"A": "se"}, in_round=30)
    battle = await opens("arena", ring.referee.state)
    await app.taps_cell((2, 2))
    await tour.shows("in-the-ring")
    await leaves(battle)
    row = "o . . . . 11 . . . . . . . . 21"
    drawn = frames_scenes.drawn(
        "\n".join([row, *[". " * 15] * 8, ". " * 14 + "31"]), acted={"21": 1, "31": 1}
    )
    battle = await opens("frames", drawn.state)
    await tour.shows("rockets")
    await app.does("attack")
    await tour.shows_sheet("workable")
    await leaves(battle)
    drawn.attacks("11", "21", dice=[4, 1, 5, 5], range="direct")
    await opens("frames", drawn.state)
    await tour.shows("no-attack")
    await app.does("accept")
    await tour.shows_sheet("no-attack-asks")


async def lesson(rules, tour):
    world, me = tour.world, tour.players[0]
    await tour.opens(me)
    await tour.taps("app-lesson-offer")
    await tour.shows("choice", "dialog")
    await tour.app.chooses(rules)
    await tour.app.screen.locator(".lesson").wait_for()
    await obeys(
        world, tour.app, me, (await world.newest_room(me)).id, lambda step: tour.shows(f"step-{step}")
    )
    await tour.shows("done", ".verdict")


TOURS |= {f"lesson-{rules}": partial(lesson, rules) for rules in CATALOGUES}
