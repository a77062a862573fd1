"""A GM keeps encounters in a group, and nobody else learns what they hold."""

import json
from random import Random

import pytest

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.records.record import Record, Tampered
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.backups import Backups
from engine.services.people import encounters as shelves
from engine.services.story import STORY
from engine.store.snapshot import Snapshot
from engine.uploads.encounters import read_encounter
from locales.speaker import Speaker
from tests.support.encounters import MILL

SECRETS = ("Miller", "flour", "wheel stops", "G2")


def last(chat):
    return chat.messages[-1]


def shown(*chats):
    return " ".join(f"{message.text} {message.labels}" for chat in chats for message in chat.messages)


@pytest.fixture
async def gm(world, boris, group, blank_maps):
    """He is no admin."""
    await boris.says("/content", group)
    await boris.says("", file=("mill.toml", MILL.encode()))
    await boris.taps("Add to Club")
    return boris


@pytest.fixture
async def mill(world, gm, group):
    (kept,) = await world.services.encounters.listed(str(group.id))
    return kept.id


async def test_its_author_sees_it_whole_and_gets_the_same_file_back(world, gm):
    await gm.says("/encounters")
    await gm.taps("Old mill · Club")

    assert gm.chat.messages[-2].photo
    assert "1. Miller — G2 · North-east · health 40 · guard · Medkit ×2" in last(gm.chat).text
    assert (
        "2. Scout — H8 · patrol · F8 → F6 · at your word · for 2 or more\n\nA4 — Grenade"
        in last(gm.chat).text
    )
    await gm.taps("File")
    sent = last(gm.chat).document.data.decode()
    assert read_encounter(sent, "", RULESETS, "") == read_encounter(MILL, "", RULESETS, "")


async def test_an_admin_sees_only_its_name_and_may_remove_it(world, mill, anna, vera, group):
    await anna.says("/start")
    await anna.says("/content", group)
    for command in ("encounter|{}|", "encounter_file|{}|", "encounter_try|{}|", "encounter_add|{}|{} "):
        answer = await anna.sends_data(f"{command.format(mill, group.id)}{group.id}", on=last(anna.chat))
        assert "only its author may open it" in answer.text
    vera.joins(group)
    await vera.says("/encounters", group)
    assert "Only its author or an admin" in (await vera.taps("Old mill", group)).text
    await anna.taps("Old mill", group)
    await anna.taps("Remove", group)

    assert await world.services.encounters.listed(str(group.id)) == []
    assert not any(secret in shown(group, anna.chat) for secret in SECRETS)


@pytest.mark.parametrize(
    ("kit", "said"), [("medic", "1. Miller"), ("dragon", "Line 23: kit “dragon” is unknown")]
)
async def test_a_file_in_the_group_is_answered_only_in_private(boris, group, blank_maps, kit, said):
    await boris.says("/start")
    await boris.says("/content", group, file=("mill.toml", MILL.replace("medic", kit).encode()))

    assert "everybody here can read it" in last(group).text
    assert said in last(boris.chat).text
    assert said not in shown(group)


async def test_a_new_version_replaces_the_old_and_the_limits_are_told(world, gm, group, monkeypatch):
    monkeypatch.setattr(shelves, "MOST_OF_ONE", 1)
    await gm.says(MILL.replace("Miller", "Baker"))
    assert "It will replace the one of the same name in Club" in last(gm.chat).text
    await gm.taps("Add to Club")
    await gm.says(MILL.replace("Old mill", "New mill"))

    assert "at most 1 encounters" in (await gm.taps("Add to Club")).text
    (kept,) = await world.services.encounters.listed(str(group.id))
    assert (await world.services.encounters.open(str(group.id), gm.id, kept.id)).enemies[0].name == "Baker"


async def test_forget_takes_ones_encounters_too(world, gm, group):
    await world.services.forgetting.forget(gm.id)

    encounters = world.services.encounters
    assert await encounters.listed(str(group.id)) == await encounters.of(None, gm.id) == []


