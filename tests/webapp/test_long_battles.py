"""A long log is read by pages, undone from a checkpoint, and packed in another process."""

import json
import random
from unittest.mock import patch

import pytest

from engine.battle import effects
from engine.battle.feed import MOST_FREE_ACTIONS
from engine.battle.gm import chronicle
from engine.battle.log import lines_for
from engine.protocol.events import GM
from engine.protocol.refusal import Refusal
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.offload import LONG_LOG
from locales.speaker import Speaker
from tests.support.records import does, play_on

pytestmark = pytest.mark.usefixtures("blank_maps")


async def long_scene(world, player, gm):
    battle, rng = await world.battle(player, gm=gm, scene="on"), random.Random(0)
    await does(world, gm, battle, "gm_resume")
    while (await world.services.rooms.get(battle)).battle.entries < LONG_LOG + 40:
        await play_on(world, battle, [player, gm], rng, actions=rng.randint(5, 30))
        await does(world, gm, battle, "gm_undo", count=rng.randint(1, 5))
    return battle


async def all_pages(world, person, path):
    lines = []
    while page := (await world.get(person, path + (f"?before={lines[0]['n']}" if lines else "")))[1]["lines"]:
        assert len(page) <= 50
        lines = page + lines
    return lines


async def test_the_pages_add_up_to_the_whole_log_before_and_after_the_end(world, anna, vera):
    battle = await long_scene(world, anna, vera)

    for is_over in (False, True):
        if is_over:
            await world.acts(vera, battle, "gm_end")
        entries, room = await world.entries(battle), await world.services.rooms.get(battle)
        speaker = Speaker("en", *await world.services.rooms.cast(room))
        for person, viewer in ((anna, 0), (vera, GM)):
            whole = [speaker.json(line) for line in lines_for(viewer, entries)]
            assert len(whole) > 50
            assert await all_pages(world, person, f"battles/{battle}/log") == whole
        told = await all_pages(world, vera, f"battles/{battle}/gm/log")
        standing = {entry.n for entry in effects.standing_entries(entries)}
        assert [(line["n"], "undone" not in line["text"].lower()) for line in told] == [
            (entry.n, entry.n in standing) for entry in entries if chronicle.is_listed(entry)
        ]

    assert verify(await world.record(battle), RULESETS).by_rules
    assert (await world.get(anna, f"battles/{battle}/replay?as=nobody"))[0] == 404
    _, replay = await world.get(anna, f"battles/{battle}/replay")
    headers = anna.headers | {"Accept-Encoding": "identity"}
    async with world.http.get(f"/api/v1/battles/{battle}/replay", headers=headers) as response:
        assert json.loads(await response.read()) == replay
    assert len(replay["frames"]) > LONG_LOG


async def test_an_undo_reads_only_the_tail_and_gives_what_the_whole_log_would(world, anna, vera):
    battle, documents = await long_scene(world, anna, vera), world.services.store.documents

    for count in (1, 20, 50):
        with patch.object(documents, "log", wraps=documents.log) as read:
            room = await does(world, vera, battle, "gm_undo", count=count)

        assert min(call.args[2] for call in read.call_args_list) > LONG_LOG // 3
        assert room.referee().state == effects.rebuilt(room.rules, await world.entries(battle), saved={})


async def test_orders_from_before_there_was_a_gm_are_in_their_log(world, anna, boris, vera):
    group = world.telegram.create_group("Club", [anna.user, boris.user], admins=[vera.user])
    battle = await world.battle(anna, boris, group=group, rules="frames")
    await play_on(world, battle, [anna, boris], random.Random(0), actions=80)
    await does(world, vera, battle, "gm_take")

    running = await all_pages(world, vera, f"battles/{battle}/gm/log")
    await world.acts(vera, battle, "gm_end")

    assert len(running) == 80
    assert (await all_pages(world, vera, f"battles/{battle}/gm/log"))[:80] == running


async def test_a_battle_ends_with_no_winner_at_its_limit(world, anna, boris, monkeypatch):
    for module in ("battle.state", "battle.waits", "battle.views", "records.verify_rules"):
        monkeypatch.setattr(f"engine.{module}.MOST_ENTRIES", 6)
    battle = await world.battle(anna, boris)

    await play_on(world, battle, [anna, boris], random.Random(0), actions=5)
    await world.settle()

    result = (await world.view(anna, battle))["result"]
    assert (result["winners"], "limit of 6 entries" in result["text"]) == ([], True)
    assert verify(await world.record(battle), RULESETS).by_rules


async def test_free_actions_are_limited_from_one_turn_to_the_next(world, anna, boris, vera):
    battle = await world.battle(anna, boris, vera, teams="on")
    for n in range(MOST_FREE_ACTIONS // 2):
        await does(world, anna, battle, "ping", cell=[1, 1])
        await world.services.play.talk(battle, anna.id, f"talk {n}", "Left!")

    with pytest.raises(Refusal, match="refusal-many-free-actions"):
        await does(world, anna, battle, "ping", cell=[1, 1])
    for _ in range(4):
        await does(world, await world.mover(battle, anna, boris, vera), battle, "end_turn")

    await does(world, anna, battle, "ping", cell=[1, 1])


async def test_what_was_done_before_a_substitution_stays_the_old_players(world, anna, boris, vera):
    gm = world.person("Gleb")
    battle = await world.battle(anna, boris, gm=gm)
    await world.acts(gm, battle, "gm_hp", unit="u1", value=77)

    async def both_end_a_turn(*players):
        for _ in players:
            await world.acts(await world.mover(battle, *players), battle, "end_turn")

    await both_end_a_turn(anna, boris)
    await world.acts(gm, battle, "gm_replace", player="0")
    await world.acts(vera, battle, "join")
    await both_end_a_turn(vera, boris)
    view = await world.acts(gm, battle, "gm_end")

    def named(lines, words):
        return [
            name
            for line in lines
            if words in line["text"]
            for name in ("Anna", "Vera")
            if name in line["text"]
        ]

    frames = (await world.get(boris, f"battles/{battle}/replay"))[1]["frames"]
    for journal in (
        (await world.view(boris, battle))["log"],
        await all_pages(world, boris, f"battles/{battle}/log"),
        [line for frame in frames for line in frame["log"]],
    ):
        assert named(journal, " sees ") == ["Anna", "Vera"]
    assert named(await all_pages(world, gm, f"battles/{battle}/gm/log"), "End") == ["Anna", "Vera"]
    assert "Anna" in view["result"]["audit"][0]
    fighters = [frame["scene"]["units"][0]["name"] for frame in frames if "units" in frame["scene"]]
    assert (fighters[0], fighters[-1]) == ("Anna", "Vera")
