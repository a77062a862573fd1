"""Carries all the commands that are waiting to Redis in one round trip, which costs more than any of them."""

import asyncio
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from redis.client import NEVER_DECODE
from redis.exceptions import NoScriptError

from engine.store.redis.client import Client, as_unavailable, disconnect_if_demoted
from engine.store.redis.replicas import Receipt, Replicas

Word = str | bytes | int | float


class _Command(NamedTuple):
    command: tuple[Word, ...]
    options: dict[str, bool]
    answer: asyncio.Future[Any]


class Pipeline:
    """One trip is under way at a time, so the busier the process, the more each one carries."""

    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self.replicas = Replicas(redis)
        self._waiting: list[_Command] = []
        self._sending: asyncio.Task[None] | None = None

    def ask(self, *command: Word, as_bytes: bool = False) -> asyncio.Future[Any]:
        """A node carries out commands in the order of asking. One that it refuses fails alone."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Command(command, {NEVER_DECODE: True} if as_bytes else {}, answer))
        if self._sending is None:
            self._start_next_batch()
        return answer

    def _start_next_batch(self, last_batch: object = None) -> None:
        self._sending = asyncio.create_task(self._send_batch()) if self._waiting else None
        if self._sending:
            self._sending.add_done_callback(self._start_next_batch)

    async def _send_batch(self) -> None:
        batch, self._waiting = [asked for asked in self._waiting if not asked.answer.cancelled()], []
        try:
            for (*_, answer), reply in zip(batch, await self._replies(batch), strict=True):
                if answer.cancelled():
                    continue
                if isinstance(reply, Exception):
                    answer.set_exception(as_unavailable(reply))
                else:
                    answer.set_result(reply)
        except asyncio.CancelledError:
            for *_, answer in batch:
                answer.cancel()
            raise

    async def _replies(self, batch: list[_Command]) -> list[Any]:
        try:
            pipe = self.redis.pipeline(transaction=False)
            for command, options, _ in batch:
                pipe.execute_command(*command, **options)
            replies: list[Any] = await pipe.execute(raise_on_error=False)
        except Exception as error:
            replies = [error] * len(batch)
        await disconnect_if_demoted(self.redis, replies)
        return replies


class Script:
    """After a lost reply the client runs a script again, so each must be safe to repeat."""

    def __init__(self, pipeline: Pipeline, name: str, wrapper: str | None = None) -> None:
        """A `wrapper` is another script, to which this one is the function `run`."""
        self._pipeline = pipeline
        self._source = _source(name)
        if wrapper:
            self._source = b"local function run(...)\n%bend\n%b" % (self._source, _source(wrapper))
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    async def __call__(self, keys: Sequence[str], args: Sequence[Word], as_bytes: bool = False) -> Any:
        try:
            return await self._pipeline.ask("EVALSHA", self._sha, len(keys), *keys, *args, as_bytes=as_bytes)
        except NoScriptError:
            return await self._pipeline.ask("EVAL", self._source, len(keys), *keys, *args, as_bytes=as_bytes)


class ReplicatedScript:
    """A script whose outcome someone will be told is kept, so that the replicas must have it first."""

    def __init__(self, pipeline: Pipeline, name: str) -> None:
        self._replicas = pipeline.replicas
        self._script = Script(pipeline, name, wrapper="replicated")

    async def __call__(self, keys: Sequence[str], args: Sequence[Word]) -> tuple[Any, Receipt]:
        """Answers at once, with text as bytes. The receipt is for `Replicas.confirm`."""
        history, replicas, answer = await self._script(keys, args, as_bytes=True)
        return answer, Receipt(keys[0], history.decode(), replicas)

    async def confirmed(self, keys: Sequence[str], args: Sequence[Word]) -> None:
        """Returns once every replica has all that the script wrote or saw."""
        _, receipt = await self(keys, args)
        await self._replicas.confirm(receipt)


@cache
def _source(name: str) -> bytes:
    return (files("engine.store") / "lua" / f"{name}.lua").read_bytes()
