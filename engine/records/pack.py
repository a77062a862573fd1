"""All that is kept of a finished battle's past, in one compressed piece."""

import lzma
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Literal

from msgspec import Raw, Struct
from msgspec.json import decode

from engine.battle.broadcast.frames import Stills
from engine.battle.log import Entry, hash_of
from engine.protocol.codec import compact_json, from_json, from_plain, to_json, to_plain
from engine.protocol.events import Event
from engine.records.broadcast import PackedStills, packed_stills, unpacked_stills
from engine.records.lazy import LazyList
from engine.records.record import Plain, Record
from engine.records.replay import ALL, Film, Replay, replay_of

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20, "pb": 0}]


class _Stored(Struct, kw_only=True):
    """Hashes, numbers and times do not compress, so the record lacks what can be worked out again."""

    format: Literal[1] = 1
    record: dict[str, Raw]
    asides: dict[int, list[Plain]]
    """Team talk and whispers by entry, which only its hearers' logs show."""
    film: Film
    gaps_ms: list[int]
    stills: PackedStills = []


def packed(record: Record, asides: dict[int, list[Plain]], film: Film, stills: Stills = ()) -> bytes:
    entries, gaps_ms, previous, then = [], [], record.commitment, 0
    for entry in record.entries:
        left_out = ("n", "at_ms", "hash") if entry["hash"] == hash_of(entry, previous) else ("n", "at_ms")
        entries.append(Raw(to_json({name: value for name, value in entry.items() if name not in left_out})))
        gaps_ms.append(entry["at_ms"] - then)
        previous, then = entry["hash"], entry["at_ms"]
    fields: Plain = record.model_dump(mode="json", exclude={"entries"}) | {"entries": entries}
    stored = _Stored(record=fields, asides=asides, film=film, gaps_ms=gaps_ms, stills=packed_stills(stills))
    return _compressed(stored)


def with_asides(data: bytes, edit: Callable[[int, list[Event]], list[Event]]) -> bytes:
    """A pack with each entry's asides as `edit` gives them. No hash covers those."""
    stored, has_changed = from_json(lzma.decompress(data), _Stored), False
    for n, plain in stored.asides.items():
        asides = from_plain(plain, list[Event])
        if (edited := edit(n, asides)) != asides:
            stored.asides[n], has_changed = decode(compact_json(edited)), True
    return _compressed(stored) if has_changed else data


def _compressed(stored: _Stored) -> bytes:
    return lzma.compress(to_json(stored), check=lzma.CHECK_CRC32, filters=_XZ)


class Pack:
    def __init__(self, data: bytes) -> None:
        stored = from_json(lzma.decompress(data), _Stored)
        self.film = stored.film
        self._asides = stored.asides
        self._stills = stored.stills
        self._entries = decode(stored.record.pop("entries"), type=list[Raw])
        self._head = Record.model_validate(to_plain(stored.record) | {"entries": []})
        self._times_ms = [*accumulate(stored.gaps_ms)]
        self._numbers = range(len(self._entries))

    def record(self) -> Record:
        hashes = [self._head.commitment]
        for entry in map(self._plain, self._numbers):
            hashes.append(entry.get("hash") or hash_of(entry, hashes[-1]))
        entries = LazyList(lambda n: self._plain(n) | {"hash": hashes[n + 1]}, self._numbers)
        return self._head.model_copy(update={"entries": entries})

    def log(self) -> Sequence[Entry]:
        """Without the hashes, which only a record needs."""
        return LazyList(self._entry, self._numbers)

    def replay(self, seen_as: str, widest: str = ALL) -> Replay:
        return replay_of(self.film, self.log(), seen_as, widest)

    def stills(self, start: int = 0) -> Stills:
        """Those of its broadcast, from an entry on."""
        return unpacked_stills(self._stills, start)

    def _plain(self, n: int) -> Plain:
        return {"n": n, "at_ms": self._times_ms[n], **decode(self._entries[n])}

    def _entry(self, n: int) -> Entry:
        return from_plain(self._plain(n) | {"asides": self._asides.get(n, [])}, Entry)
