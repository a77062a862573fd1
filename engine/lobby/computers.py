"""Computer players hold seats under negative ids, which Telegram gives to no person."""

from collections.abc import Collection
from itertools import count

from engine.protocol.text import Phrase, phrase
from engine.rules.computer import LEVELS, Level


def level_of(player: int) -> Level | None:
    """None for a person."""
    return LEVELS[(-player - 1) % len(LEVELS)] if player < 0 else None


def new_computer(level: Level, taken: Collection[int]) -> int:
    return next(player for player in count(-1 - LEVELS.index(level), -len(LEVELS)) if player not in taken)


def computer_name(player: int) -> Phrase | None:
    level = level_of(player)
    return phrase(f"computer-name-{level}") if level else None
