"""The one way to turn a file down."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase


class Unusable(Refusal):
    """Names the cause, and the line if there is one to blame."""

    def __init__(self, cause: Text, line: int | None = None) -> None:
        if line is None:
            super().__init__("content-error", cause=cause)
        else:
            super().__init__("content-error-at", line=str(line), cause=cause)
        self.cause = cause
        self.line = line


def too_large(most_bytes: int) -> Unusable:
    return Unusable(phrase("content-too-large", most=most_bytes // 1024))