async def test_a_lobby_offers_it_only_to_its_author_and_drops_it_for_whoever_takes_over(
    world, gm, mill, anna, group
):
    await gm.says("/battle gm", group)
    room = (await world.newest_room(gm)).id
    await world.acts(gm, room, "set_scene", value="on")
    await world.acts(gm, room, "set_encounter", value=mill)
    assert "Old mill" in (await world.view(anna, room))["title"]
    seen = json.dumps(await world.view(anna, room))
    assert not any(secret in seen for secret in SECRETS)

    await anna.says("/gm take", group)

    assert (await world.services.rooms.get(room)).lobby.terms.encounter is None
    with pytest.raises(Refusal, match="not-yours"):
        await world.services.lobbies.act(room, anna.id, "mine", Action("set_encounter", {"value": mill}))


async def test_a_scene_tells_its_story_and_never_publishes_the_notes(world, gm, mill, anna, group):
    battle = await world.battle(anna, group=group, gm=gm, scene="on", encounter=mill)
    await world.passes(10)
    assert "The wheel turns.\n\n[kits] = <b>not</b> a table." in shown(group)
    assert "The wheel turns.\n\n" in shown(anna.chat)
    assert "Your notes, which nobody else sees:\n\nHe hides the flour." in shown(gm.chat)
    assert not any(secret in shown(group, anna.chat) for secret in SECRETS)

    await world.acts(gm, battle, "gm_end", winner="0")
    await world.passes(10)

    assert "📖 Arena · Old mill\n\nThe wheel stops." in shown(group)
    published = [
        (await world.get(anna, f"battles/{battle}/{part}"))[1] for part in ("record", "replay?as=all", "log")
    ]
    assert all("wheel turns" in json.dumps(part) and "flour" not in json.dumps(part) for part in published)
    assert verify(Record.model_validate(published[0]), RULESETS).by_rules


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_shipped_one_comes_as_a_sound_file_in_the_readers_language(world, language, blank_maps):
    reader = world.person("Reader", language)
    await reader.says("/encounters")
    await reader.taps({"en": "The mast", "ru": "Мачта"}[language])
    await reader.taps({"en": "File", "ru": "Файл"}[language])

    sent = read_encounter(last(reader.chat).document.data.decode(), "", RULESETS, "")
    assert sent.enemies == STORY.encounter("mast").enemies
    assert {"en": "Vera", "ru": "Вера"}[language] in sent.ending


async def test_a_running_scene_is_saved_as_it_stands_and_nobody_is_told(world, gm, mill, anna, group):
    battle = await world.battle(anna, group=group, gm=gm, scene="on", encounter=mill)
    for command in ("move Miller H3", "wall B6", "patrol Miller H6", "spawn scout G7 Boy"):
        await gm.says(f"/gm {command}")
    before = await world.view(anna, battle)

    await gm.says("/gm save Mill, again")

    assert "The scene is saved as “Mill, again”" in shown(gm.chat)
    assert await world.view(anna, battle) == before
    _, kept = await world.services.encounters.listed(str(group.id))
    saved = await world.services.encounters.open(str(group.id), gm.id, kept.id)
    assert [(enemy.name, enemy.cell, enemy.conduct, enemy.route) for enemy in saved.enemies] == [
        ("Miller", (7, 2), "patrol", [(7, 5)]),
        ("Boy", (6, 6), "gm", []),
    ]
    assert (saved.rows[1], saved.rows[5], saved.starts) == ("....#..$", ".#..#...", [(0, 0)])
    assert (saved.kit_set, saved.content, saved.notes) == ("field", {}, "He hides the flour.")
    assert [pile.item for pile in saved.loot] == ["grenade"]


async def test_a_shipped_scene_is_saved_with_its_words_in_its_gms_language(world, anna, group, blank_maps):
    gm = world.person("Gleb", "ru")
    await world.battle(anna, group=group, gm=gm, scene="on", encounter="mast")

    await gm.says("/gm резерв пёс А3 5")
    await gm.says("/gm save Мачта 2")

    (kept,) = await world.services.encounters.listed(str(group.id))
    saved = await world.services.encounters.open(str(group.id), gm.id, kept.id)
    whole = STORY.encounter("mast").in_words(Speaker("ru"))
    assert (saved.opening, saved.ending, saved.notes) == (whole.opening, whole.ending, whole.notes)
    assert (saved.name, saved.content) == ("Мачта 2", whole.content)
    assert "Вера" in saved.ending
    assert (saved.enemies[-1].kit, saved.enemies[-1].arrives) == ("hound", 5)


