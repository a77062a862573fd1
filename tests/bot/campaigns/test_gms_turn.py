"""No delay in the computer's GM's turn tells the party how many enemies are hidden."""

import pytest

from engine.battle.clocks import SHORTEST_GMS_TURN
from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from engine.services.rooms import computers
from engine.services.rooms.gms_turn import UNSEEN_SECONDS
from tests.support.staging import stage

ARENA = RULESETS["arena"]
FAR_CELLS = ["E1", "F1", "G1", "H1", "I1", "J1"]


async def scene_with(world, player, gm, cells, **settings):
    picture = "A . . # . . . . . .\n. # . # . . . . . ."
    battle = await stage(world, picture, player, gm=gm, against_gm=True, settings={"scene": "on", **settings})
    for cell in cells:
        await world.acts(gm, battle, "gm_spawn", kit="scout", cell=[ord(cell[0]) - 65, int(cell[1]) - 1])
    await gm.says("/gm resume")
    return battle


def thinks(world, monkeypatch, seconds, decide=lambda known: Action("end_turn")):
    """Each decision takes so long."""

    def slowly(known, level, rng):
        world.now += seconds
        return decide(known)

    monkeypatch.setattr(ARENA, "decide", slowly)


async def gms_turn(world, player, gm, battle):
    """Its entries, each with its seconds since the player's turn ended."""
    await gm.says("/gm computer normal")
    await world.acts(player, battle, "end_turn")
    await world.passes(3 * UNSEEN_SECONDS)
    ended, *rest = [entry for entry in await world.entries(battle) if entry.seat is not None]
    return [(entry.action, round((entry.at_ms - ended.at_ms) / 1000, 1)) for entry in rest]


@pytest.mark.parametrize("hidden", [0, 2, 6])
async def test_on_a_slow_server_the_turn_still_ends_on_time(world, anna, vera, monkeypatch, hidden):
    battle = await scene_with(world, anna, vera, FAR_CELLS[:hidden])
    thinks(world, monkeypatch, 0.8)

    turn = await gms_turn(world, anna, vera, battle)

    assert turn[-1] == ("end_round" if hidden == 6 else "end_turn", UNSEEN_SECONDS)
    assert (await world.view(anna, battle))["prompt"]


async def test_after_a_restart_every_hidden_enemy_still_acts(world, anna, vera, monkeypatch):
    battle = await scene_with(world, anna, vera, FAR_CELLS[:3])
    delays = iter([0, 30, 0])

    def stalls(known):
        world.now += next(delays)
        return Action("end_turn")

    thinks(world, monkeypatch, 0, stalls)

    assert [action for action, _ in await gms_turn(world, anna, vera, battle)] == ["end_turn"] * 4


@pytest.mark.parametrize("before_it", [0, 3])
async def test_an_enemy_steps_into_sight_at_the_same_moment_however_many_acted_first(
    world, anna, vera, monkeypatch, before_it
):
    def steps_out(known):
        return Action("move", {"path": [(2, 0)]}) if known.me.cell == (2, 1) else Action("end_turn")

    battle = await scene_with(world, anna, vera, [*FAR_CELLS[:before_it], "C2"])
    await vera.says("/gm face 1 east")
    assert len((await world.view(anna, battle))["units"]) == 1
    thinks(world, monkeypatch, 0, steps_out)

    assert ("move", UNSEEN_SECONDS) in await gms_turn(world, anna, vera, battle)


async def test_words_that_come_while_the_computer_thinks_do_not_hold_it_up(world, anna, vera, monkeypatch):
    battle = await scene_with(world, anna, vera, FAR_CELLS[:1])
    await vera.says("/gm computer normal")
    await world.services.play.act(battle, anna.id, "end", Action("end_turn"))
    seen = await world.services.rooms.get(battle)
    await world.services.play.act(battle, vera.id, "say", Action("gm_say", {"words": "Hush."}))

    await computers.Computers(world.services.store, world.services.rooms)._commit(seen, 1, None)

    assert (await world.entries(battle))[-1].seat == 1


@pytest.mark.parametrize(("cells", "ends_with"), [([], "end_turn"), (["E1"], "end_round")])
async def test_a_gm_who_is_back_gets_the_same_clock_whoever_was_asked(world, anna, vera, cells, ends_with):
    battle = await scene_with(world, anna, vera, cells, pace="120")
    await vera.says("/gm pause")
    await world.passes(24 * 60 * 60)
    await vera.says("/gm resume")

    allowed = []
    for _ in range(2):
        await world.acts(anna, battle, "end_turn")
        allowed.append((await world.view(anna, battle))["clock"]["seconds"])
        await world.acts(vera, battle, ends_with)

    assert allowed == [24 * 60 * 60, SHORTEST_GMS_TURN]
