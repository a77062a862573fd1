"""Sends the log to standard error, with every secret blotted out."""

import logging
import re
from collections.abc import Iterable

BLOT = "***"
SIGN_IN = r"(?<=\btma )\S+|(?<!\S)\S*(?:auth_date|hash)(?:=|%3D)\S+"
"""A Mini App's initData, in a header or an address. Whoever has it can play as its user for a day."""


class Discreet(logging.Formatter):
    """Works on the finished text, because libraries put addresses and headers in their exceptions."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        longest_first = sorted(secrets, key=len, reverse=True)
        self._secret = re.compile("|".join([SIGN_IN, *map(re.escape, longest_first)]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secret.sub(BLOT, super().format(record))


def start_logging(secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
