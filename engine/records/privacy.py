"""Decides whether a record may go to strangers. One of a battle begun under format 1 may say too much."""

import re
from collections.abc import Collection

from engine.battle.gm.whispers import holds_whisper
from engine.records.record import RECORD_FORMAT, Record

_PERSON_FIELDS = ("by", "player", "old", "new")
_TAP_ID = re.compile(r"[0-9]{15,}")
"""Telegram makes a tap's id from the id of whoever tapped."""


def publishable(record: Record, telegram_ids: Collection[int]) -> Record | None:
    """The record without its people's ids, or None if the hashes cover an id or a whisper."""
    in_choices = any(
        _TAP_ID.fullmatch(choice_id) or any(str(person) in choice_id for person in telegram_ids)
        for choice_id in record.choice_ids
    )
    if in_choices or any(_names_any(entry, telegram_ids) for entry in record.entries):
        return None
    if any(holds_whisper(entry["action"], entry.get("args", {})) for entry in record.entries):
        return None
    if record.format == RECORD_FORMAT:
        return record
    numbers = [seat + 1 if player > 0 else player for seat, player in enumerate(record.players)]
    return record.model_copy(update={"format": RECORD_FORMAT, "players": numbers})


def _names_any(plain: object, telegram_ids: Collection[int]) -> bool:
    if isinstance(plain, list):
        return any(_names_any(item, telegram_ids) for item in plain)
    if not isinstance(plain, dict):
        return False
    named = (plain.get(field) for field in _PERSON_FIELDS)
    if any(isinstance(person, int) and person in telegram_ids for person in named):
        return True
    return any(_names_any(value, telegram_ids) for value in plain.values())
