"""Takes people through the queue."""

from engine.ratings.elo import Rating
from engine.services.people.ladders import STRANGERS, Ladder


async def search_of(world, person):
    status, search = await world.get(person, "queue")
    assert status == 200, search
    return search


async def stages(world, *people):
    return [(await search_of(world, person))["stage"] for person in people]


async def paired(world, one, other, words=""):
    """Gives the id of their lobby."""
    for person in (one, other):
        await person.says(f"/play {words}")
    lobby = (await search_of(world, one))["lobby"]
    assert lobby is not None
    assert lobby == (await search_of(world, other))["lobby"]
    return lobby


async def picks_kit(world, person, lobby):
    kit = (await world.view(person, lobby))["lobby"]["kits"][0]["id"]
    return await world.acts(person, lobby, "choose_kit", kit=kit)


async def fighting(world, one, other, words=""):
    battle = await paired(world, one, other, words)
    for person in (one, other):
        await picks_kit(world, person, battle)
    return battle


async def fought(world, winner, loser, words=""):
    battle = await fighting(world, winner, loser, words)
    await world.acts(loser, battle, "resign")
    return battle


async def rate(world, ratings):
    """Puts people on the Arena's ladder of strangers."""
    ladder_id = f"{STRANGERS}/arena"
    blank = await world.services.ladders.current(ladder_id)

    def edit(change):
        change.document.ratings |= {person.id: Rating(shown) for person, shown in ratings.items()}

    await world.server.store.documents.change(Ladder, ladder_id, edit, blank=lambda: blank)


def said_to(person):
    return "\n".join(message.text for message in person.chat.messages if message.sender.is_bot)
