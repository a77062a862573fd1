"""The OpenAPI document has every route, and the server's answers are as it says."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from engine.rulesets import RULESETS

DOCUMENT = Path(__file__).parents[2] / "docs" / "openapi.json"


def _closed(node):
    """The document lets a later release add fields, but this one must send none that it lacks."""
    return node | {"additionalProperties": False} if "properties" in node else node


OPENAPI = json.loads(DOCUMENT.read_text("utf-8"), object_hook=_closed)
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in OPENAPI["paths"].items()
    for method, operation in methods.items()
}


def check(value, schema):
    Draft202012Validator(schema | {"components": OPENAPI["components"]}).validate(value)


def schema_in(part):
    return part["content"]["application/json"]["schema"]


async def calls(world, person, name, subject="", body=None, status=200, **query):
    """Makes a request from the document's description of it, and checks the answer against it."""
    method, path, operation = OPERATIONS[name]
    assert query.keys() <= {parameter["name"] for parameter in operation.get("parameters", [])}
    if body is not None:
        check(body, schema_in(operation["requestBody"]))
    url = path.format(id=subject)
    async with world.http.request(method, url, params=query, json=body, headers=person.headers) as response:
        answer = await response.json()
    assert response.status == status, answer
    check(answer, schema_in(operation["responses"]["200" if status == 200 else "default"]))
    return answer


async def test_the_document_has_exactly_the_servers_routes(world):
    def shape(path):
        return re.sub(r"\{\w+\}", "{}", path)

    served = {
        (route.method, shape(route.resource.canonical))
        for route in world.server.web.router.routes()
        if route.method != "HEAD" and not route.resource.canonical.startswith("/demo")
    }

    assert served == {(method, shape(path)) for method, path, _ in OPERATIONS.values()}


async def test_the_answers_about_a_player_and_a_lobby_are_as_documented(world):
    anna = world.person("Anna")

    await calls(world, anna, "getHealth")
    await calls(world, anna, "getMe")
    await calls(world, anna, "chooseLanguage", body={"language": "ru"})
    lobby = await calls(world, anna, "openLobby", body={"id": "1"})
    await calls(world, anna, "getInvitation", lobby["id"])
    await calls(world, anna, "getView", "nothing", status=404)
    assert (await calls(world, anna, "listBattles"))["lobbies"]


@pytest.mark.parametrize("rules", RULESETS)
async def test_the_answers_about_a_battle_are_as_documented(world, rules):
    anna, boris, gleb = map(world.person, ("Anna", "Boris", "Gleb"))
    battle = await world.battle(anna, boris, gm=gleb, rules=rules)
    mover = await world.mover(battle, anna, boris)

    view = await calls(world, mover, "getView", battle)
    default = view["prompt"]["default"]
    await calls(world, mover, "preview", battle, {"actions": [default]})
    await calls(world, mover, "act", battle, {"id": "1", "seq": view["seq"], **default})
    await calls(world, mover, "getQuestion", battle, {"action": "resign"})
    await calls(world, mover, "getLog", battle, before=50)
    await calls(world, gleb, "getView", battle)
    await calls(world, gleb, "getSeatView", battle, seat=0)
    await calls(world, gleb, "getGmLog", battle, before=50)
    if view["board"]:
        await calls(world, gleb, "getWhoSees", battle, column=0, row=0)
    await world.acts(gleb, battle, "gm_end")
    assert (await calls(world, anna, "getView", battle))["result"]
    assert (await calls(world, anna, "listBattles"))["battles"]
    await calls(world, anna, "getRecord", battle)
    await calls(world, anna, "getReplay", battle, **{"as": "0"})
    await calls(world, gleb, "rematch", battle, {"id": "2"})


async def test_the_answers_about_a_tournament_are_as_documented(world):
    anna, *others = people = [*map(world.person, ("Anna", "Boris", "Vera"))]
    group = world.telegram.create_group("Club", [person.user for person in others], admins=[anna.user])
    await anna.says("/tournament", group)
    [listed] = (await calls(world, anna, "listTournaments"))["tournaments"]

    await calls(world, anna, "getTournamentInvitation", listed["id"])
    for person in people:
        await person.says("/start")
        await calls(world, person, "actInTournament", listed["id"], {"id": "1", "action": "join"})
    await calls(world, anna, "actInTournament", listed["id"], {"id": "2", "action": "begin"})
    view = await calls(world, anna, "getTournament", listed["id"])
    async with world.socket(anna, tournament=listed["id"]) as socket:
        check(socket.frames[-1], {"$ref": "#/components/schemas/ServerFrame"})

    assert view["matches"]
    assert view["standings"]


async def test_the_sockets_frames_are_as_documented(world):
    anna, boris = world.person("Anna"), world.person("Boris")
    battle = await world.battle(anna, boris)

    async with world.socket(await world.mover(battle, anna, boris), battle, patches=True) as socket:
        order = {"type": "action", "seq": socket.view["seq"], "action": "end_turn"}
        for frame in (order | {"id": "1"}, order | {"id": "2"}, {"type": "presence", "visible": True}):
            check(frame, {"$ref": "#/components/schemas/ClientFrame"})
            await socket.asks(frame)

    assert {frame["type"] for frame in socket.frames} == {"welcome", "view", "patch", "done", "error", "pong"}
    for frame in socket.frames:
        check(frame, {"$ref": "#/components/schemas/ServerFrame"})
