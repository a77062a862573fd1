"""A throw as people write it, such as 2d6+3."""

import re
from typing import NamedTuple

MOST_DICE = 20
MOST_SIDES = 100
MOST_BONUS = 999

_DICE = r"([0-9]{0,3})[dдк]([0-9]{1,4})"
_TERM = re.compile(rf" ?([+−-]) ?(?:{_DICE}|([0-9]{{1,4}}))")


class Throw(NamedTuple):
    dice: list[int]
    """The sides of each."""
    bonus: int


def throw_of(text: str) -> Throw | None:
    """None if it is no throw, or is beyond the limits. Dice may be added, but not taken away."""
    rest, dice, bonus = f"+{text.lower()}", list[int](), 0
    while term := _TERM.match(rest):
        sign, count, sides, figure = term.groups()
        if figure:
            bonus += int(figure) if sign == "+" else -int(figure)
        elif sign == "+" and int(count or 1) and 2 <= int(sides) <= MOST_SIDES:
            dice += [int(sides)] * int(count or 1)
        else:
            return None
        rest = rest[term.end() :]
    is_sound = not rest and 1 <= len(dice) <= MOST_DICE and abs(bonus) <= MOST_BONUS
    return Throw(dice, bonus) if is_sound else None
