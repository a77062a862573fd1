"""Initiative Stack: close combat by declarations, one roll a round, and margins of success."""

from engine.rulesets.stack.ruleset import Stack

__all__ = ["Stack"]
