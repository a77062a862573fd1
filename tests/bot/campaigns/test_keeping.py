"""Backup, restore, retention and /forget."""

import json

import pytest

from engine.campaigns.state import LONGEST_IDLE
from engine.protocol.prompt import Action
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.backups import Backups
from engine.store.snapshot import Saved, kind_of
from tests.support.campaigns import Club
from tests.support.dumps import dump
from tests.support.world import open_world

DAY = 24 * 60 * 60


@pytest.fixture
async def club(world):
    return await Club.opens(world)


async def copy_of(world):
    return [item async for item in Backups(world.server.store).copy()]


async def lose_and_restore(world, copy):
    await world.redis.flushall()
    await Backups(world.server.store).restore(copy)
    await world.server.worker.drain()
    await world.passes(30)


async def test_a_copy_made_between_a_scenes_end_and_its_write_back_writes_it_back_once(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await anna.says("/notes Owes the miller")
    room = await club.begins()
    await club.gm.says("/gm hp Ilya 70")
    await world.services.play.act(room, club.gm.id, "end", Action("gm_end", {"winner": "0"}))
    copy = await copy_of(world)
    assert (await club.campaign()).current

    await lose_and_restore(world, copy)
    await lose_and_restore(world, await copy_of(world))

    assert (await club.sheet(anna)).items() >= {"hp": 70, "xp": 50}.items()
    await anna.says("/character")
    assert "Owes the miller" in anna.chat.last.text


async def test_a_scene_that_a_copy_lacks_is_opened_again(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    room = await club.begins()
    copy = [item for item in await copy_of(world) if not (isinstance(item, Saved) and room in item.key)]

    await lose_and_restore(world, copy)

    assert "Scene 1 is open" in club.card.text
    await club.gm.says("/begin", club.group)
    assert (await world.view(anna, room))["order"][0]["name"] == "Ilya"


@pytest.mark.parametrize("ends_after", ["campaign", "room"])
async def test_a_scene_that_ends_while_a_copy_is_made_is_restored_on_one_side_of_its_end(
    world, club, ends_after
):
    anna = await club.welcomes("Anna", "Ilya")
    room, copy = await club.begins(), []
    await club.gm.says("/gm hp Ilya 70")
    async for item in Backups(world.server.store).copy():
        copy.append(item)
        if isinstance(item, Saved) and kind_of(item.key) == ends_after and (await club.campaign()).current:
            await club.ends("Ilya")

    await lose_and_restore(world, copy)

    is_running = (await world.services.rooms.get(room)).active
    assert is_running == bool((await club.campaign()).current) == (ends_after == "room")
    if is_running:
        await club.ends("Ilya")
    assert (await club.sheet(anna)).items() >= {"hp": 70, "xp": 50}.items()


@pytest.mark.parametrize("campaign_is", ["later", "earlier"])
async def test_a_restored_scene_that_its_campaign_does_not_await_is_closed(world, club, campaign_is):
    def of_campaigns(copy, wanted):
        return [
            item for item in copy if (isinstance(item, Saved) and kind_of(item.key) == "campaign") == wanted
        ]

    anna = await club.welcomes("Anna", "Ilya")
    earlier, room = await copy_of(world), await club.begins()
    during = await copy_of(world)
    await club.ends("Ilya")
    campaigns = of_campaigns(earlier if campaign_is == "earlier" else await copy_of(world), True)

    await lose_and_restore(world, [*of_campaigns(during, False), *campaigns])

    assert "restored from a backup" in (await world.view(anna, room))["result"]["text"]
    assert (await club.sheet(anna))["xp"] == (50 if campaign_is == "later" else 0)
    assert verify(await world.record(room), RULESETS).by_rules
    assert await club.begins() != room


async def test_scenes_are_kept_while_their_campaign_is_and_then_all_goes(redis):
    async with open_world(redis, keep_days=1 / 24) as world:
        await world.server.retention.start()
        club = await Club.opens(world)
        anna = await club.welcomes("Anna", "Ilya")
        room, campaign = await club.begins(), (await club.document()).id
        await club.ends()

        await world.passes(DAY / 6)
        assert (await world.get(anna, f"battles/{room}/replay"))[0] == 200
        await club.gm.says("/gm finish")
        await club.gm.taps("End the campaign")
        await world.passes(DAY / 6)

        everything = json.dumps(await dump(redis))
        left = [key for gone in (room, campaign) for key in await redis.keys(f"*{gone}*")]
        assert set(map(kind_of, left)) <= {"result"}, "only a profile's tally outlasts them"
        assert '"Ilya' not in everything
        assert (await world.get(anna, "campaigns"))[1] == {"campaigns": []}


async def test_a_campaign_in_which_nothing_happens_for_a_year_ends(world, club):
    await world.passes(LONGEST_IDLE - DAY)
    await club.welcomes("Anna")
    await world.passes(2 * DAY)
    assert (await club.campaign()).active

    await world.passes(LONGEST_IDLE)

    assert "The campaign is over" in club.card.text


@pytest.mark.parametrize("in_mid_scene", [False, True])
async def test_forget_takes_a_character_out_of_the_store_the_chat_and_the_story(world, club, in_mid_scene):
    anna, boris = await club.welcomes("Anna", "Svyatogor"), await club.welcomes("Boris", "Dobrynya")
    await anna.says("/notes A secret past")
    await club.hears(club.gm, "/gm xp Svyatogor 5")
    await club.begins()
    if not in_mid_scene:
        await club.ends("Dobrynya")

    await anna.says("/forget")
    await anna.taps("Forget")
    if in_mid_scene:
        await club.ends("Dobrynya")
    await world.passes(120)

    await boris.says("/chronicle")
    await boris.taps("For a forum")
    from_the_bot = [
        message.text for message in (*club.group.messages, *boris.chat.messages) if message.sender.is_bot
    ]
    everything = f"{await dump(world.redis)}{from_the_bot}{boris.chat.last.document.data}"
    assert [word for word in ("Svyatogor", "secret past", "Anna") if word in everything] == []
    assert (await club.sheet(boris))["xp"] == 50
    await anna.says("/join", club.group)
    assert await club.sheet(anna) == {"level": 1, "xp": 0, "fallen": False}


async def test_a_gm_who_is_forgotten_leaves_no_words_and_the_party_goes_on(world, club):
    anna = await club.welcomes("Anna", "Ilya")
    await club.gm.says("/gm title Gleb’s saga")
    await club.gm.says("/gm xp 5 // for a fine pun")

    await club.gm.says("/forget")
    await club.gm.taps("Forget")

    audit = await club.hears(anna, "/gm audit")
    assert "GM Anonymous gives experience\nIlya: Experience 0 → 5" in audit
    assert [word for word in ("Gleb", "saga", "fine pun") if word in str(await dump(world.redis))] == []
    assert "GM Anna takes over" in await club.hears(anna, "/gm take")
