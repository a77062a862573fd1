"""Turns what was said about a walk or a turn into cells and directions."""

from typing import NamedTuple

from bot.orders.answers import Illegal, quoted
from bot.orders.choices import key_of
from bot.orders.clauses import Clause
from bot.orders.roles import Role
from bot.orders.situation import Situation
from bot.orders.tokens import COMPASS, Token
from engine.battle.intents import Reach, apart, enemy_cells, reach_of, whereabouts
from engine.board.grid import STEPS, Cell, Direction
from engine.protocol.prompt import MAX_PATH, Option
from engine.protocol.view import View

SHORT_RETREAT = 3
"""How many cells "fall back" goes when it does not say."""
_MOST_TRIED = 10
_EIGHTHS = {"ahead": 0, "right": 2, "back": 4, "left": 6}


class Way(NamedTuple):
    paths: list[list[Cell]]
    """The first with which the whole order is legal is taken. With none, the walker is there already."""
    is_guess: bool = False
    is_open: bool = False
    """It is one of several distances, of which the order names none."""


def directions(token: Token, facing: Direction | None) -> list[Direction]:
    """As on the map, then as the fighter has it: "left" is both."""
    ways = [way for way in STEPS if COMPASS + way in token.means(Role.THING)]
    if facing:
        compass = list(STEPS)
        ways += [compass[(compass.index(facing) + _EIGHTHS[side]) % 8] for side in token.means(Role.SIDE)]
    return list(dict.fromkeys(ways))


