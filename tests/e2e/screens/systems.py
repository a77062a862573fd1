"""Tours of each system's own prompts and keys, in a duel and in a crowd."""

from engine.services.rooms.room import CATALOGUES
from tests.e2e.duel import Duel
from tests.e2e.tactics import quickly
from tests.support import scenes
from tests.support.rulesets import energy_scenes, frames_scenes
from tests.support.staging import stage_state

MOMENTS = {
    "energy": {"question": ["dodge"], "turn": ["weapon_attack"]},
    "stack": {"effects": ["carry", "disarm"], "turn": ["attack"]},
    "rollkeep": {"defence": ["split", "roll"], "turn": ["add_strike"]},
    "frames": {"deploying": ["place"], "turn": ["attack", "pass"], "dice": ["die_move"]},
}
"""For each system, the moments of a duel that are worth a look, by the actions that are then open."""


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


async def tavern(tour):
    battle = await tour.world.battle(*tour.players[:3], rules="rollkeep", map="tavern")
    await tour.opens(tour.players[0], battle)
    await tour.shows("scores", ".scores")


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
