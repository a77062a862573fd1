"""A broadcast as the API, the sockets and the group's card give it out."""

import asyncio
import json

import pytest

from engine.protocol.prompt import Action
from engine.services.backups import Backups
from engine.services.rooms.room import CATALOGUES, Room
from tests.app.test_backup import lose_and_restore
from tests.support.staging import stage
from tests.support.world import open_world

APART = "A . . . .\n# # # # #\nB . . . ."
LATE = {"broadcast": "1"}

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def sam(world):
    return world.person("Sam")


async def plays_round(world, battle, anna, boris, column):
    await world.acts(anna, battle, "move", path=[[column, 0]])
    await world.acts(anna, battle, "end_turn")
    await world.acts(boris, battle, "end_turn")


async def route(world, person, battle, query=""):
    async with world.http.get(f"/api/v1/battles/{battle}/broadcast{query}", headers=person.headers) as answer:
        assert answer.status == 200, await answer.text()
        return await answer.read()


def last_cells(replay):
    units = next(frame["scene"]["units"] for frame in reversed(replay["frames"]) if "units" in frame["scene"])
    return [unit["cell"] for unit in units]


async def test_it_has_the_shape_of_a_replay_and_players_are_given_the_same_bytes(world, anna, boris, sam):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    _, bare = await world.get(sam, f"battles/{battle}/broadcast")
    for column in (1, 2):
        await plays_round(world, battle, anna, boris, column)

    _, replay = await world.get(sam, f"battles/{battle}/broadcast")

    assert (len(bare["frames"]), last_cells(bare)) == (1, [])
    assert bare["frames"][0]["scene"]["board"]["rows"] == [".....", "#####", "....."]
    assert (replay["as"], last_cells(replay)) == ("broadcast", [[1, 0], [0, 2]])
    assert [frame["n"] for frame in replay["frames"]] == [*range(len(replay["frames"]))]
    assert await route(world, sam, battle) == await route(world, anna, battle)
    assert (await world.view(anna, battle))["broadcast"] == (await world.view(sam, battle))["broadcast"]


@pytest.mark.parametrize("rules", CATALOGUES)
async def test_it_goes_to_the_end_once_the_battle_is_over_and_packed(world, anna, boris, sam, group, rules):
    battle = await world.battle(anna, boris, group=group, rules=rules, **LATE)
    card = next(message for message in group.messages if message.photo)

    await world.acts(boris, battle, "resign")
    await world.passes(10)

    assert await world.services.store.documents.log(Room, battle) == []
    _, replay = await world.get(sam, f"battles/{battle}/broadcast")
    _, whole = await world.get(sam, f"battles/{battle}/replay?as=public")
    assert replay.keys() == whole.keys()
    assert replay["frames"][0]["scene"].keys() == whole["frames"][0]["scene"].keys()
    assert any("Boris" in line["text"] for line in replay["frames"][-1]["log"])
    assert "Broadcast: The end of the battle" in card.text
    assert b"still" not in (await world.record(battle)).model_dump_json().encode()


async def test_it_goes_to_the_end_though_nothing_was_seen_in_the_last_round(world, anna, boris, sam):
    gleb = world.person("Gleb")
    battle = await stage(world, APART, anna, boris, gm=gleb, in_round=1, settings=LATE)
    await plays_round(world, battle, anna, boris, 1)
    await world.acts(anna, battle, "switch")

    await world.acts(gleb, battle, "gm_end")
    await world.passes(10)

    shown = (await world.view(sam, battle))["broadcast"]
    assert shown["caption"] == "The end of the battle"
    assert [unit["cell"] for unit in shown["scene"]["units"]] == [[1, 0], [0, 2]]


async def test_the_route_says_why_there_is_nothing_to_show(world, anna, boris, sam):
    battle = await world.battle(anna, boris)
    await anna.says("/battle")
    lobby = (await world.newest_room(anna)).id
    await world.acts(anna, lobby, "set_broadcast", value="2")

    status, refusal = await world.get(sam, f"battles/{battle}/broadcast")

    assert status == 404
    assert "no broadcast" in refusal["message"]
    assert "not begun" in (await world.get(sam, f"battles/{lobby}/broadcast"))[1]["message"]


async def overheard(redis, columns):
    """All that a spectator and the group get, while Anna's third and fourth rounds take her to `columns`."""
    await redis.flushall()
    async with open_world(redis) as world:
        anna, boris, gleb, sam = map(world.person, ("Anna", "Boris", "Gleb", "Sam"))
        group = world.telegram.create_group("Club", [anna.user, boris.user], admins=[gleb.user])
        battle = await stage(world, APART, anna, boris, group=group, gm=gleb, in_round=1, settings=LATE)
        steps = []
        for column in (1, 2, *columns):
            steps += [
                (anna, "move", {"path": [[column, 0]]}),
                (anna, "end_turn", {}),
                (boris, "end_turn", {}),
            ]
        moments = []
        async with world.socket(sam, battle, patches=True) as socket:
            for person, action, args in [*steps[:-1], *[(gleb, "gm_undo", {})] * 5]:
                await world.acts(person, battle, action, **args)
                await socket.catches_up()
                moments.append((world.now, await route(world, sam, battle), len(socket.frames)))
        calls = [(call.at, call) for call in world.telegram.calls if call.chat_id == group.id]
        return moments, [frame["changes"] for frame in socket.frames if frame["type"] == "patch"], calls


