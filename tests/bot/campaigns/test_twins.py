"""Two evenings that differ only by what the GM keeps hidden read the same to everybody else."""

import json
import re
import zlib

import pytest

from engine.battle.scene_cache import forget_scenes
from engine.rulesets import RULESETS
from tests.support.campaigns import Club
from tests.support.world import EPOCH, open_world

CLOSET = "\\n".join(["SS....#...", "......#...", "......#...", "......####", *["." * 10] * 4])
"""Nobody can see into its north-east corner."""
TYPED_IN_THE_GROUP = [
    *(f"/gm {words}" for words in ("", "kick", "kick Nobody", "hp", "hp Nobody 5", "end Nobody", "end")),
    *(f"/gm {words}" for words in ("call", "conduct", "log", "view", "sees C3", "say Nobody: hush")),
    *("/status", "/log", "/map", "/rules", "/scene", "/chronicle", "/encounters", "/gm audit"),
]
GUESSED = ["attack Lurker", "shoot the basilisk", "attack 3", "take the venom", "/kit basilisk", "/log"]


def encounter(rules, has_secrets):
    ground = f'map = "{CLOSET}"\n' if rules.id == "arena" else f'map = "{rules.catalogue.maps[0].id}"\n'
    text = f'rules = "{rules.id}"\nname = "Cellar"\n{ground}'
    if not has_secrets:
        return text
    kit, where = next(iter(rules.cast)), 'cell = "C2"\n' if rules.marks else ""
    text += 'notes = "The lurker is the miller."\n'
    for arrives in ('"call"', 30):
        text += f'[[enemies]]\nkit = "{kit}"\nname = "Lurker"\narrives = {arrives}\n{where}'
    if rules.id == "arena":
        for cell, conduct in (("H1", "guard"), ("J3", "hunt"), ("I2", "gm")):
            text += f'[[enemies]]\nkit = "basilisk"\ncell = "{cell}"\nconduct = "{conduct}"\n'
        text += '[monsters.basilisk]\nname = "Basilisk"\nhealth = 9\nweapon = "venom"\nloot = {medkit = 1}\n'
        text += '[kits.cultist]\nname = "Cultist"\nmain = "venom"\n'
        text += '[weapons.venom]\nname = "Venom"\ndamage = 5\nrange = 3\n'
    return text


def as_shown(message):
    return f"{message.text} {message.labels} {message.photo and zlib.crc32(message.photo.data)}"


async def evening(redis, rules, has_secrets):
    """All that the party and the group are sent, line by line."""
    await redis.flushall()
    forget_scenes()
    async with open_world(redis) as world:
        club, seen = await Club.opens(world, rules.id), []
        gm, anna, boris = club.gm, await club.welcomes("Anna", "Ilya"), await club.welcomes("Boris")

        async def then(person, texts, chat=None):
            for text in texts:
                until = world.now + 100
                await person.says(text, chat)
                await world.passes(until - world.now, settle=False)
            room, campaign = (await club.campaign()).chapters[0].room, (await club.document()).id
            paths = f"battles/{room}", f"battles/{room}/log", f"campaigns/{campaign}"
            answers = [await world.get(one, path) for one in (anna, club.admin) for path in paths]
            seen.extend(json.dumps(answers, indent=0).splitlines())
            for heard in (club.group, anna.chat, boris.chat):
                # Jobs that run side by side may post in either order.
                seen.extend(sorted(map(as_shown, heard.messages)))

        await gm.says("/content", club.group)
        await gm.says("", file=("cellar.toml", encounter(rules, has_secrets).encode()))
        await gm.taps("Add to Club")
        await world.passes(EPOCH + 1000 - world.now)
        await then(gm, ["/scene Cellar"], club.group)
        await world.acts(gm, (await club.campaign()).current.room, "set_broadcast", value="1")
        for player in (anna, boris):
            await player.says("/kit 1")
        await then(gm, ["/begin", "/gm resume", *TYPED_IN_THE_GROUP], club.group)
        for player in (anna, boris):
            await then(player, GUESSED)
        await then(gm, ["/gm skip"] * 2, club.group)
        await then(gm, ["/gm skip", "/gm computer normal", "/gm skip", "/gm skip"], club.group)
        await then(gm, ["/gm end"])
        await gm.taps("End")
        await then(anna, ["/chronicle"])
        await anna.taps("For a forum")
        seen.extend(anna.chat.last.document.data.decode().splitlines())
        assert ("The lurker is the miller." in str(gm.chat)) == has_secrets
    # The log's last hash and the encounter's id differ, and tell nothing.
    return [re.sub(r"[0-9a-f]{64}|\be[0-9a-f]{12}\b", "", line) for line in seen]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_hidden_enemies_reserves_and_notes_change_nothing_for_the_others(redis, rules, blank_maps):
    plain, twin = [await evening(redis, rules, has_secrets) for has_secrets in (False, True)]

    assert "no winner" in plain[-1]
    assert any("The GM ends the turn" in line for line in plain)
    assert next((pair for pair in zip(plain, twin, strict=True) if pair[0] != pair[1]), None) is None