class Walk:
    """One clause's walk. The tokens that it makes use of are taken out of `left`."""

    def __init__(
        self, clause: Clause, left: list[Token], here: Situation, option: Option, view: View
    ) -> None:
        self._clause, self._left, self._here, self._option, self._view = clause, left, here, option, view

    def ways(self, *, before_a_blow: bool) -> list[Way]:
        """Several are rival readings, and none means that the clause does not say where to."""
        if any(token.cell for token in self._left):
            return [self._through_cells()]
        if (origin := self._here.cell) is None:
            return []
        clause, threats = self._clause, self._threats()
        goal = self._goal(origin)
        headings = [token for token in self._left if token.is_direction]
        sides = {side for token in headings if not token.has(Role.THING) for side in token.means(Role.SIDE)}
        is_measured = self._paces() is not None
        if clause.has(Role.COVER):
            return [self._to_cover(origin, threats)]
        if goal:
            return [self._towards(origin, goal)]
        if (
            self._here.start not in (origin, None)
            and not is_measured
            and (clause.has(Role.RETURN) or sides == {"back"})
        ):
            self._use(headings)
            return [Way([[self._here.start or origin]], is_guess=not clause.has(Role.RETURN))]
        by_enemy = bool(sides) and threats and not (self._here.facing and is_measured)
        is_from_someone = not clause.has(Role.TOWARDS) and any(
            token.units and token.after is Role.FROM for token in self._left
        )
        if (by_enemy and sides == {"back"}) or (
            (clause.has(Role.AWAY, Role.FAR) or is_from_someone) and not headings
        ):
            return [self._away(origin, threats)]
        is_ahead = by_enemy and sides == {"ahead"} and (is_measured or before_a_blow)
        if threats and (
            is_ahead or (clause.has(Role.TOWARDS) and sides <= {"ahead"} and len(sides) == len(headings))
        ):
            way = self._towards(origin, min(threats, key=lambda cell: apart(origin, cell)))
            is_plain = len(threats) == 1 and (clause.has(Role.TOWARDS) or is_measured)
            return [way._replace(is_guess=way.is_guess or not is_plain)]
        return self._by_compass(origin, headings)

    def _use(self, tokens: list[Token]) -> None:
        self._left[:] = [token for token in self._left if token not in tokens]

    def _figures(self) -> list[Token]:
        return [
            token
            for token in self._left
            if token.has(Role.PACES)
            or (token.is_figure and not (token.cell or token.has(Role.TAG) and not token.after))
        ]

    def _paces(self) -> int | None:
        clause, figures = self._clause, self._figures()
        costs = [note.number for note in clause.notes[:1] if not note.has(Role.LEFT, Role.PRICE)]
        if figures or clause.has(Role.STEP):
            return figures[0].number if figures else 1
        return costs[0] // self._option.cost if costs and costs[0] and self._option.cost else None

    def _reach(self, origin: Cell, most: int | None) -> Reach:
        points = self._here.points
        reach = reach_of(self._view, self._option, origin, points, is_current=self._here.is_current)
        return Reach(
            reach.field,
            origin,
            {cell: steps for cell, steps in reach.steps.items() if steps <= (most or MAX_PATH)},
        )

    def _threats(self) -> list[Cell]:
        named = [token.units for token in self._left if token.units and token.after is not Role.TO]
        cells = [
            whereabouts(unit)
            for unit in self._view.units
            if any(unit.id in units for units in named) and not unit.mine
        ]
        return [cell for cell in cells if cell] or enemy_cells(self._view)

    def _goal(self, origin: Cell) -> Cell | None:
        """The nearest marker of a kind that is named, or a unit that is walked up to."""
        for token in self._left:
            goals = [
                marker.cell
                for marker in self._view.markers
                if key_of(marker.label) in token.means(Role.THING)
            ]
            is_approached = token.after is Role.TO or (token.after is None and self._clause.has(Role.TOWARDS))
            if token.units and is_approached and not self._clause.has(Role.AWAY):
                units = [
                    unit for unit in self._view.units if unit.id in token.units and unit.id != self._here.unit
                ]
                goals += [cell for unit in units if (cell := whereabouts(unit))]
                if not goals and units:
                    raise Illegal("orders-nobody-there", words=quoted(self._clause.words))
            if goals:
                self._is_one_of_several = len(goals) > 1 and bool(token.units)
                self._left.remove(token)
                return min(goals, key=lambda cell: apart(origin, cell))
        return None

    _is_one_of_several = False

    def _through_cells(self) -> Way:
        tokens = [token for token in self._left if token.cell]
        cells, leads = [token.cell for token in tokens if token.cell], [token.after for token in tokens]
        if len(cells) > 1 and cells[0] == self._here.cell:
            del cells[0], leads[0]
        last_led = max((place for place, lead in enumerate(leads) if lead), default=0)
        if last_led and leads[last_led] is Role.VIA and leads[last_led - 1] is not Role.VIA:
            # "To F7 via E5" names its end first.
            cells.append(cells.pop(last_led - 1))
        origin = self._here.cell or cells[0]
        agreeing = [
            token for token in self._figures() if token.number == sum(map(apart, [origin, *cells], cells))
        ]
        self._use([*tokens, *agreeing, *(token for token in self._left if token.units or token.is_direction)])
        return Way([cells], is_guess=all(lead is Role.VIA for lead in leads))

    def _towards(self, origin: Cell, goal: Cell) -> Way:
        paces = self._paces()
        self._use(
            [*self._figures()[:1], *(token for token in self._left if token.is_direction or token.units)]
        )
        reach = self._reach(origin, paces)
        is_taken = any(unit.cell == goal and not unit.out for unit in self._view.units)
        if apart(origin, goal) <= is_taken:
            return Way([])
        return self._best(reach, reach.towards(goal), paces)._replace(is_guess=self._is_one_of_several)

    def _away(self, origin: Cell, threats: list[Cell]) -> Way:
        """It leaves a point unless told to use them all, for the last one would end the turn."""
        paces, clause, points = self._paces(), self._clause, self._here.points
        self._use(
            [*self._figures()[:1], *(token for token in self._left if token.is_direction or token.units)]
        )
        most = paces or (None if clause.has(Role.FAR, Role.UTMOST) else SHORT_RETREAT)
        if points and points > 1 and not (paces or clause.has(Role.UTMOST)):
            most = min(most or points, points - 1)
        reach = self._reach(origin, most)
        return self._best(reach, reach.away_from(threats), paces)

    def _to_cover(self, origin: Cell, threats: list[Cell]) -> Way:
        self._use([token for token in self._left if token.is_direction or token.units])
        reach = self._reach(origin, None)
        return self._best(reach, reach.behind_cover(threats)[:1], None)._replace(is_guess=True)

    def _best(self, reach: Reach, cells: list[Cell], paces: int | None) -> Way:
        """The best few, and then the best at each shorter distance, which leaves points for what follows."""
        if not cells:
            raise Illegal("orders-nowhere", words=quoted(self._clause.words))
        shorter = {reach.steps[cell]: cell for cell in reversed(cells)}
        fallbacks = (
            []
            if paces
            else [shorter[steps] for steps in sorted(shorter, reverse=True) if steps < reach.steps[cells[0]]]
        )
        paths = [[cell] for cell in dict.fromkeys([*cells[:2], *fallbacks[:_MOST_TRIED]])]
        return Way(paths, is_guess=bool(paces) and reach.steps[cells[0]] != paces)

    def _by_compass(self, origin: Cell, headings: list[Token]) -> list[Way]:
        """Legs such as "3 steps north" or "north 3"."""
        figures, paces = self._figures(), self._paces()
        self._use([token for token in self._left if token.units])
        if not headings:
            return []
        if len(headings) > 1 and len(figures) == len(headings):
            self._use(headings + figures)
            cells, facing = [origin], self._here.facing
            for heading, figure in zip(headings, figures, strict=True):
                if not (ways := directions(heading, facing)):
                    return []
                facing = ways[0]
                cells += _line(cells[-1], facing, figure.number or 0)
            return [
                Way(
                    [cells[1:]],
                    is_guess=any(len(directions(heading, self._here.facing)) > 1 for heading in headings),
                )
            ]
        ways = directions(headings[0], self._here.facing)
        agreeing = [
            heading for heading in headings if set(directions(heading, self._here.facing)) & set(ways)
        ]
        self._use(agreeing + figures[:1])
        if paces:
            return [Way([_line(origin, way, paces)]) for way in ways]
        lines = [line for way in ways if (line := self._reach(origin, None).along(way))]
        if not lines and ways:
            raise Illegal("orders-nowhere", words=quoted(self._clause.words))
        if self._clause.has(Role.UTMOST):
            return [Way([[cell] for cell in line[:_MOST_TRIED]]) for line in lines]
        return [
            Way([[cell]], is_open=True)
            for line in lines[:1]
            for cell in dict.fromkeys([*line[:-6:-1], line[0]])
        ]


def _line(start: Cell, direction: Direction, paces: int) -> list[Cell]:
    east, south = STEPS[direction]
    return [(start[0] + east * step, start[1] + south * step) for step in range(1, min(paces, MAX_PATH) + 1)]
