"""The record of what the bot asked for, and the failures planted in its way."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from app.demo.telegram.errors import ApiError


@dataclass(frozen=True)
class Call:
    """One Bot API call. Two are equal when they asked the same and fared the same, at whatever time.

    `params` are the form's fields as sent, except that an upload's random name is replaced by its SHA-256.
    `chat_id` is whom the call was for: the answer to a tap is for the user who tapped.
    """

    method: str
    params: dict[str, str]
    chat_id: int | None
    status: int
    error: str | None
    at: float = field(compare=False)


@dataclass
class Fault:
    method: str
    """A name, or a pattern such as `send*`."""
    error: ApiError
    times: int
    chat_id: int | None


class Faults:
    def __init__(self) -> None:
        self._planted: list[Fault] = []

    def plant(self, fault: Fault) -> None:
        self._planted.append(fault)

    def spring(self, method: str, chat_id: int | None) -> None:
        for fault in self._planted:
            if (
                fault.times > 0
                and fnmatchcase(method.lower(), fault.method.lower())
                and fault.chat_id in (None, chat_id)
            ):
                fault.times -= 1
                raise fault.error
