"""The app draws any view and collects any prompt, including kinds that the Arena never sends."""

import asyncio
import json

import pytest
import pytest_asyncio
from msgspec import to_builtins
from msgspec.structs import replace
from playwright.async_api import expect

from engine.protocol.events import Cue, Die, Line, Sum, Term
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.scene import Board, Figure, Gauge, Marker, Place, Preview, Ray, Track, Unit
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import phrase as words
from engine.protocol.view import View
from tests.support.miniapp import Handset
from tests.support.process import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

OPEN_FIELD = Board(rows=["........"] * 8, visible=["11111111"] * 8, columns=list("ABCDEFGH"))
ORDER = [
    Place(seat=1, name=words("Boris"), side=1, active=True),
    Place(seat=0, name=words("Anna"), side=0),
]


def unit(name, seat, **facts):
    gauges = {"wounds": Gauge(value=2, max=9, label=words("Wounds"))}
    mine = seat == 0
    return Unit(
        id=name, name=words(name), seat=seat, side=seat, mine=mine, friendly=mine, gauges=gauges, **facts
    )


def option(action, *params, **facts):
    return Option(action=action, label=words(action.title()), params=list(params), **facts)


def prompt(title, *options, **facts):
    options = [*options, option("wait")]
    return Prompt(title=words(title), default=Action(action="wait"), options=options, **facts)


def slate(title, *rows, **facts):
    return Slate(id=title, title=words(title), rows=list(rows), **facts)


class MadeUpBattle:
    """Answers for one battle in the server's place, and keeps the orders that it is sent."""

    def __init__(self, app):
        self.app = app
        self.starts_afresh()

    def starts_afresh(self):
        self.orders = []
        self.view = None
        self.preview = Preview()
        self._socket = asyncio.get_running_loop().create_future()

    async def serve(self):
        await self.app.page.route("**/battles/made-up**", self._answer)
        await self.app.page.route_web_socket("**/socket", self._listen)

    def _listen(self, socket):
        socket.on_message(lambda message: self._reply(socket, json.loads(message)))

    def _reply(self, socket, frame):
        if frame["type"] == "hello":
            socket.send(json.dumps({"type": "view", "view": spoken(self.view)}))
            if not self._socket.done():
                self._socket.set_result(socket)
        elif frame["type"] == "action":
            self.orders.append((frame["action"], frame["args"]))
            socket.send(json.dumps({"type": "done", "id": frame["id"]}))
        else:
            socket.send('{"type": "pong"}')

    async def _answer(self, route):
        if route.request.url.endswith("/actions"):
            order = route.request.post_data_json
            self.orders.append((order["action"], order["args"]))
        await route.fulfill(
            json=spoken(self.preview if route.request.url.endswith("/preview") else self.view)
        )

    async def changes(self, **news):
        self.view = replace(self.view, seq=self.view.seq + 1, **news)
        (await self._socket).send(json.dumps({"type": "view", "view": spoken(self.view)}))
        await self.app.catches_up(self.view.seq)


def spoken(model):
    return to_builtins(model, enc_hook=lambda text: text.key)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def battle(chromium):
    made_up = MadeUpBattle(await Handset.new(chromium))
    await made_up.serve()
    yield made_up
    await made_up.app.page.close()


@pytest_asyncio.fixture(loop_scope="session")
async def shows(world, battle, anna):
    app = battle.app
    battle.starts_afresh()

    async def shows(**scene):
        battle.view = View(
            id="made-up",
            ruleset="unheard-of",
            title=words("A duel"),
            headline=words("Boris strikes"),
            seq=1,
            status="running",
            role="player",
            seat=0,
            alphabet="latin",
            commitment="0" * 64,
            order=ORDER,
            **scene,
        )
        await app.launches(world.url, anna.init_data(), "made-up")
        return app, battle

    yield shows
    await app.page.goto("about:blank")
    assert app.errors == []


