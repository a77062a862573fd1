"""Everything in a Redis as plain JSON, which any version of Redis can be filled from."""

import base64
import zlib
from contextlib import suppress

from redis.client import NEVER_DECODE

from engine.store.documents.compression import decompressed


async def dump(redis):
    """Expiry times are left out, as the tests' clock is not Redis's."""

    async def raw(*command):
        return await redis.execute_command(*command, **{NEVER_DECODE: True})

    dumped = {}
    for key in sorted([key async for key in redis.scan_iter()]):
        match kind := await redis.type(key):
            case "string":
                # It may have expired since its type was asked for.
                value = _legible(await raw("GET", key) or b"")
            case "hash":
                value = {
                    name: _legible(await raw("HGET", key, name)) for name in sorted(await redis.hkeys(key))
                }
            case "list":
                value = [_legible(item) for item in await raw("LRANGE", key, 0, -1)]
            case "set":
                value = sorted(await redis.smembers(key))
            case "zset":
                value = dict(await redis.zrange(key, 0, -1, withscores=True))
            case "none":
                continue  # It has expired since the scan.
            case _:
                raise AssertionError(f"{key} is a {kind}")
        dumped[key] = {kind: value}
    return dumped


async def load(redis, dumped):
    for key, kept in dumped.items():
        match kept:
            case {"string": value}:
                await redis.set(key, _stored(value))
            case {"hash": fields}:
                await redis.hset(key, mapping={name: _stored(value) for name, value in fields.items()})
            case {"list": items}:
                await redis.rpush(key, *map(_stored, items))
            case {"set": members}:
                await redis.sadd(key, *members)
            case {"zset": scores}:
                await redis.zadd(key, scores)


def _legible(data):
    """Bytes are kept exactly; `inflated` is only there for the reader."""
    with suppress(UnicodeDecodeError):
        return data.decode()
    kept = {"base64": base64.b64encode(data).decode()}
    with suppress(zlib.error):
        kept["inflated"] = decompressed(data).decode()
    return kept


def _stored(value):
    return value if isinstance(value, str) else base64.b64decode(value["base64"])
