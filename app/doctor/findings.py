"""What the doctor says of one thing."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """A note is something that works, and could be better."""
    subject: str
    state: str
    fix: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict:4} {self.subject}: {self.state}"
        return f"{line}\n     Fix: {self.fix}" if self.fix else line
