"""Tours of what a spectator sees: the scoreboard and the broadcast."""

from tests.e2e.duel import Duel
from tests.support.tournaments import Contest


async def plays_to(battle, round_):
    world = battle.world
    while (room := await world.services.rooms.get(battle.id)).view_for(None).scoreboard.round < round_:
        await battle.step(room)
    await world.settle()


async def plays_to_a_hit(battle):
    while True:
        room = await battle.world.services.rooms.get(battle.id)
        if any(row.dealt for row in room.view_for(None).scoreboard.rows):
            return
        await battle.step(room)


async def scoreboard(tour):
    battle = await Duel.of(tour.world, "arena", *tour.players[:4], map="yard")
    await tour.opens(tour.gm, battle.id)
    await tour.shows("opening", ".scoreboard")
    await plays_to_a_hit(battle)
    await tour.opens(tour.gm, battle.id)
    await tour.shows("fight", ".scoreboard")


async def broadcast(tour):
    world, app, (host, guest, *others) = tour.world, tour.app, tour.players
    battle = await Duel.of(world, "arena", host, guest, broadcast="1")
    await tour.opens(tour.gm, battle.id)
    await app.switches_to("broadcast")
    await tour.shows("bare", ".on-air")
    await plays_to(battle, 3)
    await tour.opens(tour.gm, battle.id)
    await tour.shows("live", ".token")
    await tour.clicks("[data-rewind]")
    await tour.shows_sheet("rewind", ".slider")
    await tour.opens(guest if await world.mover(battle.id, host, guest) is host else host, battle.id)
    await tour.shows("waiting")
    await tour.taps("app-broadcast")
    await tour.shows_sheet("player", ".token")
    await host.says("/battle")
    lobby = (await world.newest_room(host)).id
    await world.acts(host, lobby, "set_broadcast", value="2")
    await tour.opens(guest, lobby)
    await tour.shows("lobby", ".altered")
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    contest = await Contest.open(world, tour.gm, others[:2], group, begun=False, broadcast="2")
    await tour.opens(others[0], contest.id)
    await tour.shows("tournament", ".altered")


async def open_fields(tour):
    """Where a spectator sees the field as it is, the scoreboard and the broadcast are a tap away."""
    tabs = {"energy": ("field", "broadcast"), "frames": ("score",), "rollkeep": ("score", "broadcast")}
    for rules in tabs:
        battle = await Duel.of(tour.world, rules, *tour.players[:2], broadcast="1")
        await plays_to(battle, 2)
        await tour.opens(tour.gm, battle.id)
        for tab in tabs[rules]:
            await tour.app.switches_to(tab)
            await tour.shows(f"{rules}-{tab}")
