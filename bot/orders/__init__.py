"""Reads a typed order into a plan, from nothing but its author's view and previews."""

from bot.orders.answers import Ambiguous, Illegal, Malformed, Reading, Step
from bot.orders.hint import example
from bot.orders.reading import read_order, read_value

__all__ = ["Ambiguous", "Illegal", "Malformed", "Reading", "Step", "example", "read_order", "read_value"]
