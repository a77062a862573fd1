"""Makes an option out of its action's own words."""

from typing import Any

from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase


def offer(action: str, icon: str, *params: Param, why_not: Phrase | None = None, **more: Any) -> Option:
    words: dict[str, Any] = {
        "label": phrase(f"frames-action-{action}"),
        "hint": phrase(f"frames-hint-{action}"),
    }
    return Option(
        action=action, icon=icon, params=list(params), enabled=why_not is None, reason=why_not, **words | more
    )


def percent(chance: float) -> int:
    """What is not sure is never shown as sure."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
