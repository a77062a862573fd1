"""How large a workbook may be, and the ways in which reading one fails."""

from enum import IntEnum

MOST_UNPACKED = 16 * 1024 * 1024
MOST_CELLS = 250_000
"""On all its visible sheets, each counted from A1 to its last filled row and column."""
MOST_MEMORY = 256 * 1024 * 1024
MOST_CPU_SECONDS = 5


class Fault(IntEnum):
    """The reading process exits with one of these."""

    DAMAGED = 10
    LOCKED = 11
    UNPACKED = 12
    CELLS = 13
