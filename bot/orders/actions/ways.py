"""Turns what was said about a walk or a turn into cells and directions."""

from dataclasses import replace
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from bot.orders.actions.situation import Situation
from bot.orders.answers import Illegal, quoted
from bot.orders.scanning.tokens import COMPASS, Token
from bot.orders.syntax.clauses import Clause
from bot.orders.words.morphology import Form
from bot.orders.words.props import markers_named
from bot.orders.words.roles import Role
from engine.battle.intents import Reach, apart, enemy_cells, reach_of, whereabouts
from engine.board.grid import STEPS, Cell, Direction
from engine.protocol.prompt import MAX_PATH, Option
from engine.protocol.view import View

SHORT_RETREAT = 3
"""How many cells "fall back" goes when it does not say."""
_MOST_TRIED = 10
_MOST_DISTANCES = 5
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
        ways += [turned(facing, side) for side in token.means(Role.SIDE)]
    return list(dict.fromkeys(ways))


def turned(facing: Direction, side: str) -> Direction:
    compass = list(STEPS)
    return compass[(compass.index(facing) + _EIGHTHS[side]) % 8]


class Walk:
    """One clause's walk. The tokens that it makes use of are taken out of `left`."""

    def __init__(
        self, clause: Clause, left: list[Token], here: Situation, option: Option, view: View
    ) -> None:
        self._clause, self._left, self._here, self._option, self._view = clause, left, here, option, view
        self._headings = [token for token in left if token.is_direction]
        self._figures = [token for token in left if self._is_a_distance(token)]
        self._units = [token for token in left if token.units]
        self._paces = self._distance()

    def ways(self, *, before_a_blow: bool) -> list[Way]:
        """Several are rival readings, and none means that the clause does not say where to."""
        if any(token.cell for token in self._left):
            return [self._through_cells()]
        if (origin := self._here.cell) is None:
            return []
        if way := self._by_purpose(origin, before_a_blow=before_a_blow):
            self._use([*self._figures[:1], *self._agreeing(way), *self._units])
            return [way]
        self._use(self._units)
        if len(self._headings) > 1 and len(self._figures) == len(self._headings):
            return self._by_legs(origin)
        return self._by_compass(origin) if self._headings else []

    def _is_a_distance(self, token: Token) -> bool:
        is_a_tag = token.has(Role.TAG) and (token.leading or not self._headings)
        return token.has(Role.PACES) or (token.is_figure and not (token.cell or is_a_tag))

    def _distance(self) -> int | None:
        if self._figures or self._clause.has(Role.STEP):
            return self._figures[0].number if self._figures else 1
        costs = [note.number for note in self._clause.notes[:1] if not note.has(Role.LEFT, Role.PRICE)]
        return costs[0] // self._option.cost if costs and costs[0] and self._option.cost else None

    def _use(self, tokens: list[Token]) -> None:
        self._left[:] = [token for token in self._left if token not in tokens]

    def _through_cells(self) -> Way:
        tokens = [token for token in self._left if token.cell]
        cells, leads = [token.cell for token in tokens if token.cell], [token.after for token in tokens]
        if len(cells) > 1 and cells[0] == self._here.cell:
            del cells[0], leads[0]
        last_led = max((place for place, lead in enumerate(leads) if lead), default=0)
        if last_led and leads[last_led] is Role.VIA and leads[last_led - 1] is not Role.VIA:
            # "To F7 via E5" names its end first.
            cells.append(cells.pop(last_led - 1))
        is_guess = self._add_markers(cells) or all(lead is Role.VIA for lead in leads)
        length = sum(map(apart, [self._here.cell or cells[0], *cells], cells))
        way = Way([cells], is_guess=is_guess)
        is_part_way = self._clause.has(Role.NEARBY) and len(cells) == 1 and (self._paces or length) < length
        if is_part_way and self._here.cell:
            way, length = self._towards(self._here.cell, cells, is_guess=True), self._paces or 0
        measures = [token for token in self._figures if token.number == length]
        # "Move Boris to B7" is no walk of one's own.
        is_closing = self._clause.has(Role.TOWARDS, Role.AWAY)
        units = [
            token for token in self._units if token.after or is_closing or self._here.unit in token.units
        ]
        self._use([*tokens, *units, *self._agreeing(way), *measures])
        return way

    def _add_markers(self, cells: list[Cell]) -> bool:
        """Goes through those that are named as on the way. Says whether another would have done as well."""
        is_guess = False
        for token in [*self._left]:
            marked = [marker.cell for marker in markers_named(self._view, token.means(Role.THING))]
            if not marked or token.cell or self._clause.has(Role.NEARBY):
                continue
            if set(marked).isdisjoint(cells):
                if token.after not in (Role.VIA, None):
                    continue
                ends = [self._here.cell or cells[0], *cells][-2:]
                detours = sorted((sum(dist(end, cell) for end in ends), cell) for cell in marked)
                cells.insert(-1, detours[0][1])
                is_guess |= len(detours) > 1 and detours[1][0] - detours[0][0] < 1
            self._left.remove(token)
        return is_guess

    def _agreeing(self, way: Way) -> list[Token]:
        """The headings that some leg of a walk bears out. "Back" and "up" may be said of any."""
        if not (way.paths and self._here.cell):
            return self._headings
        legs = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise([self._here.cell, *way.paths[0]])]

        def agrees(heading: Token) -> bool:
            if heading.has(Role.SIDE) or heading.word in ("up", "down"):
                return True
            steps = (STEPS[direction] for direction in directions(heading, None))
            is_along = any(east * x + south * y > 0 for (east, south), (x, y) in product(steps, legs))
            return is_along and heading.after in (None, Role.TO, Role.VIA)

        return [*filter(agrees, self._headings)]

    def _by_purpose(self, origin: Cell, *, before_a_blow: bool) -> Way | None:
        """With no facing or no distance to go by, "back" is away from the enemy and "ahead" towards them."""
        clause, here, threats = self._clause, self._here, self._threats()
        sides = {min(token.means(Role.SIDE)) if not token.has(Role.THING) else "" for token in self._headings}
        if clause.has(Role.COVER):
            reach = self._reach(origin, None)
            return self._best(reach, reach.behind_cover(threats)[:1], is_guess=True)
        if goals := self._goals(is_closing=before_a_blow or clause.has(Role.TOWARDS)):
            rivals = [goal for goal in goals if self._units or apart(origin, goal) <= (here.points or 0)]
            is_passed = any(
                token.after in (Role.VIA, Role.FROM) for token in clause.arguments if not token.units
            )
            return self._towards(origin, goals, is_guess=len(rivals) > 1 or is_passed)
        if (
            here.start
            and here.start != origin
            and not self._paces
            and (clause.has(Role.RETURN) or sides == {"back"})
        ):
            return Way([[here.start]], is_guess=not clause.has(Role.RETURN))
        goes_by_enemy = threats and not (here.facing and self._paces)
        is_from_someone = not clause.has(Role.TOWARDS) and any(
            token.after is Role.FROM and token.form is not Form.MEANS for token in self._units
        )
        if (goes_by_enemy and sides == {"back"}) or (
            (clause.has(Role.AWAY) or is_from_someone) and not sides
        ):
            return self._away(origin, threats)
        if (
            threats
            and before_a_blow
            and not self._paces
            and [token.word for token in self._headings] == ["up"]
        ):
            return self._towards(origin, threats, is_guess=len(threats) > 1)
        is_ahead = goes_by_enemy and sides == {"ahead"} and (self._paces or before_a_blow)
        if threats and (is_ahead or (clause.has(Role.TOWARDS) and sides <= {"ahead"})):
            is_plain = len(threats) == 1 and (clause.has(Role.TOWARDS) or self._paces)
            return self._towards(origin, threats, is_guess=not is_plain)
        return None

    def _threats(self) -> list[Cell]:
        named = {unit for token in self._units if token.after is not Role.TO for unit in token.units}
        cells = [whereabouts(unit) for unit in self._view.units if unit.id in named and not unit.mine]
        return [cell for cell in cells if cell] or enemy_cells(self._view)

    def _goals(self, *, is_closing: bool) -> list[Cell]:
        """The markers of a kind that is named, or the units that are walked up to."""
        clause, view = self._clause, self._view
        for token in self._left:
            things = token.means(Role.THING)
            goals = [marker.cell for marker in markers_named(view, things)]
            is_approached = token.after is Role.TO or (token.after is None and is_closing)
            units = [unit for unit in view.units if unit.id in token.units and unit.id != self._here.unit]
            if units and is_approached and not clause.has(Role.AWAY):
                goals += [cell for unit in units if (cell := whereabouts(unit))]
                if not goals:
                    raise Illegal("orders-nobody-there", words=quoted(clause.words))
            if goals:
                self._left.remove(token)
                return goals
        return []

    def _towards(self, origin: Cell, goals: list[Cell], *, is_guess: bool) -> Way:
        goal = min(goals, key=lambda cell: apart(origin, cell))
        is_taken = any(unit.cell == goal and not unit.out for unit in self._view.units)
        if self._here.is_current and self._here.points and apart(origin, goal) == 1:
            is_taken |= goal not in self._option.params[0].values()
        if apart(origin, goal) <= (1 if is_taken else 0):
            return Way([])
        reach = self._reach(origin, self._paces)
        return self._best(reach, reach.towards(goal), is_guess=is_guess)

    def _away(self, origin: Cell, threats: list[Cell]) -> Way:
        """It leaves a point unless told to use them all, for the last one would end the turn."""
        most, points = self._paces, self._here.points or MAX_PATH
        if not (most or self._clause.has(Role.UTMOST)):
            most = (
                max(points - 1, 1) if self._clause.has(Role.FAR) else min(max(points - 1, 1), SHORT_RETREAT)
            )
        reach = self._reach(origin, most)
        return self._best(reach, reach.away_from(threats), is_guess=False)

    def _reach(self, origin: Cell, most: int | None) -> Reach:
        reach = reach_of(
            self._view, self._option, origin, self._here.points, is_current=self._here.is_current
        )
        return replace(
            reach, steps={cell: steps for cell, steps in reach.steps.items() if steps <= (most or steps)}
        )

    def _best(self, reach: Reach, cells: list[Cell], *, is_guess: bool) -> Way:
        """The best two, and then the best at each shorter distance, which leaves points for what follows."""
        if not cells:
            raise Illegal("orders-nowhere", words=quoted(self._clause.words))
        longest, by_distance = reach.steps[cells[0]], {reach.steps[cell]: cell for cell in reversed(cells)}
        shorter = [by_distance[steps] for steps in range(longest - 1, 0, -1) if steps in by_distance]
        ends = dict.fromkeys([*cells[:2], *([] if self._paces else shorter[:_MOST_TRIED])])
        return Way([[cell] for cell in ends], is_guess=is_guess or self._paces not in (None, longest))

    def _by_legs(self, origin: Cell) -> list[Way]:
        """As in "3 north, 2 east"."""
        cells, facing, is_guess = [origin], self._here.facing, False
        for heading, figure in zip(self._headings, self._figures, strict=True):
            if not (ways := directions(heading, facing)):
                return []
            facing, is_guess = ways[0], is_guess or len(ways) > 1
            cells += line(cells[-1], facing, figure.number or 0)
        self._use(self._headings + self._figures)
        return [Way([cells[1:]], is_guess=is_guess)] if cells[1:] else []

    def _by_compass(self, origin: Cell) -> list[Way]:
        facing = self._here.facing
        ways = directions(self._headings[0], facing)
        self._use(
            [token for token in self._headings if set(directions(token, facing)) & set(ways)]
            + self._figures[:1]
        )
        if self._paces:
            return [Way([line(origin, way, self._paces)]) for way in ways]
        lines = [run for way in ways if (run := self._reach(origin, None).along(way))]
        if ways and not lines:
            raise Illegal("orders-nowhere", words=quoted(self._clause.words))
        if self._clause.has(Role.UTMOST):
            return [Way([[cell] for cell in run[:_MOST_TRIED]]) for run in lines]
        ends = [cell for run in lines[:1] for cell in (*run[::-1][:_MOST_DISTANCES], run[0])]
        return [Way([[cell]], is_open=True) for cell in dict.fromkeys(ends)]


def line(start: Cell, direction: Direction, paces: int) -> list[Cell]:
    east, south = STEPS[direction]
    return [(start[0] + east * step, start[1] + south * step) for step in range(1, min(paces, MAX_PATH) + 1)]