async def test_with_no_board_units_are_cards_and_a_prompt_may_come_out_of_turn(shows):
    target = Param(name="target", kind="unit", choices=["Ogre", "Imp"])
    raises = Param(name="raises", kind="number", label=words("Raises"), min=0, max=2)
    stance = Param(name="stance", kind="choice", choices=[Choice(value=it, label=words(it)) for it in "ab"])
    app, battle = await shows(
        units=[
            unit("Knight", 0, place=words("Bridge"), statuses=[words("Prone")]),
            unit("Ogre", 1, place=words("Bridge")),
            unit("Imp", 1, place=words("Tower")),
        ],
        prompt=prompt("Answer the blow", option("parry", target, raises, stance)),
    )
    await expect(app.screen.locator(".units h2")).to_have_text(["Bridge", "Tower"])
    await expect(app.screen.locator(".unit bdi")).to_have_text(["Ogre", "Knight", "Imp"])
    await expect(app.dock.locator(".ask")).to_have_text("Answer the blow")
    assert await app.flaws() == []

    battle.preview = Preview(odds=0.997, effect=words("Turns the blow"))
    await app.taps("Imp")
    await app.does("parry")
    await app.chooses("b")
    await expect(app.sheet.get_by_role("status")).to_have_text(">99%Turns the blow")
    assert await app.flaws() == []
    await app.fills(raises=2)
    assert battle.orders == [("parry", {"target": "Imp", "raises": 2, "stance": "b"})]

    await app.taps("Imp")
    await app.does("parry")
    await expect(app.sheet.locator("[data-param=target] .chip")).to_have_text(["Ogre", "Imp"])
    await battle.changes(prompt=None)
    await expect(app.sheet).to_have_count(0)
    assert len(battle.orders) == 1


async def test_sums_dice_and_figures_can_be_read_and_a_slate_is_answered_by_its_taps(shows):
    marks = [(14, "exploded"), (7, None), (2, "dropped"), (0, "red")]
    thrown = [Die(value=value, sides=10, mark=mark) for value, mark in marks]
    terms = [Term(label=words("Skill"), value=3), Term(label=words("Mud"), value=-2)]
    worked = Sum(label=words("Ogre"), dice=thrown, terms=terms, total=22, wins=True)
    guard = Figure(label=words("Guard"), value=15, spoiled=True)
    app, battle = await shows(
        units=[
            unit("Page", 1, leader="Knight", figures=[Figure(label=words("Roll"), value=None)]),
            unit("Knight", 0, figures=[guard]),
        ],
        slates=[slate(it, Row(name=words("Knight"), state="waiting"), narrow=True) for it in ("Now", "Next")],
        log=[Line(text=words("A clash"), sums=[worked], n=1)],
    )
    reckoning = app.screen.locator(".reckoning")
    await expect(reckoning.locator(".addend, .total")).to_have_text(["+3Skill", "−2Mud", "Wins=22"])
    await expect(reckoning.locator(".dice")).to_have_accessible_name(
        "Dice: 14 (exploded), 7, 2 (dropped), d10 (red)"
    )
    await expect(app.screen.locator(".unit .tags")).to_have_text(["Guard15Spoiled", "Roll?Led by Knight"])
    now, after = [await app.screen.locator(f"[data-slate={it}]").bounding_box() for it in ("Now", "Next")]
    assert now["y"] == after["y"]
    await app.looks_right()

    taps = [
        Tap(label=words(f"Die {n}"), action="give", args={"die": n}, die=die, chosen=not n)
        for n, die in enumerate(thrown)
    ]
    pool = slate("Pool", Row(name=words("Attack"), odds=0.4, taps=taps))
    await battle.changes(prompt=prompt("Share the dice", option("give"), slates=[pool]))
    await expect(app.dock.locator(".key")).to_have_text(["Wait"])
    await expect(app.dock.get_by_role("button", pressed=True)).to_have_accessible_name(
        f"Die 0: {thrown[0].value}"
    )
    await app.looks_right()
    await app.tabs_to(app.dock.get_by_role("button", name="Die 2"))
    await app.presses("Enter")
    assert battle.orders == [("give", {"die": 2})]


async def test_a_window_that_grows_and_shrinks_keeps_the_players_fighter_in_sight(shows):
    app, _ = await shows(
        board=Board(rows=["." * 20] * 20, visible=["1" * 20] * 20, columns=[str(n) for n in range(20)]),
        units=[replace(unit("Far", 0, cell=(18, 18)), active=True)],
    )

    for width, height in ((390, 844), (320, 520), (390, 844)):
        await app.page.set_viewport_size({"width": width, "height": height})
        await expect(app.board.locator(".token.hero .stand")).to_be_in_viewport(ratio=0.99)


