"""Reads profiles through the API, and gives players long histories without playing them."""

import asyncio
import random

from engine.protocol.codec import compact_json
from engine.protocol.text import phrase
from engine.ratings.elo import RATING_VERSION, Game
from engine.services.people import ladders
from engine.services.profiles.result import Part, Result
from engine.services.rooms.room import CATALOGUES
from engine.store.jobs.queue import Job

DAY = 24 * 60 * 60
LISTS = ("battles", "kits", "opponents", "titles")


async def overview(world, person):
    status, answer = await world.get(person, "profile")
    assert status == 200, answer
    return answer


async def pages(world, person, name):
    found, start = [], ""
    while start is not None:
        status, page = await world.get(person, f"profile/{name}?from={start}")
        assert status == 200, page
        found.append(page["items"])
        start = page["next"]
    return found


async def listed(world, person, name):
    return [item for page in await pages(world, person, name) for item in page]


async def whole(world, person):
    return {"overview": await overview(world, person)} | {
        name: await listed(world, person, name) for name in LISTS
    }


def figures(tally):
    return tally["wins"], tally["draws"], tally["losses"]


async def records(world, person, name):
    """The figures by each kit's or opponent's name."""
    rows = await listed(world, person, name)
    return {row.get("kit") or row["name"]: figures(row["record"]) for row in rows}


async def ratings(world, person):
    """The points of their latest ladder."""
    return [point["rating"] for point in (await overview(world, person))["ladders"][0]["points"]]


async def beats(world, winner, loser, **terms):
    battle = await world.battle(winner, loser, **terms)
    await world.acts(loser, battle, "resign")
    await world.passes(60)
    return battle


async def give_history(world, player, others, group, count, seed=0, days=365, ruleset="arena"):
    """Stores so many rated duels of the past days, whose rooms have been deleted. People are given by id."""
    rng, catalogue, store = random.Random(seed), CATALOGUES[ruleset], world.services.store
    results, entries = [], []
    for number in range(count):
        at, pair = world.now - days * DAY * (count - number) / count, (player, rng.choice(others))
        winner = rng.choices((0, 1, None), (11, 8, 1))[0]
        verdicts = ("draw", "draw") if winner is None else ("lost", "won") if winner else ("won", "lost")
        parts = [
            Part(pair[side], at, verdicts[side], side, rng.choice(catalogue.kits).name) for side in (0, 1)
        ]
        title = phrase("battle-title", rules=catalogue.name, map=rng.choice(catalogue.maps).name)
        room = f"past{seed}x{number}"
        results.append(Result(id=room, ended_at=at, ruleset=ruleset, title=title, parts=parts, group=group))
        entries.append(ladders.Entry(room=room, game=Game([[pair[0]], [pair[1]]], winner), at=at))
    for start in range(0, count, 50):
        await asyncio.gather(
            *(world.services.results.keep(one.id, one) for one in results[start : start + 50])
        )

    def append(change):
        change.log += map(compact_json, entries)
        change.document.entries += count
        for entry in entries:
            ladders.apply_entry(change.document, entry)

    blank = ladders.Ladder(id=f"{group}/{ruleset}", rating_version=RATING_VERSION)
    await store.documents.change(ladders.Ladder, blank.id, append, blank=lambda: blank)
    for person in (player, *others):
        await store.indexes.add("ladders", str(person), blank.id, world.now)
    await world.services.curves.chart(Job(ladders.CHART, blank.id))
    return results
