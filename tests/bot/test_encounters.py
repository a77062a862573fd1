"""A GM keeps encounters in a group, and nobody else learns what they hold."""

import json

import pytest

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.records.record import Record
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.people import encounters as shelves
from engine.services.story import STORY
from engine.uploads.encounters import read_encounter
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
