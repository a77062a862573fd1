"""Turns what was said about a walk or a turn into cells and directions."""

from itertools import product
from math import dist

from bot.orders.situation import Situation
from bot.orders.tokens import Token
from bot.orders.vocabulary import Role
from engine.board.grid import STEPS, Cell, Direction, are_neighbours
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase
from engine.protocol.view import View

_COMPASS = list(STEPS)
_EIGHTHS = {"ahead": 0, "right": 2, "back": 4, "left": 6}


def directions(token: Token, facing: Direction | None) -> list[Direction]:
    """As on the map, then as the fighter has it: "left" is both."""
    ways = [way for way in STEPS if f"grid-direction-{way}" in token.means(Role.THING)]
    if facing:
        ways += [_COMPASS[(_COMPASS.index(facing) + _EIGHTHS[side]) % 8] for side in token.means(Role.SIDE)]
    return list(dict.fromkeys(ways))


def path(tokens: list[Token], here: Situation) -> tuple[list[Cell], list[Token]]:
    """The waypoints, and the tokens that are no part of a walk."""
    if any(token.cell for token in tokens):
        return _through_cells(tokens, here.cell), [token for token in tokens if not token.cell]
    return _by_compass(tokens, here)


def towards(left: list[Token], param: Param, here: Situation, view: View) -> list[Cell]:
    """The nearest marker of a kind that is named, or the nearest cell in reach beside a unit that is."""
    reach = [cell for cell in param.values() if isinstance(cell, tuple)]
    for token in left:
        things = token.means(Role.THING)
        goals = [it.cell for it in view.markers if isinstance(it.label, Phrase) and it.label.key in things]
        if len(token.units) == 1:
            beside = [unit.cell for unit in view.units if unit.id in token.units and unit.cell]
            goals += [cell for cell, other in product(reach, beside) if are_neighbours(cell, other)]
        if goals and (start := here.cell):
            left.remove(token)
            return [min(goals, key=lambda cell: dist(cell, start))]
    return []


def _through_cells(tokens: list[Token], start: Cell | None) -> list[Cell]:
    cells = [token.cell for token in tokens if token.cell]
    leads = [token.after for token in tokens if token.cell]
    if len(cells) > 1 and cells[0] == start:
        del cells[0], leads[0]
    last_led = max((place for place, lead in enumerate(leads) if lead), default=0)
    if last_led and leads[last_led] is Role.VIA and leads[last_led - 1] is not Role.VIA:
        # "To F7 via E5" names its end first.
        cells.append(cells.pop(last_led - 1))
    return cells


def _by_compass(tokens: list[Token], here: Situation) -> tuple[list[Cell], list[Token]]:
    """Legs such as "3 steps north" or "north 3"; without a number, one step."""
    cell, facing, left = here.cell, here.facing, list(tokens)
    cells: list[Cell] = []
    while left and cell:
        leg = left[:2] if len(left) > 1 and (left[0].number is None) != (left[1].number is None) else left[:1]
        count = next((token.number for token in leg if token.number is not None), 1)
        ways = [way for token in leg for way in directions(token, facing)]
        if not ways or not 0 < count < 100:
            break
        facing, left = ways[0], left[len(leg) :]
        east, south = STEPS[facing]
        cells += [(cell[0] + east * step, cell[1] + south * step) for step in range(1, count + 1)]
        cell = cells[-1]
    return cells, left
