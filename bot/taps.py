"""The answers to a prompt that take one tap: those on its slates, and the choices of a lone question."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from engine.protocol.prompt import Choice, Option, Param, Prompt
from engine.protocol.slate import Tap

HEADING = "0 #"
"""What a button carries that only names the taps beside it."""
FIRST_PAGE = "@"
"""What a button carries that turns the keyboard back. The names of its other pages begin with it."""
MOST_LAID_OUT = 12
_MOST_BESIDE = 2


class LaidOut(NamedTuple):
    param: Param
    taps: list[Tap]

    @property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.param.choices or [] if isinstance(choice, Choice)]


def slated(prompt: Prompt) -> list[Tap]:
    return [tap for slate in prompt.slates for row in slate.rows for tap in row.taps]


def laid_out(prompt: Prompt) -> LaidOut | None:
    """Where a prompt is little more than one list to pick from, opening that list would waste a tap."""
    options = [option for option in prompt.options if option.enabled and not option.keyless]
    asking = [option for option in options if option.params]
    if slated(prompt) or len(asking) != 1 or len(options) > 1 + _MOST_BESIDE or asking[0].cost:
        return None
    option, param = asking[0], asking[0].params[0]
    if param.kind not in ("unit", "choice") or param.compass or param.optional:
        return None
    taps = [
        Tap(label=option.label, action=option.action, args={param.name: value}) for value in param.values()
    ]
    return LaidOut(param, taps) if 1 < len(taps) <= MOST_LAID_OUT else None


def is_given_by(taps: Sequence[Tap], option: Option) -> bool:
    """Taps may offer only the likeliest of an option's answers, and then the rest need its button."""
    own = [tap for tap in taps if tap.action == option.action]
    listed = [param for param in option.params if not (param.optional and param.kind == "cell")]
    answers = ((param.name, value) for param in listed for value in param.values())
    is_whole = all(any(tap.args.get(name) == value for tap in own) for name, value in answers)
    return bool(own) and (option.draft or is_whole)


def mark_of(tap: Tap) -> str:
    """Fits any button, and means the same for as long as the tap is on offer."""
    return "#" + hashlib.blake2b(f"{tap.action} {tap.args}".encode(), digest_size=5).hexdigest()


def marked(prompt: Prompt | None, mark: str) -> Tap | None:
    laid = laid_out(prompt) if prompt else None
    taps = [*(slated(prompt) if prompt else []), *(laid.taps if laid else [])]
    return next((tap for tap in taps if mark_of(tap) == mark), None)