async def test_twins_are_pushed_the_same_frames_and_pictures_at_the_same_moments_through_an_undo(redis):
    one, other = await overheard(redis, (3, 4)), await overheard(redis, (1, 0))

    assert one == other
    _, patches, calls = one
    rounds = [patch["broadcast"]["round"] for patch in patches if "broadcast" in patch]
    assert rounds == [[0], [1], [2], [1]]
    assert len([call for _, call in calls if call.method == "editMessageMedia"]) == 1 + len(rounds)


async def test_the_gm_is_warned_before_an_undo_brings_play_close_to_what_was_shown(world, anna, boris):
    gleb = world.person("Gleb")
    battle = await stage(world, APART, anna, boris, gm=gleb, in_round=1, settings=LATE)
    await plays_round(world, battle, anna, boris, 1)
    await world.acts(anna, battle, "move", path=[[2, 0]])

    asked = [{"action": "gm_undo", "args": {"count": count}} for count in (1, 2)]
    texts = [(await world.post(gleb, f"battles/{battle}/question", undo))[1]["text"] for undo in asked]

    assert ["broadcast" in text for text in texts] == [False, True]


async def test_a_round_that_was_due_when_the_worker_died_is_shown_by_the_next(world, anna, boris, sam):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    await world.acts(anna, battle, "end_turn")
    await world.services.play.act(battle, boris.id, "last", Action("end_turn"))
    assert (await world.view(sam, battle))["broadcast"]["round"] is None

    await world.goes_down(30)

    assert (await world.view(sam, battle))["broadcast"]["round"] == 0


async def test_an_answer_from_before_a_round_was_shown_is_still_good(world, anna, boris):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    await world.acts(anna, battle, "end_turn")
    await world.services.play.act(battle, boris.id, "last", Action("end_turn"))
    seq = (await world.view(anna, battle))["seq"]
    await world.settle()
    assert (await world.view(anna, battle))["seq"] == seq + 1

    status, _ = await world.post(
        anna, f"battles/{battle}/actions", {"id": "a", "seq": seq, "action": "end_turn"}
    )

    assert status == 200


async def test_a_substitute_is_not_named_in_rounds_that_another_played(world, anna, boris, sam):
    gleb, vera = world.person("Gleb"), world.person("Vera")
    battle = await stage(world, APART, anna, boris, gm=gleb, in_round=1, settings=LATE)
    for column in (1, 2):
        await plays_round(world, battle, anna, boris, column)
    before = await route(world, sam, battle), (await world.view(sam, battle))["broadcast"]

    await world.acts(gleb, battle, "gm_replace", player="1")
    await world.acts(vera, battle, "join")

    assert (await world.view(sam, battle))["order"][1]["name"] == "Vera"
    assert (await route(world, sam, battle), (await world.view(sam, battle))["broadcast"]) == before


async def test_whoever_is_forgotten_leaves_the_broadcast_and_the_scoreboard(world, anna, boris, sam):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    await world.acts(boris, battle, "resign")
    assert b"Boris" in await route(world, sam, battle)

    await boris.says("/forget")
    await boris.taps("Forget me")

    assert b"Boris" not in await route(world, sam, battle)
    assert "Boris" not in str(await world.view(sam, battle))


async def test_a_copy_made_while_a_round_was_due_is_restored_with_its_broadcast(world, anna, boris, sam):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    await plays_round(world, battle, anna, boris, 1)
    await world.acts(anna, battle, "end_turn")
    await world.services.play.act(battle, boris.id, "last", Action("end_turn"))
    before = await route(world, sam, battle, "?patches=true")

    await lose_and_restore(world, [item async for item in Backups(world.server.store).copy()])

    assert (await world.view(sam, battle))["broadcast"]["scene"]["units"][0]["cell"] == [1, 0]
    assert last_cells((await world.get(sam, f"battles/{battle}/broadcast"))[1])[0] == [1, 0]
    assert await route(world, sam, battle, "?patches=true") == before


async def test_a_long_one_is_made_in_another_process_and_only_once(world, anna, boris, monkeypatch):
    battle = await stage(world, APART, anna, boris, in_round=1, settings=LATE)
    for column in (1, 2):
        await plays_round(world, battle, anna, boris, column)
    monkeypatch.setattr("engine.services.rooms.broadcasts.LONG_LOG", 1)
    offload, runs = world.services.archive.offload, []
    run = offload.run
    monkeypatch.setattr(offload, "run", lambda is_large, *work: runs.append(is_large) or run(is_large, *work))

    answers = await asyncio.gather(*(route(world, person, battle) for person in (anna, boris, anna)))

    assert (runs, len(set(answers))) == ([True], 1)
    assert last_cells(json.loads(answers[0]))[0] == [1, 0]


async def test_whoever_takes_over_a_seat_is_warned_first(world, anna, boris, sam, group):
    gleb = world.person("Gleb")
    battle = await stage(world, APART, anna, boris, group=group, gm=gleb, settings=LATE)

    await world.acts(gleb, battle, "gm_replace", player="1")

    [seat] = (await world.view(sam, battle))["anytime"]
    assert "stays put" in seat["confirm"]
    assert "stays put" in next(message.text for message in group.messages if message.photo)
