"""A campaign's scenes: who is seated, what goes in, and what comes back."""

import pytest

from engine.battle.state import LONGEST_IDLE
from engine.encounters.model import Encounter
from engine.lobby.terms import Terms
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.room_jobs import REPORT_SCENE
from engine.store.jobs.queue import Job
from tests.support.campaigns import Club

DAY = 24 * 60 * 60


@pytest.fixture
async def club(world):
    return await Club.opens(world)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_wound_outlasts_its_scene_under_any_rules(world, ruleset):
    club = await Club.opens(world, ruleset)
    anna = await club.welcomes("Anna", "Ilya", kit=2)
    room = await club.begins()
    unit = next(unit for unit in (await world.view(anna, room))["units"] if unit["mine"])
    health = unit["gauges"]["hp"]

    await world.acts(club.gm, room, "gm_hp", unit=unit["id"], value=health["max"] - 2)
    await club.ends()

    assert f"{health['max'] - 2}/{health['max']}" in club.card.text
    view = await world.view(anna, await club.begins())
    unit = next(unit for unit in view["units"] if unit["mine"])
    assert unit["gauges"]["hp"]["value"] == health["max"] - 2
    assert view["title"].startswith("Scene 2 · ")
    assert view["order"][0]["name"] == "Ilya"


async def test_what_was_undone_is_not_written_back_and_a_repeated_job_writes_nothing(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    whole = (await club.sheet(anna))["hp"]
    room = await club.begins()
    await club.gm.says("/gm hp Ilya -10")
    await club.gm.says("/gm hp Ilya 0")
    await club.gm.says("/gm undo")
    await club.ends("Ilya")
    assert (await club.sheet(anna)).items() >= {"hp": whole - 10, "xp": 50, "fallen": False}.items()
    await club.gm.says("/gm rest")

    await world.services.store.jobs.schedule(Job(REPORT_SCENE, room))
    await world.settle()

    assert (await club.sheet(anna)).items() >= {"hp": whole, "xp": 50}.items()


async def test_whoever_joins_before_the_start_is_seated_and_after_it_waits_for_the_next(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.gm.says("/scene", club.group)
    lobby_card, boris = club.group.last, world.person("Boris")
    boris.joins(club.group)
    await boris.taps("Join", on=lobby_card)
    await boris.says("/kit 2")
    await club.gm.says("/begin", club.group)
    vera = await club.welcomes("Vera", "Marya")

    assert "play from the next scene" in club.group.last.text
    assert (await world.newest_room(anna)).lobby.players == [anna.id, boris.id]
    assert (await club.campaign()).character_of(boris.id).kit == "medic"
    await club.ends()
    await club.begins()
    assert (await world.newest_room(anna)).lobby.players == [anna.id, boris.id, vera.id]


async def test_a_sheet_in_a_scene_is_the_scenes_alone_to_change(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.welcomes("Boris", "Dobrynya")
    await club.gm.says("/scene", club.group)

    assert "/cancel the scene first" in await club.hears(anna, "/give Dobrynya grenade")
    await anna.says("/kit 2")
    assert "/cancel the scene first" in anna.chat.last.text
    await club.gm.says("/cancel", club.group)
    await club.gm.taps("Cancel", club.group)

    assert "Ilya hands something to Dobrynya" in await club.hears(anna, "/give Dobrynya grenade")
    await club.begins()
    assert "Scene 1 is under way" in club.card.text
    assert "under way" in await club.hears(club.gm, "/gm xp 10")
    assert "under way" in await club.hears(club.gm, "/scene")


async def test_the_fallen_are_out_until_the_gm_says_otherwise(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.begins()
    await club.gm.says("/gm hp Ilya 0")
    await club.ends()
    await club.gm.says("/gm xp 100")

    assert "would change nothing" in await club.hears(club.gm, "/gm rest")
    assert "The whole party has fallen" in await club.hears(club.gm, "/scene")
    boris = await club.welcomes("Boris")
    await club.gm.says("/scene", club.group)
    assert (await world.newest_room(boris)).lobby.players == [boris.id]
    await club.gm.says("/gm revive Ilya")
    await club.gm.says("/begin", club.group)
    room = await world.newest_room(boris)
    assert room.lobby.players == [boris.id, anna.id]
    assert next(unit for unit in room.view_for(anna.id).units if unit.mine).gauges["hp"].value == 1


async def test_one_who_never_picks_a_kit_sits_the_scene_out(world, club):
    anna = await club.welcomes("Anna")
    boris = await club.welcomes("Boris", kit=None)
    await club.begins()

    await world.passes(601)

    room = await world.newest_room(anna)
    assert (room.has_begun, room.lobby.players) == (True, [anna.id])
    await boris.says("/kit 3")
    assert (await club.campaign()).character_of(boris.id).kit == "sapper"


async def test_a_scene_that_nobody_begins_is_dropped(world, club):
    await club.welcomes("Anna")
    await club.gm.says("/scene", club.group)

    await world.passes(2 * DAY + 1)

    assert (await club.campaign()).chapters == []
    assert "Next scene" in club.card.labels


async def test_a_scene_whose_gm_has_vanished_ends_and_the_party_goes_on(world, club):
    anna, boris = await club.welcomes("Anna", "Ilya"), await club.welcomes("Boris")
    await club.begins()
    await club.gm.says("/gm hp Ilya 60")

    await world.passes(LONGEST_IDLE + DAY)

    assert (await club.sheet(anna))["hp"] == 60
    assert "GM Boris takes over the campaign" in await club.hears(boris, "/gm take")
    club.gm = boris
    await club.begins()
    assert (await world.newest_room(anna)).lobby.players == [anna.id]


async def test_a_substitute_plays_the_character_whose_seat_it_is(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.begins()
    await club.gm.says("/gm replace Ilya")
    boris = world.person("Boris")
    boris.joins(club.group)

    await boris.says("/join", club.group)
    await club.gm.says("/gm hp Boris 33")
    await club.ends()

    assert (await club.sheet(anna))["hp"] == 33
    assert (await club.campaign()).character_of(boris.id) is None


async def test_the_gm_of_a_scene_stays_the_campaigns(world, club):
    await club.welcomes("Anna")
    await club.begins()
    await club.admin.says("/start")
    await club.admin.says("/gm take", club.group)
    club.gm = club.admin

    await club.ends()

    assert "GM: Ada" in club.card.text


async def test_a_scene_is_on_the_encounter_or_the_map_that_is_named(world, club):
    anna = await club.welcomes("Anna")

    assert "No scene is open" in await club.hears(club.gm, "/begin")
    assert "You can name: The causeway" in await club.hears(club.gm, "/scene nowhere")
    assert "Only the campaign’s GM" in await club.hears(anna, "/scene")
    assert (await world.view(anna, await club.begins("causeway")))["title"].endswith("The causeway")
    await club.ends()
    assert (await world.view(anna, await club.begins("depot")))["title"].endswith("Depot")


async def test_a_scene_has_no_rematch_and_keeps_the_campaigns_rules(world, club):
    anna = await club.welcomes("Anna")
    await club.gm.says("/scene", club.group)
    room = (await club.campaign()).current.room
    offered = {option["action"] for option in (await world.view(club.gm, room))["anytime"]}
    assert "set_pace" in offered
    assert offered.isdisjoint({"set_rules", "set_kit_set", "set_scene"})
    await club.gm.says("/begin", club.group)
    await club.ends()

    status, answer = await world.post(anna, f"battles/{room}/rematch", {"id": "again"})

    assert status >= 400
    assert "no rematch" in str(answer)


async def test_a_gms_edit_of_health_keeps_the_maximum_that_levels_gave(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.gm.says("/gm xp 200")
    most, room = (await club.sheet(anna))["hp"], await club.begins()

    await club.gm.says("/gm hp Ilya 70")

    [unit] = (await world.view(anna, room))["units"]
    assert (unit["gauges"]["hp"]["value"], unit["gauges"]["hp"]["max"]) == (70, most)


async def test_an_encounters_own_item_that_is_carried_off_works_in_the_next_scene(world, club):
    anna, group = await club.welcomes("Anna", "Ilya"), (await club.document()).venue.group
    items = {
        name: {"name": name.title(), "aim": "self", "effects": [{"heal": 5}]} for name in ("elixir", "poison")
    }
    crypt = Encounter(rules="arena", name="Crypt", kit_set="field", map="yard", content={"items": items})
    await world.services.encounters.save(group, club.gm.id, crypt)
    await club.begins("crypt")
    await club.gm.says("/gm give Ilya elixir")
    await club.ends()

    assert "Elixir 0 → 1" in club.card.text
    assert "Poison" not in await club.hears(club.gm, "/gm loot Ilya spoon")
    [unit] = (await world.view(anna, await club.begins()))["units"]
    assert {"name": "Elixir", "action": "use_elixir"}.items() <= unit["items"][-1].items()


async def test_an_item_that_is_given_between_scenes_works_with_the_usual_kits(world):
    club = await Club.opens(world, "arena")
    usual = Terms.usual("arena", RULESETS["arena"].catalogue)
    await world.services.campaigns.change(
        (await club.document()).id, lambda one: setattr(one.terms, "own", usual.own)
    )
    anna = await club.welcomes("Anna", "Ilya", kit="rifleman")
    await club.gm.says("/gm loot Ilya medkit")

    room = await club.begins("yard")

    assert "Medkit" in [item["name"] for item in (await world.view(anna, room))["units"][0]["items"]]
    await club.ends()
    assert not verify(await world.record(room), RULESETS).own_content


async def test_a_latecomer_makes_a_character_and_watches_even_while_kits_are_awaited(world, club):
    await club.welcomes("Anna", "Ilya")
    slow = await club.welcomes("Boris", kit=None)
    room = await club.begins()

    vera = await club.welcomes("Vera", "Marya", kit=2)

    assert "play from the next scene" in club.group.last.text
    assert (await club.campaign()).character_of(vera.id).kit == "medic"
    await slow.says("/kit 1")
    assert "under way without you" in vera.chat.last.text
    assert (await vera.taps("Watch")).endswith(room)
    await club.ends()
    assert "Marya" in [place["name"] for place in (await world.view(vera, await club.begins()))["order"]]


async def test_an_open_roll_is_in_the_scenes_record_and_its_purpose_can_be_forgotten(world, club):
    anna, boris = await club.welcomes("Anna", "Ilya"), await club.welcomes("Boris")
    room = await club.begins()
    await club.gm.says("/gm roll 1 1")

    posted = await club.hears(anna, "/roll 2d20+3 to scale the wall")
    await club.hears(club.gm, "/roll d4")
    await club.hears(club.admin, "/roll d8")
    await anna.says("/roll d10")

    said = f"Ilya rolls 2d20+3: {posted.rpartition(' ')[2]}."
    log = [line["text"] for line in (await world.view(boris, room))["log"][-3:]]
    assert posted.startswith("Ilya rolls")
    assert log[:2] == [said, "Ilya, on the roll: to scale the wall"]
    assert log[2].startswith("GM rolls d4")
    assert (await world.services.rooms.get(room)).battle.fixed_dice == [1, 1]
    await club.ends()
    record = await world.record(room)
    assert verify(record, RULESETS).by_rules
    assert ("2d20+3" in str(record), "the wall" in str(record)) == (True, False)

    await world.services.forgetting.forget(anna.id)
    await world.settle()
    assert "the wall" not in str([await world.view(boris, room), await world.entries(room)])
