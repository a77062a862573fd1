"""Turns what an earlier release stored into today's format. No other code knows of the earlier formats."""

FORMATS: dict[str, int] = {}


def migrated(kind: str, stored: bytes, entries: list[bytes]) -> tuple[bytes, list[bytes]]:
    raise LookupError(kind)
