"""What is left of a finished scene tells only its GM of the enemies that the party never met."""

import json
import re
import zlib

import pytest

from engine.battle.scene_cache import forget_scenes
from engine.board.grid import cell_label
from engine.records.verify import verify
from engine.rulesets import RULESETS
from tests.bot.campaigns.test_twins import as_shown, encounter
from tests.support.campaigns import Club, beside
from tests.support.profiles import whole
from tests.support.world import EPOCH, open_world


async def begun(world, rules, has_secrets):
    club = await Club.opens(world, rules.id)
    gm, anna = club.gm, await club.welcomes("Anna", "Ilya")
    await gm.says("/content", club.group)
    await gm.says("", file=("cellar.toml", encounter(rules, has_secrets).encode()))
    await gm.taps("Add to Club")
    await world.passes(EPOCH + 1000 - world.now)
    await gm.says("/scene Cellar", club.group)
    room = (await club.campaign()).current.room
    await world.acts(gm, room, "set_broadcast", value="1")
    await anna.says("/kit 1")
    await gm.says("/begin", club.group)
    await gm.says("/gm resume")
    return club, anna, room


async def animation_for(world, person, room):
    _, link = await world.post(person, f"battles/{room}/download", {"kind": "animation"})
    async with world.http.get(link["path"]) as response:
        assert response.status == 200
        return zlib.crc32(await response.read())


async def replay_for(world, person, room):
    """Without its frames' numbers, which are those of the record's entries."""
    _, replay = await world.get(person, f"battles/{room}/replay")
    return replay | {"frames": [frame | {"n": 0} for frame in replay["frames"]]}


async def aftermath(redis, rules, has_secrets):
    """All that the others are shown once the party has given up, line by line."""
    await redis.flushall()
    forget_scenes()
    async with open_world(redis) as world:
        club, anna, room = await begun(world, rules, has_secrets)
        await club.gm.says("/gm computer normal")
        for _ in range(3):
            await club.gm.says("/gm skip")
            await world.passes(30 - world.now % 30)
        await world.acts(anna, room, "resign")
        await world.passes(EPOCH + 2000 - world.now)
        await club.ends()
        await world.passes(EPOCH + 3000 - world.now)
        await world.post(anna, f"battles/{room}/export", {"id": "gif", "kind": "animation"})
        await club.gm.taps("Animation", club.group)
        await world.passes(61)

        paths = f"battles/{room}", f"battles/{room}/broadcast", f"campaigns/{(await club.document()).id}"
        answers = [await whole(world, anna), await animation_for(world, anna, room)]
        for person in (anna, club.admin):
            answers += [await world.get(person, path) for path in paths]
            answers += [await replay_for(world, person, room)]
        seen = json.dumps(answers, indent=0).splitlines()
        for chat in (club.group, anna.chat):
            seen += sorted(map(as_shown, chat.messages))
            seen += [str(zlib.crc32(sent.document.data)) for sent in chat.messages if sent.document]

        assert (await world.view(anna, room))["result"]["verdict"] == "lost"
        assert (await club.campaign()).chapters[0].verdict == "lost"
        assert verify(await world.record(room), RULESETS).by_rules
        if has_secrets and rules.id == "arena":
            assert "Basilisk" in str(await replay_for(world, club.gm, room))
            assert await animation_for(world, club.gm, room) != answers[1]
    return [re.sub(r"[0-9a-f]{64}|\be[0-9a-f]{12}\b", "", line) for line in seen]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_the_unmet_change_nothing_that_the_others_are_shown_afterwards(redis, rules, blank_maps):
    plain, twin = [await aftermath(redis, rules, has_secrets) for has_secrets in (False, True)]

    assert next((pair for pair in zip(plain, twin, strict=True) if pair[0] != pair[1]), None) is None


@pytest.mark.parametrize("is_met", [False, True])
async def test_the_forums_story_has_an_enemys_prose_only_if_the_party_met_it(world, blank_maps, is_met):
    club, anna, room = await begun(world, RULESETS["arena"], has_secrets=True)
    while not (await world.view(club.gm, room))["prompt"]:
        await club.gm.says("/gm skip")
    await club.gm.says("*coils round the key*\nTurn north.")
    await club.gm.taps("✓ Turn")
    if is_met:
        await club.gm.says(
            f"/gm move Basilisk 3 {cell_label(beside(await world.view(club.gm, room), 'Ilya'), 'latin')}"
        )
        for way in ("north", "east", "south", "west"):
            await club.gm.says(f"/gm face Ilya {way}")
    await club.ends()

    await anna.taps("For a forum")

    assert "coils round the key" in str(await replay_for(world, club.gm, room))
    assert [word in anna.chat.last.text for word in ("Basilisk", "coils round the key")] == [is_met] * 2


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_with_no_gm_a_party_that_gives_up_before_anyone_comes_has_lost(world, anna, group, rules):
    anna.joins(group)
    await anna.says("/start")
    await anna.says("/content", group)
    late = f'[[enemies]]\nkit = "{next(iter(rules.cast))}"\narrives = 5\n' + (
        'cell = "C2"' if rules.marks else ""
    )
    await anna.says("", file=("cellar.toml", (encounter(rules, has_secrets=False) + late).encode()))
    await anna.taps("Add to")
    await anna.says("/encounters")
    await anna.taps("Cellar")
    await world.passes(1)
    await anna.taps("Try it")
    await anna.says("/kit 1")
    await anna.taps("Begin")
    room = (await world.newest_room(anna)).id

    result = (await world.acts(anna, room, "resign"))["result"]

    assert (result["verdict"], result["text"]) == ("lost", "The party has lost.")
    assert verify(await world.record(room), RULESETS).by_rules
