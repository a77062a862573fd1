"""What the doctor says of one thing."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """A note is something that works, and could be better."""
    subject: str
    state: str
    fix: str = ""
    stops_serve: bool = False
    is_logged: bool = False
    """`serve` starts in spite of it, and says so."""

    @property
    def in_one_line(self) -> str:
        return f"{self.subject}: {self.state}. Fix: {self.fix}."

    def __str__(self) -> str:
        line = f"{self.verdict:4} {self.subject}: {self.state}"
        return f"{line}\n     Fix: {self.fix}" if self.fix else line
