"""Sends the log to standard error, as text or as lines of JSON, with every secret kept out."""

import json
import logging
import re
import traceback
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

BLOT = "***"
SIGN_IN = r"(?<=\btma )\S+|(?<!\S)\S*(?:auth_date|hash)(?:=|%3D)\S+"
"""A Mini App's initData, in a header or an address. Whoever has it can play as its user for a day."""


class Discreet(logging.Formatter):
    """An exception is told by its type and its place alone, for its message may quote a battle's state."""

    def __init__(self, secrets: Iterable[str], as_json: bool = False) -> None:
        super().__init__()
        longest_first = sorted(secrets, key=len, reverse=True)
        self._secret = re.compile("|".join([SIGN_IN, *map(re.escape, longest_first)]))
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name == "asyncio":
            message = message.partition("\n")[0]  # The rest quotes the task, with its exception.
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._secret.sub(BLOT, message),
        }
        if record.exc_info and (error := record.exc_info[1]):
            fields["error"] = type(error).__name__
            fields["traceback"] = self._secret.sub(BLOT, "".join(_trace(error)).rstrip())
        if self._as_json:
            return json.dumps(fields)
        line = "{time} {level} {logger}: {message}".format_map(fields)
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


def start_logging(secrets: Iterable[str] = (), as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets, as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)


def _trace(error: BaseException, depth: int = 5) -> Iterator[str]:
    if depth and (cause := error.__cause__ or (None if error.__suppress_context__ else error.__context__)):
        yield from _trace(cause, depth - 1)
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__module__}.{type(error).__qualname__}\n"
