"""All that is kept of a finished battle's past, in one compressed piece."""

import lzma
from itertools import accumulate
from typing import Any, Literal, Self

from msgspec import Struct

from engine.battle.log import Entry, hash_of
from engine.protocol.codec import from_json, from_plain, to_json
from engine.records.record import Plain, Record
from engine.records.replay import Film, Replay, replay_of

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20, "pb": 0}]


class _Stored(Struct, kw_only=True):
    """Hashes, numbers and times do not compress, so the record lacks what can be worked out again."""

    format: Literal[1] = 1
    record: dict[str, Any]
    asides: dict[int, list[Plain]]
    film: Film
    gaps_ms: list[int]


class Pack(Struct, kw_only=True):
    record: Record
    asides: dict[int, list[Plain]]
    """Team talk and whispers by entry, which only its hearers' logs show."""
    film: Film

    @classmethod
    def unpacked(cls, data: bytes) -> Self:
        stored = from_json(lzma.decompress(data), _Stored)
        entries, previous = stored.record["entries"], stored.record["commitment"]
        for n, at_ms in enumerate(accumulate(stored.gaps_ms)):
            entries[n] = {"n": n, "at_ms": at_ms, **entries[n]}
            previous = entries[n].setdefault("hash", hash_of(entries[n], previous))
        return cls(record=Record.model_validate(stored.record), asides=stored.asides, film=stored.film)

    def packed(self) -> bytes:
        entries, gaps_ms, previous, then = [], [], self.record.commitment, 0
        for entry in self.record.entries:
            left_out = ("n", "at_ms", "hash") if entry["hash"] == hash_of(entry, previous) else ("n", "at_ms")
            entries.append({name: value for name, value in entry.items() if name not in left_out})
            gaps_ms.append(entry["at_ms"] - then)
            previous, then = entry["hash"], entry["at_ms"]
        record = self.record.model_dump(mode="json", exclude={"entries"}) | {"entries": entries}
        stored = _Stored(record=record, asides=self.asides, film=self.film, gaps_ms=gaps_ms)
        return lzma.compress(to_json(stored), check=lzma.CHECK_CRC32, filters=_XZ)

    def log(self) -> list[Entry]:
        return [
            from_plain(entry | {"asides": self.asides.get(entry["n"], [])}, Entry)
            for entry in self.record.entries
        ]

    def replay(self, seen_as: str) -> Replay:
        return replay_of(self.film, self.log(), seen_as)
