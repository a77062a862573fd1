"""A commentator sees the whole field, hears nothing that is said in private, and changes nothing."""

import random

import pytest

from engine.protocol.codec import to_json
from engine.protocol.patches import patched
from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from tests.support.commentators import Show
from tests.support.playing import random_answer


@pytest.fixture
async def show(world, anna, boris, vera):
    return await Show.begun(world, anna, boris, commentators=[vera])


def texts(lines):
    return [line["text"] for line in lines]


async def whole_log(world, show, person):
    lines = (await world.get(person, f"battles/{show.id}/log"))[1]["lines"]
    while lines and lines[0]["n"] > 1:
        lines[:0] = (await world.get(person, f"battles/{show.id}/log?before={lines[0]['n']}"))[1]["lines"]
    return lines


async def test_they_see_every_fighter_and_each_hidden_order_as_it_is_given(world, show, vera):
    mover = await show.mover()
    async with world.socket(vera, show.id) as socket:
        await show.does(mover, "draw")
        view = (await socket.hears())["view"]

    assert (view["role"], view["seat"], view["prompt"]) == ("commentator", None, None)
    assert view["anytime"] == view["desk"] == []
    assert all(unit["cell"] and unit["kit"] and not unit["mine"] for unit in view["units"])
    assert any(line.startswith(f"{mover.name} — Draw") for line in texts(view["log"]))
    assert not any(unit["cell"] for unit in (await show.view(world.person("Sam")))["units"])


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_under_any_rules_their_patches_and_log_add_up_to_the_end(world, anna, boris, vera, ruleset):
    show, rng = await Show.begun(world, anna, boris, commentators=[vera], rules=ruleset), random.Random(0)
    async with world.socket(vera, show.id, patches=True) as socket:
        for number in range(20):
            if (await show.view(vera))["result"]:
                break
            mover = await show.mover()
            answer = Action(**random_answer(await show.view(mover), rng))
            await world.services.play.act(show.id, mover.id, f"a{number}", answer)
        await show.tries(anna, "resign")
        await world.settle()
        await socket.catches_up()

    view = None
    for frame in socket.frames[1:-1]:
        view = frame["view"] if frame["type"] == "view" else patched(view, frame["changes"])
    log = await whole_log(world, show, vera)
    assert view == await show.view(vera)
    assert view["result"]["verdict"] is None
    assert [line["n"] for line in log] == [*range(1, len(log) + 1)]
    assert log[-len(view["log"]) :] == view["log"]
    assert (await world.get(vera, f"battles/{show.id}/replay"))[0] == 200


async def test_talk_pings_whispers_plans_and_the_gms_secrets_never_reach_them(world, anna, boris, vera):
    master, players = world.person("Master"), [anna, boris, world.person("Gleb"), world.person("Dina")]
    show = await Show.begun(world, *players, commentators=[vera], gm=master, teams="on", map="factory")
    mover = await show.mover()
    waiter = next(person for person in players if person is not mover)
    before = await show.view(vera), await whole_log(world, show, vera)

    assert (await world.post(mover, f"battles/{show.id}/talk", {"id": "t", "words": "Go left"}))[0] == 200
    await show.does(mover, "ping", cell=[1, 1])
    await show.does(master, "gm_say", player="0", words="A whisper")
    await show.does(master, "gm_computer", level="easy")
    order = {"id": "k", "seq": (await show.view(waiter))["seq"], "steps": [{"action": "draw"}], "ahead": True}
    assert (await world.post(waiter, f"battles/{show.id}/orders", order))[1]["plan"]

    assert (await show.view(vera), await whole_log(world, show, vera)) == before


