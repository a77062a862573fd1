"""Cells, the eight directions, and the labels that players call cells by."""

from functools import lru_cache
from math import hypot
from string import ascii_uppercase
from typing import Literal

Cell = tuple[int, int]
"""Column and row, from 0, with north up."""

Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Alphabet = str
"""The name of one in LETTERS, or the very letters of a map that has its own."""

STEPS: dict[Direction, Cell] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}

LETTERS: dict[Alphabet, str] = {
    "latin": ascii_uppercase,
    "cyrillic": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
}
FEWEST_LETTERS = 10
"""Alone and in pairs, so many can label the widest map."""


def is_alphabet(alphabet: str) -> bool:
    are_distinct = len(set(alphabet)) == len(alphabet) >= FEWEST_LETTERS
    return alphabet in LETTERS or (
        are_distinct and any(set(alphabet) <= set(usual) for usual in LETTERS.values())
    )


def column_label(column: int, alphabet: Alphabet) -> str:
    letters = LETTERS.get(alphabet, alphabet)
    lap, place = divmod(column, len(letters))
    return (letters[lap - 1] if lap else "") + letters[place]


def cell_label(cell: Cell, alphabet: Alphabet) -> str:
    return f"{column_label(cell[0], alphabet)}{cell[1] + 1}"


def shown_column(label: str) -> str:
    """A capital З cannot be told from a 3, so a column's or a cell's label is shown with a small one."""
    return label.replace("З", "з")


def direction_to(origin: Cell, goal: Cell) -> Direction:
    """Whichever of the eight directions points most nearly at the goal."""
    return _nearest_direction(goal[0] - origin[0], goal[1] - origin[1])


@lru_cache(maxsize=1024)
def _nearest_direction(east: int, south: int) -> Direction:
    return max(STEPS, key=lambda way: (east * STEPS[way][0] + south * STEPS[way][1]) / hypot(*STEPS[way]))


def distance(one: Cell, other: Cell) -> int:
    """In steps on open ground, where a diagonal one counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def are_neighbours(one: Cell, other: Cell) -> bool:
    return distance(one, other) == 1
