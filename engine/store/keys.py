"""Key names. All that one script touches shares a hash tag, so that it may run on a cluster."""

from importlib.resources import files
from urllib.parse import quote
from zlib import crc32

from redis.asyncio import Redis
from redis.commands.core import AsyncScript

PARTITIONS = 64
CHANGES_CHANNEL = "fa:changes"


def partition_of(subject: str) -> int:
    return crc32(subject.encode(errors="surrogatepass")) % PARTITIONS


def key(tag: int | str, *parts: str) -> str:
    return f"fa:{{{tag}}}:{':'.join(parts)}"


def subject_key(kind: str, subject: str, *parts: str) -> str:
    """The subject is escaped, because an id that a user made up must not name a part of another document."""
    return key(partition_of(subject), kind, quote(subject, errors="surrogatepass"), *parts)


def script(redis: Redis, name: str) -> AsyncScript:
    """After a lost reply the client runs a script again, so each must be safe to repeat."""
    return redis.register_script((files("engine.store") / "lua" / f"{name}.lua").read_text("utf-8"))
