"""The documents that this process has lately read or written."""

from collections import OrderedDict
from typing import Any, NamedTuple

MOST_KEPT = 2048


class Cached(NamedTuple):
    tag: bytes
    """Tells this version from any other, even after a failover has taken some back."""
    stored: bytes
    document: Any
    body: bytes = b""
    """What `stored` decompresses to, if this process wrote it."""


class DocumentCache:
    """Redis has the last word: a read compares the stored bytes, and a commit the tag."""

    def __init__(self) -> None:
        self.kept: OrderedDict[str, Cached] = OrderedDict()

    def get(self, key: str) -> Cached | None:
        return self.kept.get(key)

    def keep(self, key: str, cached: Cached) -> None:
        self.kept[key] = cached
        self.kept.move_to_end(key)
        if len(self.kept) > MOST_KEPT:
            self.kept.popitem(last=False)

    def drop(self, key: str) -> None:
        self.kept.pop(key, None)
