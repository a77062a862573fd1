import pytest


@pytest.fixture(autouse=True)
async def inline_mode(world, blank_maps):
    world.telegram.profile.inline_mode = True
    await world.server.introduce()


@pytest.fixture
def friends(world, anna, boris, vera):
    """A chat that the bot is not in."""
    return world.telegram.create_group("Friends", [anna.user, boris.user, vera.user], with_bot=False)


@pytest.fixture
def asks(world, friends):
    """Types a query after the bot's name, and gives it with its answer."""

    async def asks(person, text="", chat=None):
        query = world.telegram.inline.ask(person.user, chat or friends, text)
        await world.telegram.confirmed()
        await world.server.chat.inbox.queries.answered()
        return query

    return asks


@pytest.fixture
def challenges(world, asks):
    """Posts the first result."""

    async def challenges(person, text="", chat=None):
        query = await asks(person, text, chat)
        card = world.telegram.inline.pick(query, query.answer.results[0].id)
        await world.settle()
        return card

    return challenges


@pytest.fixture
async def card(anna, boris, challenges):
    for person in (anna, boris):
        await person.says("/start")
    return await challenges(anna)


@pytest.fixture
async def duel(world, card, anna, boris):
    await boris.taps("Accept", on=card)
    for person in (anna, boris):
        await person.says("/kit 1")
    return (await world.newest_room(anna)).id
