"""The one kind of error that an operator is meant to read."""


class CannotStart(Exception):
    """Its message is one line that says what to put right, and holds no secret."""