async def test_nothing_that_they_send_changes_the_battle(world, anna, boris, vera):
    master = world.person("Master")
    show = await Show.begun(world, anna, boris, commentators=[vera], gm=master)
    playing, desk = await show.view(await show.mover()), (await show.view(master))["desk"]
    actions = [it["action"] for it in (*playing["prompt"]["options"], *playing["anytime"], *desk)]
    seq, steps = (await show.view(vera))["seq"], {"steps": [{"action": "end_turn"}]}
    posts = [
        ("talk", {"id": "t", "words": "He is behind you"}),
        ("orders", {"id": "o", "seq": seq, **steps}),
        ("orders", {"id": "k", "seq": seq, "ahead": True, **steps}),
        ("ahead", steps),
        ("preview", {"actions": steps["steps"]}),
        ("question", {"action": "resign"}),
    ]
    before = to_json(await world.services.rooms.get(show.id))

    statuses = [
        (await show.tries(vera, it))[0] for it in (*actions, "ping", "cancel", "set_pace", "hide_hints")
    ]
    statuses += [(await world.post(vera, f"battles/{show.id}/{path}", body))[0] for path, body in posts]
    for path in (
        "ahead",
        "gm/view?seat=0",
        "gm/log",
        "gm/sees?column=0&row=0",
        "record",
        "replay",
        "invitation",
    ):
        statuses.append((await world.get(vera, f"battles/{show.id}/{path}"))[0])
    for words in ("end turn", "/team Look out", "/resign", "/gm pause"):
        await vera.says(words)

    assert set(statuses) == {403, 422}
    assert to_json(await world.services.rooms.get(show.id)) == before


async def test_a_hidden_order_that_they_hear_moves_nobody_elses_view(world, show, anna, boris, vera):
    mover = await show.mover()
    others = [boris if mover is anna else anna, world.person("Sam")]
    before = [await show.view(person) for person in others]

    await show.does(mover, "draw")

    assert [await show.view(person) for person in others] == before


async def test_one_who_is_removed_in_mid_battle_drops_to_the_public_view(world, show, anna, vera):
    mover = await show.mover()
    await show.does(mover, "draw")
    async with world.socket(vera, show.id) as socket:
        seq = socket.view["seq"]
        await show.does(anna, "remove_commentator", commentator="0")
        view = (await socket.hears())["view"]

    assert (view["role"], view["seq"]) == ("spectator", seq + 1)
    assert not any(unit["cell"] for unit in view["units"])
    assert await whole_log(world, show, vera) == await whole_log(world, show, world.person("Sam"))


async def test_one_who_is_banned_from_the_group_loses_the_view(world, anna, boris, vera, group):
    vera.joins(group)
    show = await Show.begun(world, anna, boris, commentators=[vera], group=group)

    world.telegram.ban(group, vera.user)
    await world.passes(61)

    assert (await show.view(vera))["role"] == "spectator"
    assert "Vera is no longer a commentator." in texts((await show.view(anna))["log"])


async def test_they_see_a_scenes_hidden_enemies(world, anna, vera):
    show = await Show.open(world, anna, commentators=[vera], gm=world.person("Master"), scene="on")
    await show.answers(anna)
    await show.does(show.host, "begin")
    desk = {it["action"]: it for it in (await show.view(show.host))["desk"]}
    kit = desk["gm_spawn"]["params"][0]["choices"][0]["value"]
    rows = (await show.view(vera))["board"]["rows"]
    await show.does(show.host, "gm_spawn", kit=kit, cell=[rows[-2].rindex("."), len(rows) - 2])
    await show.does(show.host, "gm_resume")
    await show.does(await world.mover(show.id, anna, show.host), "end_turn")
    await show.does(await world.mover(show.id, anna, show.host), "end_turn")

    assert len([unit for unit in (await show.view(vera))["units"] if unit["cell"]]) == 2
    assert len(await whole_log(world, show, vera)) > len(await whole_log(world, show, anna))


async def test_forgetting_takes_their_name_out(world, show, anna, vera):
    await world.services.forgetting.forget(vera.id)
    await world.settle()

    assert "Vera" not in str(await show.view(anna))
    assert not [message for message in anna.chat.messages if "Vera" in (message.text or "")]
