"""Which bot a store belongs to. A worker of any other bot would take its jobs and its turn at polling."""

from engine.store.redis.keys import key
from engine.store.redis.pipeline import Pipeline

OWNER = "bot"

_ID = key(OWNER, "id")


async def owner_of(pipeline: Pipeline) -> int | None:
    bot_id = await pipeline.ask("GET", _ID)
    return None if bot_id is None else int(bot_id)


async def claim(pipeline: Pipeline, bot_id: int) -> int:
    """Gives the store to this bot unless it has one, and says whose it is."""
    return await owner_of(pipeline) or int(await pipeline.ask("SET", _ID, bot_id, "NX", "GET") or bot_id)


async def hand_over(pipeline: Pipeline, bot_id: int) -> None:
    await pipeline.ask("SET", _ID, bot_id)
