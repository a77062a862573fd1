"""Orders with conditions and orders ahead, over HTTP and through the socket."""

import pytest

from engine.battle import plans
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.room_clock import next_alarm
from tests.e2e.duel import Duel
from tests.support.scenes import MISS
from tests.support.staging import stage
from tests.webapp.test_openapi import calls

pytestmark = pytest.mark.usefixtures("blank_maps")

CORNER = """
    A . . . . .
    # # # . # #
    . . . . . .
    . . . . . .
    . . . B . .
"""
ATTACK = {"steps": [{"action": "any_attack"}]}


def walk(*cell):
    return {"action": "move", "args": {"path": [list(cell)]}}


async def orders(world, person, battle, status=200, **order):
    body = {"id": world.command_id(person), "seq": (await world.view(person, battle))["seq"]} | order
    return await calls(world, person, "giveOrder", battle, body, status)


async def deeds(world, battle, seat):
    return [entry.action for entry in await world.entries(battle) if entry.seat == seat]


async def test_an_order_runs_through_a_contact_once_however_often_it_is_sent(world, anna, boris):
    battle = await stage(world, CORNER, anna, boris, dice=MISS)
    on_contact = [{"action": "snap_shot"}, {"action": "any_walk", "way": "away"}]

    for _ in range(2):
        await orders(world, anna, battle, id="once", steps=[walk(3, 2)], on_contact=on_contact)

    assert await deeds(world, battle, 0) == ["move", "snap_shot", "move"]


async def test_the_turn_ahead_is_shown_previewed_and_put_into_words(world, anna, boris):
    battle = await stage(world, CORNER, anna, boris)

    ahead = await calls(world, boris, "getTurnAhead", battle)
    preview = await calls(world, boris, "preview", battle, {"actions": [walk(0, 4)], "ahead": True})
    outlook = await calls(world, boris, "getOutlook", battle, {"steps": [walk(0, 4)]})

    assert ahead["prompt"]["budget"] == "ap"
    assert (preview["costs"], outlook) == ([3], {"text": "Move: A5", "warning": None})
    await calls(world, boris, "getOutlook", battle, {"steps": [walk(0, 1)]}, status=422)
    await calls(world, world.person("Vera"), "getTurnAhead", battle, status=403)


@pytest.mark.parametrize(
    ("order", "status"),
    [
        ({}, 422),
        ({"steps": [{"action": "any_walk", "way": "up"}]}, 400),
        ({"steps": [{"action": "move", "args": {"path": "x"}}]}, 422),
        ({"steps": [{"action": "any_attack", "args": {"target": {}}}]}, 422),
        ({"steps": [{"action": "any_walk", "way": "away", "most_cells": 10**30}]}, 422),
        ({"steps": [{"action": "gm_undo"}]}, 422),
        (ATTACK | {"prose": "Not for the API"}, 400),
        (ATTACK | {"seq": 0}, 409),
    ],
)
async def test_a_bad_order_ahead_is_refused_and_changes_nothing(world, anna, boris, order, status):
    battle = await stage(world, CORNER, anna, boris)
    before = await world.view(boris, battle)

    answer = await world.post(
        boris, f"battles/{battle}/orders", {"id": "1", "seq": before["seq"], "ahead": True} | order
    )

    assert answer[0] == status
    assert await world.view(boris, battle) == before


@pytest.mark.parametrize("rules", RULESETS)
async def test_nobody_else_hears_of_an_order_ahead(world, anna, boris, group, rules):
    gleb, vera = world.person("Gleb"), world.person("Vera")
    duel = Duel(world, await world.battle(anna, boris, group=group, gm=gleb, rules=rules), (anna, boris))
    await duel.runs_until("end_turn" if rules in ("arena", "energy") else "attack", person=anna)
    await world.settle()

    async def known_to_others():
        await world.settle()
        room = await world.services.rooms.get(duel.id)
        sent = [call for call in world.telegram.calls if not call.method.startswith("get")]
        calls_to_others = [call for call in sent if call.chat_id != boris.id]
        through_his_eyes = await world.get(gleb, f"battles/{duel.id}/gm/view?seat=1")
        return len(calls_to_others), through_his_eyes, room.battle.last_hash, next_alarm(room)

    async with (
        world.socket(boris, duel.id) as his,
        world.socket(anna, duel.id) as hers,
        world.socket(gleb, duel.id) as gms,
        world.socket(vera, duel.id) as watchers,
    ):
        before = await known_to_others()
        for n, frame in enumerate([ATTACK, ATTACK | {"whole_turn": True}, None]):
            frame = (
                {"type": "order", "ahead": True, **frame}
                if frame
                else {"type": "action", "action": "withdraw_order"}
            )
            assert (await his.asks(frame | {"id": f"plan{n}", "seq": his.view["seq"]}))["type"] == "done"

            assert (his.view["plan"] is None) == (n == 2)
            assert await known_to_others() == before
        for socket in (hers, gms, watchers):
            await socket.catches_up()
            assert [frame["type"] for frame in socket.frames] == ["welcome", "view", "pong"]


async def test_a_kept_order_outlives_a_restart_follows_a_time_out_and_verifies(world, anna, boris):
    battle = await world.battle(anna, boris)
    seat, waiter = (1, boris) if await world.mover(battle, anna, boris) is anna else (0, anna)
    await orders(world, waiter, battle, ahead=True, steps=[{"action": "draw"}], whole_turn=True)
    world.server.store.documents.cache.kept.clear()

    await world.passes(121)

    assert await deeds(world, battle, seat) == ["draw", "end_turn"]
    await world.acts(anna, battle, "resign")
    assert (await world.view(waiter, battle))["plan"] is None
    assert verify(await world.record(battle), RULESETS).by_rules


async def test_a_long_order_is_finished_by_a_job_and_its_author_is_never_called(world, anna, boris):
    battle = await stage(world, CORNER, anna, boris)
    await orders(world, boris, battle, ahead=True, steps=[walk(4, 4), walk(3, 4)] * 6)

    async with world.socket(boris, battle) as socket:
        await orders(world, anna, battle, steps=[{"action": "end_turn"}])
        assert len(await deeds(world, battle, 1)) == plans.MOST_AT_ONCE
        await world.settle()
        await socket.catches_up()

    assert (len(await deeds(world, battle, 1)), socket.view["plan"]["status"]) == (12, "done")
    assert not any(frame["view"]["prompt"] for frame in socket.frames if "view" in frame)


async def test_an_order_ahead_follows_the_computers_turn(world, anna):
    _, lobby = await world.post(anna, "battles", {"id": "new", "practice": True})
    await world.acts(anna, lobby["id"], "choose_kit", kit="rifleman")
    await world.passes(30)
    await orders(world, anna, lobby["id"], steps=[{"action": "end_turn"}])

    await orders(
        world, anna, lobby["id"], ahead=True, steps=[{"action": "draw"}], on_contact=[{"action": "go_on"}]
    )
    await world.passes(30)

    assert await deeds(world, lobby["id"], 0) == ["end_turn", "draw"]
