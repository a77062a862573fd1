"""Turns what an earlier release stored into today's format, when a document is first read."""

from collections.abc import Callable

from engine.store.documents.compression import compressed_entry, decompressed
from engine.store.migrations.rooms import room_to_format_2

Migration = Callable[[bytes, list[bytes], bytes | None], tuple[bytes, list[bytes]]]
"""Takes a document, its log and its pack, and gives the new document and log. It changes nothing itself."""

FORMATS = {"room": 2}
"""Today's format of each kind of document that has had more than one."""

_MIGRATIONS: dict[str, Migration] = {"room": room_to_format_2}


def migrated(kind: str, stored: bytes, log: list[bytes], packed: bytes | None) -> tuple[bytes, list[bytes]]:
    body, entries = _MIGRATIONS[kind](decompressed(stored), [*map(decompressed, log)], packed)
    return body, [*map(compressed_entry, entries)]
