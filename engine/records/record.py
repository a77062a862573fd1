"""A finished battle as it is published. docs/fairness.md describes it for those who write a checker."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field

from engine.board.grid import Alphabet

RECORD_FORMAT = 2

Plain = dict[str, Any]
"""A log entry as JSON. It is never passed through a model, which a later version may have changed."""


class Record(BaseModel):
    format: int = Field(default=RECORD_FORMAT, ge=1)
    id: str
    ruleset: str
    rules_version: int
    alphabet: Alphabet
    players: list[int]
    """By seat, as they sat at the end. People have numbers from 1; format 1 has their Telegram ids."""
    overseers: list[int] = []
    """Everyone who had the all-seeing view at any time."""
    winners: list[int]
    commitment: str
    seed: str
    choice_ids: list[str]
    salt: str
    last_hash: str
    entries: Sequence[Plain]
    """Each exactly as it was hashed."""


class Tampered(Exception):
    def __init__(self, entry: int | None, why: str) -> None:
        super().__init__(why if entry is None else f"entry {entry}: {why}")
        self.entry = entry
