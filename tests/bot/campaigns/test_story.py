"""Whole stories, as the chat has them."""

import re
from random import Random
from unittest.mock import patch

import pytest

from bot.intake.inbox import INBOX
from engine.board.grid import cell_label
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms.gms_turn import UNSEEN_SECONDS
from engine.services.rooms.room_jobs import THINK
from engine.services.story import STORY
from engine.store.jobs.queue import Job
from locales.speaker import Speaker
from tests.locales.usage import ROOT
from tests.support.campaigns import Club, beside


async def turn_of(club, room, person):
    while not (await club.world.view(person, room))["prompt"]:
        await club.gm.says("/gm skip")


async def cell_of(club, room, name):
    units = (await club.world.view(club.gm, room))["units"]
    return cell_label(next(unit["cell"] for unit in units if unit["name"] == name), "latin")


async def ambushes(club, room, name):
    """An orc with a knife appears beside the character."""
    cell = cell_label(beside(await club.world.view(club.gm, room), name), "latin")
    await club.gm.says(f"/gm spawn grenadier {cell} Orc")
    await club.gm.says(f"/gm face {name} {await way_to(club, room, name, 'Orc')}")
    await club.gm.says(f"/gm face Orc {await way_to(club, room, 'Orc', name)}")


async def way_to(club, room, name, other):
    cells = {unit["name"]: unit["cell"] for unit in (await club.world.view(club.gm, room))["units"]}
    step = cells[other][0] - cells[name][0], cells[other][1] - cells[name][1]
    return {(1, 0): "east", (-1, 0): "west", (0, 1): "south", (0, -1): "north"}[step]


async def test_four_players_live_through_three_scenes_a_late_arrival_and_a_crash(world):
    club = await Club.opens(world)
    gm, group = club.gm, club.group
    anna = await club.welcomes("Anna", "Ilya", kit="grenadier")
    boris = await club.welcomes("Boris", "Dobrynya", kit="medic")
    vera = await club.welcomes("Vera", "Marya", kit="sapper")
    await gm.says("/gm title The miller’s debt")
    start = {person: await club.sheet(person) for person in (anna, boris, vera)}

    # An orc knifes Ilya, who kills it and finds a detector. Denis comes in the middle.
    first = await club.begins("yard")
    await ambushes(club, first, "Ilya")
    await gm.says(f"/gm drop detector {await cell_of(club, first, 'Ilya')}")
    await gm.says("/gm resume")
    await turn_of(club, first, gm)
    await gm.says("/gm roll 6 5")
    await gm.says("knife Ilya")
    denis = await club.welcomes("Denis", "Alyosha", kit="hunter")
    start[denis] = await club.sheet(denis)
    await gm.says("/gm hp Orc 10")
    await turn_of(club, first, anna)
    await gm.says("/gm roll 6 5")
    await anna.says("draw the rifle")
    await anna.says("knife Orc")
    await anna.says("take the detector")
    await club.ends()

    ilya = start[anna] | {"hp": start[anna]["hp"] - 25, "detector": 1, "xp": 50}
    assert await club.sheet(anna) == ilya
    assert await club.sheet(denis) == start[denis]
    assert "Scene 1 · Arena · Yard: victory" in club.card.text
    assert (
        f"Ilya: Health {start[anna]['hp']} → {ilya['hp']}, Detector 0 → 1, Experience 0 → 50"
        in club.card.text
    )

    # Marya falls, and the server dies once the end is committed.
    await anna.says("/give Alyosha grenade")
    await gm.says('/gm loot Ilya "Silver coin" 10 // from the miller')
    second = await club.begins("corridors")
    await gm.says("/gm hp Marya 0")
    await gm.says("/gm hp Alyosha -30")
    await gm.says("/gm hp Ilya -50")
    await gm.says("/gm undo")
    await gm.says("/gm end Ilya")
    server = world.server
    world.telegram.tap(gm.user, *gm.finds("End"))
    await world.telegram.confirmed()
    await server.chat.inbox.handle(Job(INBOX, str(gm.id)))
    assert not (await world.services.rooms.get(second)).active
    assert (await club.campaign()).current.room == second
    server.store.documents.cache.kept.clear()
    await world.goes_down(600)

    ilya |= {"hp": ilya["hp"] + 10, "grenade": ilya["grenade"] - 1, "Silver coin": 10, "xp": 100, "level": 2}
    assert await club.sheet(anna) == ilya
    assert await club.sheet(vera) == start[vera] | {"hp": 0, "xp": 100, "level": 2, "fallen": True}
    alyosha = start[denis] | {"hp": start[denis]["hp"] - 30, "grenade": 1, "xp": 50}
    assert await club.sheet(denis) == alyosha

    # Ilya rests, Marya is still out, and Alyosha comes with his wound. Nobody wins.
    await gm.says("/gm rest Ilya")
    third = await club.begins("factory")
    units = (await world.view(denis, third))["units"]
    assert {unit["name"]: unit["gauges"]["hp"]["value"] for unit in units} == {
        "Ilya": start[anna]["hp"] + 10,
        "Dobrynya": start[boris]["hp"] + 10,
        "Alyosha": alyosha["hp"],
    }
    await club.ends()
    assert await club.sheet(denis) == alyosha

    chronicle = await club.hears(boris, "/chronicle")
    assert "Scene 1 · Arena · Yard — victory\nIlya, Dobrynya, Marya\n" in chronicle
    assert "Scene 3 · Arena · Factory — no winner\nIlya, Dobrynya, Alyosha" in chronicle
    assert (await boris.taps("▶ 2", group)).endswith(second)
    await boris.taps("For a forum", group)
    story = group.last.document.data.decode("utf-8-sig")
    places = [
        story.index(words)
        for words in (
            "The miller’s debt",
            "Scene 1",
            "Knifed by Ilya",
            "from the miller",
            "Marya falls",
            "a rest",
            "Scene 3",
        )
    ]
    assert places == sorted(places)
    for room in (first, second, third):
        assert verify(await world.record(room), RULESETS, None, None).by_rules


