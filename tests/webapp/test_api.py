"""The HTTP routes, and what they refuse."""

import asyncio
import hashlib
import json
import random

import pytest
from redis.exceptions import ConnectionError as RedisDown

from tests.support.playing import random_answer


@pytest.fixture
async def battle(world, anna, boris):
    return await world.battle(anna, boris, map="duel")


async def order(world, person, battle, action, command="one", seq=None, **args):
    seq = (await world.view(person, battle))["seq"] if seq is None else seq
    body = {"id": command, "seq": seq, "action": action, "args": args}
    return await world.post(person, f"battles/{battle}/actions", body)


def action_points(view):
    return next(unit for unit in view["units"] if unit["mine"])["gauges"]["ap"]["value"]


async def test_battles_are_listed_newest_first_with_whose_turn_it_is(world, battle, first, second):
    world.now += 1
    newer = await world.battle(first, second)

    _, listed = await world.get(first, "battles")

    assert [it["id"] for it in listed["battles"]] == [newer, battle]
    assert {"ruleset": "arena", "status": "running", "your_turn": True}.items() <= listed["battles"][
        1
    ].items()
    assert (await world.get(second, "battles"))[1]["battles"][1]["your_turn"] is False


async def test_the_same_id_again_changes_nothing_and_answers_200(world, battle, first):
    seq = (await world.view(first, battle))["seq"]

    once = await order(world, first, battle, "draw", seq=seq)
    twice = await order(world, first, battle, "draw", seq=seq)

    assert once == twice
    assert once[0] == 200


async def test_two_orders_at_once_from_one_view_cost_once(world, battle, first):
    before = await world.view(first, battle)
    facing = next(it for it in before["prompt"]["options"] if it["action"] == "turn")["params"][0]
    turns = [{facing["name"]: choice["value"]} for choice in facing["choices"][:2]]

    answers = await asyncio.gather(
        *(
            order(world, first, battle, "turn", f"c{n}x", before["seq"], **args)
            for n, args in enumerate(turns)
        )
    )

    assert sorted(status for status, _ in answers) == [200, 409]
    assert action_points(await world.view(first, battle)) == action_points(before) - 1


async def test_what_is_not_allowed_is_refused_with_a_reason_and_costs_nothing(
    world, battle, first, second, vera
):
    before = await world.services.rooms.get(battle)
    view = await world.view(first, battle)
    me = next(unit for unit in view["units"] if unit["mine"])
    near = view["prompt"]["options"][0]["params"][0]["choices"][0]

    refusals = [
        await order(world, second, battle, "end_turn"),
        await order(world, vera, battle, "end_turn"),
        await order(world, first, battle, "end_turn", seat=1),
        await order(world, first, battle, "move", path=[near, me["cell"]] * 20),
        await order(world, first, battle, "aimed_shot", target="u1"),
        await order(world, first, battle, "fly"),
        await order(world, first, battle, "end_turn", seq=0),
    ]

    assert [status for status, _ in refusals] == [422, 403, 422, 422, 422, 422, 409]
    assert "not your turn" in refusals[0][1]["message"]
    assert "AP" in refusals[3][1]["message"]
    assert all(set(body) == {"error", "message"} for _, body in refusals)
    assert await world.services.rooms.get(battle) == before


async def test_a_refusal_names_its_cell_in_the_callers_words(world, battle, first):
    rows = (await world.view(first, battle))["board"]["rows"]

    status, body = await order(world, first, battle, "move", path=[[rows[0].index("#"), 0]])

    assert (status, body["message"]) == (422, "There is an obstacle on D1. Pick a free cell.")


async def test_a_preview_changes_nothing(world, battle, first):
    before = await world.services.rooms.get(battle)

    plan = {"actions": [{"action": "draw", "args": {}}, {"action": "draw", "args": {}}]}
    status, preview = await world.post(first, f"battles/{battle}/preview", plan)

    assert (status, len(preview["costs"])) == (200, 1)
    assert "already in hand" in preview["refusal"]
    assert await world.services.rooms.get(battle) == before


async def test_in_mid_battle_a_stranger_gets_public_facts_only_and_nobody_the_record(
    world, battle, anna, vera
):
    seed = (await world.services.rooms.get(battle)).lobby.seed

    public = await world.view(vera, battle)

    assert (public["role"], public["prompt"]) == ("spectator", None)
    assert [(it["cell"], it["last_seen"], it["kit"], it["gauges"]) for it in public["units"]] == [
        (None, None, None, {})
    ] * 2
    for person in (anna, vera):
        assert (await world.get(person, f"battles/{battle}/record"))[0] == 403
        assert seed not in json.dumps(await world.view(person, battle))
    assert "You start" not in json.dumps((await world.get(vera, f"battles/{battle}/log"))[1])