@pytest.mark.parametrize("rules", RULESETS)
async def test_any_rules_save_a_scene_that_then_runs_with_no_gm(world, boris, anna, rules, blank_maps):
    battle = await world.battle(anna, gm=boris, rules=rules, scene="on")
    view = await world.view(boris, battle)
    kit, *where = next(option for option in view["desk"] if option["action"] == "gm_spawn")["params"]
    taken = [unit["cell"] for unit in view["units"]]
    rows = enumerate(view["board"]["rows"] if view["board"] else [])
    free = [[x, y] for y, row in rows for x, mark in enumerate(row) if mark == "." and [x, y] not in taken]
    cell = {"cell": free[len(free) // 2]} if where[0]["kind"] == "cell" else {}
    await world.acts(boris, battle, "gm_spawn", kit=kit["choices"][0]["value"], **cell)
    await world.acts(boris, battle, "gm_save", name="Ambush")
    await boris.says("/encounters")
    await boris.taps("Ambush")
    await world.passes(1)
    await boris.taps("Try it")
    await boris.says("/kit 1")
    await boris.taps("Begin")
    trial = (await world.newest_room(boris)).id
    assert (await world.view(boris, trial))["status"] == "running"

    await world.acts(boris, trial, "resign")

    assert (await world.view(boris, trial))["result"]["text"] == "The party has lost."
    assert verify(await world.record(trial), RULESETS).by_rules


async def test_the_computer_acts_for_an_enemy_until_the_gm_takes_it_back(world, gm, mill, anna, group):
    async def asked_of_the_gm():
        await world.acts(anna, battle, "end_turn")
        await world.passes(5)
        return {option["action"] for option in (await world.view(gm, battle))["prompt"]["options"]}

    battle = await world.battle(anna, group=group, gm=gm, scene="on", encounter=mill)
    await gm.says("/gm resume")
    assert await asked_of_the_gm() == {"end_turn"}
    await world.acts(gm, battle, "end_turn")
    before = await world.view(anna, battle)

    await gm.says("/gm conduct Miller manual")

    assert await world.view(anna, battle) == before
    assert "move" in await asked_of_the_gm()


async def test_with_no_gm_a_scene_waits_for_its_reinforcements_and_ends_by_itself(world, anna, blank_maps):
    duel = MILL.replace('cell = "G2"', 'cell = "B2"\narrives = 2').replace("health = 40", "health = 1")
    await anna.says(duel.replace('kit = "medic"', 'kit = "rat"') + "[monsters.rat]\nhealth = 1\nknife = 1")
    await anna.taps("Try it")
    await anna.says("/kit 1")
    await anna.taps("Begin")
    battle = (await world.newest_room(anna)).id
    await world.acts(anna, battle, "end_turn")

    for _ in range(40):
        await world.passes(5)
        room = await world.services.rooms.get(battle)
        if room.active and room.view_for(anna.id).prompt:
            action = room.rules.decide(room.referee().knowledge(0), "hard", Random(0))
            await world.acts(anna, battle, action.action, **action.args)

    assert (await world.view(anna, battle))["result"]["text"] == "The party has won."
    assert "The wheel stops." in shown(anna.chat)[shown(anna.chat).index("The wheel turns.\n") :]
    record = await world.record(battle)
    assert verify(record, RULESETS).by_rules
    with pytest.raises(Tampered, match="winners"):
        verify(record.model_copy(update={"winners": [1]}), RULESETS)


async def test_with_no_gm_it_is_the_enemy_who_moves_and_on_no_clock(world, anna, blank_maps):
    await anna.says(MILL)
    await anna.taps("Try it")
    await anna.says("/kit 1")
    await anna.taps("Begin")
    battle = (await world.newest_room(anna)).id

    await world.services.play.act(battle, anna.id, "end", Action("end_turn"))

    view = await world.view(anna, battle)
    assert (view["headline"], view["clock"], view["order"][-1]["name"]) == ("The enemy’s move", None, "Enemy")


async def test_a_restored_backup_has_it(world, gm, mill, group):
    store, encounters = world.services.store, world.services.encounters
    before = await encounters.open(str(group.id), gm.id, mill)
    copy = [item async for item in Backups(store).copy()]
    await Snapshot(store).erase([key async for key in Snapshot(store).scan()])
    assert await encounters.listed(str(group.id)) == []

    await Backups(store).restore(copy)

    assert await encounters.open(str(group.id), gm.id, mill) == before
    assert await encounters.groups_of(gm.id) == [str(group.id)]
