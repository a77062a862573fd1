"""Key names. All that one script touches shares a hash tag, so that it may run on a cluster."""

from functools import lru_cache
from urllib.parse import quote, unquote
from zlib import crc32

PARTITIONS = 64
CHANGES_CHANNEL = "fa:changes"


def partition_of(subject: str) -> int:
    return crc32(subject.encode(errors="surrogatepass")) % PARTITIONS


def key(tag: int | str, *parts: str) -> str:
    return f"fa:{{{tag}}}:{':'.join(parts)}"


@lru_cache(maxsize=8192)
def subject_key(kind: str, subject: str, *parts: str) -> str:
    """The subject is escaped, because an id that a user made up must not name a part of another document."""
    return key(partition_of(subject), kind, quote(subject, errors="surrogatepass"), *parts)


def subject_of(key: str) -> str:
    return unquote(key.split(":")[3], errors="surrogatepass")
