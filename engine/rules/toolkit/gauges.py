"""What a GM's figure or change makes of a gauge."""

from engine.protocol.prompt import adjusted
from engine.protocol.refusal import Refusal


def bounded(ruleset: str, present: int, value: int | str, most: int, least: int = 0) -> int:
    """The gauge's new value. A change stops at its ends, but a figure above `most` is refused."""
    if isinstance(value, int) and value > most:
        raise Refusal(f"{ruleset}-refusal-too-much", most=most)
    return min(max(adjusted(present, value), least), most)