async def test_a_battle_played_out_leaves_a_paged_log_and_a_record_that_checks(world, battle, anna, boris):
    rng = random.Random(2)
    while (await world.view(anna, battle))["status"] == "running":
        mover = await world.mover(battle, anna, boris)
        answer = random_answer(await world.view(mover, battle), rng)
        status, _ = await order(
            world, mover, battle, answer["action"], world.command_id(mover), **answer["args"]
        )
        assert status == 200

    view = await world.view(anna, battle)
    _, older = await world.get(anna, f"battles/{battle}/log?before={view['log'][0]['n']}")
    numbers = [line["n"] for line in older["lines"] + view["log"]]
    assert numbers == list(range(numbers[0], numbers[-1] + 1))
    assert older["lines"]
    _, record = await world.get(boris, f"battles/{battle}/record")
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == view["commitment"]
    assert record["entries"][-1]["hash"] == view["result"]["last_hash"]


async def test_a_lobby_is_opened_filled_and_begun_through_the_api(world, anna, boris):
    _, lobby = await world.post(anna, "battles", {"id": "new"})
    assert (await world.post(anna, "battles", {"id": "new"}))[1]["id"] == lobby["id"]
    assert [it["id"] for it in (await world.get(anna, "battles"))[1]["lobbies"]] == [lobby["id"]]
    assert (await world.get(anna, f"battles/{lobby['id']}/invitation"))[1]["url"].endswith(f"j-{lobby['id']}")

    await world.acts(boris, lobby["id"], "join")
    assert (await world.acts(anna, lobby["id"], "begin"))["status"] == "preparing"
    await world.acts(anna, lobby["id"], "choose_kit", kit="scout")

    assert (await world.acts(boris, lobby["id"], "choose_kit", kit="scout"))["status"] == "running"


async def test_malformed_json_is_400_and_a_big_body_413(world, battle, first):
    async def status_for(data, **headers):
        path = f"/api/v1/battles/{battle}/actions"
        async with world.http.post(path, data=data, headers=first.headers | headers) as response:
            assert set(await response.json()) == {"error", "message"}
            return response.status

    async def endless():
        for _ in range(20):
            yield b" " * 1024

    for data in (b"", b"{", b"[]", b"null", b"\xff\xfe", b'{"id": "\\ud800"}', b"[" * 5000, b'{"id": "a"}'):
        assert await status_for(data) == 400
    assert await status_for(b" " * 16 * 1024) == 400
    assert await status_for(b" " * (16 * 1024 + 1)) == 413
    assert await status_for(endless()) == 413


async def test_no_input_gives_a_500(world, battle, first):
    rng = random.Random(5)
    junk = [None, True, -1, 10**30, 1.5, "", "u1", "\0", [], {}, [[]], [0, 0], [[-1, 10**30]], [[0, 0]] * 99]
    options = (await world.view(first, battle))["prompt"]["options"]
    names = ["path", "target", "facing", "weapon", "kit", "value"]
    actions = [*(option["action"] for option in options[:-3]), "choose_kit", "set_map", "set_", ""]

    for n in range(150):
        step = {"action": rng.choice(actions), "args": {rng.choice(names): rng.choice(junk)}}
        body = {"id": f"j{n}", "seq": (await world.view(first, battle))["seq"], **step}
        if n % 3 == 0:
            body[rng.choice(list(body))] = rng.choice(junk)
        assert (await world.post(first, f"battles/{battle}/actions", body))[0] < 500, body
        assert (await world.post(first, f"battles/{battle}/preview", {"actions": [step] * 2}))[0] < 500, step
    for path in (
        "battles/%00",
        "battles/%7Bx%7D/log",
        f"battles/{battle}/log?before=²",
        "battles/%FF/record",
        "x",
    ):
        assert (await world.get(first, path))[0] in (400, 404)


async def test_nothing_is_acknowledged_while_redis_is_down(world, battle, first, monkeypatch):
    async def down(*args, **kwargs):
        raise RedisDown

    monkeypatch.setattr(world.server.store.documents, "_commit", down)
    monkeypatch.setattr("webapp.health.probe", down)

    assert (await order(world, first, battle, "draw"))[0] == 503
    async with world.http.get("/healthz") as response:
        assert response.status == 503