async def test_a_party_with_no_gm_plays_the_shipped_story_in_order_and_a_lost_scene_again(world):
    club = await Club.opens(world, "story")
    anna, boris = club.gm, await club.welcomes("Boris", "Dobrynya")
    await anna.says("/kit 1")
    whole, club.gm = await club.sheet(boris), boris

    async def plays(is_won):
        """A victory is put in without the fight for it."""
        room = await club.begins()
        view = await world.view(boris, room)
        assert (view["status"], view["gm"]) == ("running", None)
        if is_won:
            with patch("engine.services.rooms.scene_course.scene_winners", return_value=[0, 1]):
                await world.acts(anna, room, "resign")
        else:
            for player in (anna, boris):
                await world.acts(player, room, "resign")
        return view["title"].rpartition(" · ")[2]

    assert "come in order" in await club.hears(boris, "/scene mast")
    assert "Only an admin" in await club.hears(boris, "/gm take")
    played = [await plays(is_won) for is_won in (True, False, True, True)]

    names = [Speaker("en")(encounter.title) for encounter in STORY.encounters]
    assert played == [names[0], names[1], names[1], names[2]]
    assert await club.sheet(boris) == whole | {"hp": whole["hp"] + 10, "xp": 150, "level": 2}
    assert "The campaign is over. Scenes played: 4." in club.card.text


async def test_the_shipped_story_is_fought_through_from_its_first_words_to_its_last(world, blank_maps):
    """The computer picks the players' moves, from what they know, and the world's seed rolls the dice."""
    club = await Club.opens(world, "story")
    party, chance = [club.gm, await club.welcomes("Boris", "Dobrynya", kit=2)], Random(0)
    await club.gm.says("/kit 1")

    while (await club.campaign()).active:
        assert len((await club.campaign()).played) < 10
        room_id = await club.begins()
        while (room := await world.services.rooms.get(room_id)).active:
            assert room.battle.entries < 1500
            if mover := next((one for one in party if room.view_for(one.id).prompt), None):
                action = room.rules.decide(room.referee().knowledge(room.viewer(mover.id)), "hard", chance)
                await world.services.play.act(room_id, mover.id, world.command_id(mover), action)
            else:
                world.now += UNSEEN_SECONDS
                await world.services.job_handlers()[THINK](Job(THINK, room_id))
        await world.passes(60)
        assert verify(await world.record(room_id), RULESETS).by_rules

    speak, told = Speaker("en"), "\n".join(message.text for message in club.group.messages)
    passages = [speak(one.passage(which)) for one in STORY.encounters for which in ("opening", "ending")]
    places = [told.index(passage) for passage in passages]
    assert places == sorted(places)
    assert not any(speak(one.passage("notes"))[:40] in told for one in STORY.encounters)
    assert [(await club.sheet(one))["xp"] for one in party] == [150, 150]


@pytest.mark.parametrize(
    ("page", "heading"), [("campaigns.md", "Your first scene"), ("campaigns.ru.md", "Первая сцена")]
)
async def test_the_gms_page_leads_from_the_first_command_to_the_end_of_a_scene(world, page, heading):
    steps = (ROOT / "docs" / page).read_text("utf-8").partition(heading)[2].strip().partition("\n\n")[0]
    campaign, name, kit, encounter, _, begin, spawn, resume, computer, end, rest, loot, scene = re.findall(
        "`(.*?)`", steps
    )
    language = "ru" if ".ru" in page else "en"
    club = await Club.opens(world, campaign.removeprefix("/campaign "), language)
    gm, anna = club.gm, await club.welcomes("Anna", kit=None, language=language)
    for command in (name, kit):
        await anna.says(command)
    for command in (encounter, begin):
        await gm.says(command, club.group)
    for command in (spawn, resume, computer):
        await gm.says(command)
    view = await world.view(gm, (await club.campaign()).current.room)
    assert view["status"] == "running"
    assert (await world.services.rooms.get(view["id"])).lobby.roster.autopilot == "normal"
    assert spawn.split()[-1] in [unit["name"] for unit in view["units"]]

    await gm.says("/gm hp 1 50")
    await gm.says(end)
    await gm.taps(gm.chat.last.labels[0])
    for command in (rest, loot, scene):
        await gm.says(command)

    campaign = await club.campaign()
    assert [deed.kind for deed in campaign.deeds] == ["scene", "gm", "gm"]
    assert [chapter.stage for chapter in campaign.chapters] == ["over", "gathering"]
