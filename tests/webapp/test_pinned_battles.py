"""A battle keeps the content that it began with, whatever a later release ships."""

import random

import pytest

from engine.protocol.codec import to_json, to_plain
from engine.protocol.text import phrase
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.store.redis.keys import subject_key
from tests.support.rebalancing import rebalanced
from tests.support.records import does, finished, play_on, rechained, record_of

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_after_every_shipped_number_has_changed_a_battle_undoes_replays_and_verifies(
    world, anna, boris, vera, ruleset, monkeypatch
):
    battle, rng = await world.battle(anna, boris, gm=vera, rules=ruleset), random.Random(0)
    await play_on(world, battle, [anna, boris], rng, actions=2)
    before = await world.view(vera, battle)
    await play_on(world, battle, [anna, boris], rng, actions=1)

    monkeypatch.setitem(RULESETS, ruleset, rebalanced(RULESETS[ruleset]))
    undone = await world.acts(vera, battle, "gm_undo")
    await play_on(world, battle, [anna, boris], rng, actions=4)
    await does(world, vera, battle, "gm_end")

    assert undone["units"] == before["units"]
    findings = verify(await world.record(battle), RULESETS)
    assert (findings.by_rules, findings.own_content) == (True, True)
    room = await world.services.rooms.get(battle)
    assert await world.services.archive.with_pack(room, lambda pack: pack.film.broke_off) is None


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_record_that_pins_no_content_and_fits_none_that_is_known_is_not_checked(ruleset):
    record = record_of(finished(ruleset, "duel"))
    del record.entries[0]["args"]["pinned"]
    assert verify(rechained(record), RULESETS).by_rules

    next(entry for entry in record.entries[1:] if "events" in entry)["events"] = []

    assert not verify(rechained(record), RULESETS).by_rules


async def test_a_stored_text_that_this_version_does_not_know_spoils_nothing_else(
    world, anna, boris, strict_texts
):
    battle = await world.battle(anna, boris)
    strict_texts.side_effect = None

    def announce(room):
        referee = room.referee()
        referee.announce(phrase("from-another-version", count=3), world.now)
        return referee.written

    await world.services.rooms.change(battle, announce)

    assert (await world.view(anna, battle))["log"][-1]["text"] == "(from-another-version) 3"


@pytest.mark.parametrize("part", ["document", "state", "upload"])
async def test_one_unreadable_room_fails_no_list(world, anna, boris, part):
    sound = await world.battle(anna, boris)
    if part == "upload":
        spoiled = (await world.post(anna, "battles", {"id": "lobby"}))[1]["id"]
    else:
        spoiled = await world.battle(anna, boris)
    await world.settle()
    room = to_plain(await world.services.rooms.get(spoiled))
    if part == "upload":
        room["lobby"]["terms"]["own"] = {"kit_set": {"kits": {"ours": {"main": "no such gun"}}}}
    elif part == "state":
        room["battle"]["state"] = {"from": "another version"}
    await world.redis.hset(
        subject_key("room", spoiled), "body", b"{" if part == "document" else to_json(room)
    )

    status, listed = await world.get(anna, "battles")
    await anna.says("/battles")

    assert (status, [battle["id"] for battle in listed["battles"] + listed["lobbies"]]) == (200, [sound])
    assert [button.callback_data for button in anna.chat.last.buttons[:-2]] == [f"status|{sound}"]