async def test_the_camera_and_the_gauges_follow_the_acting_unit_of_several(shows):
    near, far = unit("Near", 0, cell=(1, 1), tag="1"), unit("Far", 0, cell=(22, 28), tag="2")
    foe = unit("Foe", 1, cell=(14, 20), tag="1")
    app, battle = await shows(
        board=Board(rows=["." * 24] * 30, visible=["1" * 24] * 30, columns=[str(n) for n in range(24)]),
        units=[replace(near, active=True), far, foe],
        markers=[Marker(cell=(2, 2), icon="base", label=words("Base"), side=0, value=3)],
        tracks=[
            Track(id=f"score-{side}", label=words("Score"), value=30 + side, side=side) for side in (0, 1)
        ],
    )
    await expect(app.screen.locator(".vitals")).to_contain_text("Near")
    await expect(app.board.locator(".marker")).to_be_in_viewport()
    await expect(app.enemies).not_to_be_in_viewport()

    await battle.changes(
        units=[replace(near, spent=True), replace(far, active=True), foe],
        rays=[Ray(origin=far.cell, to=foe.cell, cover=(15, 21), label=words("In cover"))],
    )
    await expect(app.screen.locator(".vitals")).to_contain_text("Far")
    for piece in (".token.hero", ".token.enemy", ".cover"):
        await expect(app.board.locator(piece)).to_be_in_viewport(ratio=0.99)
    await expect(app.screen.locator(".score b")).to_have_text(["31", "30"])
    step = option("step", Param(name="path", kind="path", choices=[(22, 27)]))
    risky = {"cost": 30, "also_costs": {"energy": 30}, "odds": 0.33, "warning": words("Грозит обморок")}
    await battle.changes(
        prompt=prompt("Act", step, *(option(f"сильная магия{n}", **risky) for n in range(6)))
    )
    await expect(app.dock.locator(".caution")).to_have_count(4)
    await expect(app.screen.locator(".muster").last).to_have_accessible_name("Yet to act: 1 of 2")
    await app.looks_right()


async def test_one_of_several_own_units_is_sent_to_a_cell(shows):
    who = Param(name="unit", kind="unit", choices=["Left", "Right"])
    where = Param(name="cell", kind="cell", choices=[(3, 3), (4, 4)])
    app, battle = await shows(
        board=OPEN_FIELD,
        units=[unit("Left", 0, cell=(1, 1)), unit("Right", 0, cell=(6, 1))],
        prompt=prompt("Deploy", option("jump", who, where)),
    )

    await app.taps_cell((6, 1))
    await expect(app.board.locator(".token.hero")).to_have_attribute("data-cell", "6,1")
    await app.does("jump")
    await expect(app.board.locator(".legal")).to_be_visible()
    await app.taps_cell((2, 2))
    await expect(app.toast).to_contain_text("Not there")
    await app.taps_cell((3, 3))
    await app.taps_cell((4, 4))
    assert battle.orders == []
    await app.confirms()

    assert battle.orders == [("jump", {"unit": "Right", "cell": [4, 4]})]


async def test_a_number_may_be_stepped_below_zero(shows):
    shift = Param(name="by", kind="number", label=words("By"), min=-10, max=10)
    app, battle = await shows(units=[unit("Knight", 0)], prompt=prompt("Rule", option("shift", shift)))

    await app.does("shift")
    await app.taps("More")
    await app.taps("More")
    await app.confirms()

    assert battle.orders == [("shift", {"by": -8})]


async def test_a_long_press_pings_and_a_ping_is_shown(shows):
    ping = option("mark", Param(name="at", kind="cell"), icon="ping")
    app, battle = await shows(board=OPEN_FIELD, units=[unit("Left", 0, cell=(1, 1))], anytime=[ping])

    async def has_order():
        return battle.orders

    await app.board.hover(position=await app.place_of((5, 2)))
    await app.page.mouse.down()
    await eventually(has_order)
    await app.page.mouse.up()
    assert battle.orders == [("mark", {"at": [5, 2]})]

    await app.watches_for(".ping")
    await battle.changes(events=[Cue(kind="ping", cells=[(5, 2)], n=1)])
    await battle.changes()
    assert await app.appearances() == 1
