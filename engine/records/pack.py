"""All that is kept of a finished battle's past, in one compressed piece."""

import json
import lzma
from itertools import accumulate
from typing import Literal, Self

from msgspec import Struct

from engine.battle.log import Entry, hash_of
from engine.protocol.codec import from_plain, to_plain
from engine.records.record import Plain, Record
from engine.records.replay import Film, Replay, replay_of

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20, "pb": 0}]


class Pack(Struct, kw_only=True):
    format: Literal[1] = 1
    record: Record
    asides: dict[int, list[Plain]]
    """Team talk and whispers by entry, which only its hearers' logs show."""
    film: Film

    @classmethod
    def unpacked(cls, data: bytes) -> Self:
        plain = json.loads(lzma.decompress(data))
        entries, previous = plain["record"]["entries"], plain["record"]["commitment"]
        for n, at_ms in enumerate(accumulate(plain["gaps_ms"])):
            entries[n] = {"n": n, "at_ms": at_ms, **entries[n]}
            previous = entries[n].setdefault("hash", hash_of(entries[n], previous))
        return from_plain(plain, cls)

    def packed(self) -> bytes:
        """Hashes, numbers and times do not compress, so what can be worked out again is left out."""
        plain, previous, then = to_plain(self), self.record.commitment, 0
        plain["gaps_ms"] = []
        for entry in plain["record"]["entries"]:
            expected, previous = hash_of(entry, previous), entry["hash"]
            if previous == expected:
                del entry["hash"]
            plain["gaps_ms"].append(entry["at_ms"] - then)
            then = entry.pop("at_ms")
            del entry["n"]
        text = json.dumps(plain, separators=(",", ":"), ensure_ascii=False)
        return lzma.compress(text.encode(), check=lzma.CHECK_CRC32, filters=_XZ)

    def log(self) -> list[Entry]:
        return [
            from_plain(entry | {"asides": self.asides.get(entry["n"], [])}, Entry)
            for entry in self.record.entries
        ]

    def replay(self, seen_as: str) -> Replay:
        return replay_of(self.film, self.log(), seen_as)
