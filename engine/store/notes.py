"""Short texts that all workers share for a while. They may be lost, and no backup has them."""

from engine.store.redis.keys import key
from engine.store.redis.pipeline import Pipeline


class Notes:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def get(self, name: str) -> str | None:
        text = await self._pipeline.ask("GET", _key(name))
        return None if text is None else str(text)

    async def put(self, name: str, text: str, seconds: int) -> None:
        await self._pipeline.ask("SET", _key(name), text, "EX", seconds)

    async def remove(self, name: str) -> None:
        await self._pipeline.ask("DEL", _key(name))


def _key(name: str) -> str:
    return key("budget", "note", name)
