"""The ways to say no. Whatever raises one of these has changed nothing."""

from engine.protocol.text import Phrase, Text, phrase


class Refusal(Exception):
    """What was asked is against the rules. The reason is safe to show to whoever asked."""

    def __init__(self, key: str, /, **args: int | str | Text) -> None:
        super().__init__(key)
        self.reason: Phrase = phrase(key, **args)


class Stale(Refusal):
    """The answer is to a prompt that has since changed."""


class Forbidden(Refusal):
    """Whoever asked has no right to."""


class Missing(Refusal):
    """There is no such thing."""


class TooMany(Refusal):
    """Whoever asked has reached a limit."""
