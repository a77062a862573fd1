"""Finishes a text as Telegram does: trims it, and marks the commands, mentions and links in it."""

import re
from collections.abc import Iterable, Iterator

from app.demo.telegram.models import Entity

DETECTED = re.compile(
    r"(?P<url>(?:https?://|(?<![\w./])t\.me/)[^\s<>]*[^\s<>.,;:!?)»\"'])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
)
OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time", "url", "bot_command", "mention"}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def finish(text: str, entities: Iterable[Entity] = ()) -> tuple[str, tuple[Entity, ...]]:
    trimmed = text.strip(" \n")
    cut, size = len(text) - len(text.lstrip(" \n")), utf16_length(trimmed)
    kept = []
    for entity in entities:
        start, end = max(entity.offset - cut, 0), min(entity.offset + entity.length - cut, size)
        if start < end:
            kept.append(entity.model_copy(update={"offset": start, "length": end - start}))
    found = _detect(trimmed, [entity for entity in kept if entity.type in OPAQUE])
    return trimmed, tuple(sorted([*kept, *found], key=lambda entity: (entity.offset, -entity.length)))


def _detect(text: str, taken: list[Entity]) -> Iterator[Entity]:
    for match in DETECTED.finditer(text):
        start, length = utf16_length(text[: match.start()]), utf16_length(match[0])
        if not any(other.offset < start + length and start < other.offset + other.length for other in taken):
            yield Entity(type=str(match.lastgroup), offset=start, length=length)
