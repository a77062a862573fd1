"""Time-outs in a row, of which a seat is warned until it has had too many and forfeits."""

from typing import Annotated

from pydantic import Field

from engine.protocol.events import Line, Seat
from engine.protocol.text import phrase
from engine.rules.context import ActionContext

TimeOutLimit = Annotated[int, Field(ge=1, le=10)]


def warn_or_forfeit(ruleset: str, context: ActionContext, seat: Seat, left: int) -> bool:
    """True if the seat has no time-outs left, and so forfeits. Otherwise tells it how many it has."""
    if left <= 0:
        return True
    warning = phrase(f"{ruleset}-log-time-out", left=left)
    context.tell([seat], Line(text=warning, tone="alert"))
    return False
