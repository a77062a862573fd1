"""Fits the words of one clause to the parameters of one option."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product

from msgspec.structs import replace

from bot.orders.actions import values
from bot.orders.actions.hands import Hands
from bot.orders.actions.situation import Situation
from bot.orders.actions.targets import Targets
from bot.orders.actions.values import Value
from bot.orders.actions.ways import Walk
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.scanning.tokens import Token
from bot.orders.syntax.clauses import Clause
from bot.orders.words.choices import choices_of
from bot.orders.words.names import Roll
from bot.orders.words.props import markers_for, markers_named
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary
from engine.battle.intents import enemy_cells
from engine.board.grid import Cell
from engine.protocol.prompt import Action, Option, Param
from engine.protocol.scene import Marker, Unit
from engine.protocol.text import CellName, Phrase, Series, Text
from engine.protocol.view import View

_MOST_MEANINGS = 32
_MOST_NAMED = 12


@dataclass(frozen=True)
class Meaning:
    action: Action | None
    """None for a deed that is done already, or that is passed over."""
    labels: list[Text]
    """Of the action, then of its arguments."""
    leaves: Situation
    """Who has acted, and what is in their hand."""
    fallbacks: tuple[Action, ...] = ()
    """The same deed done in other ways, should the order not be legal with the first."""
    before: tuple[Action, ...] = ()
    """What has to be done first, though the order does not say so."""
    strays: tuple[Token, ...] = ()
    """The words that it has no use for."""
    whole: bool = True
    """No choice had to be made up for it."""
    is_guess: bool = False
    is_open: bool = False
    standing: bool = False


class Fitter:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self._text, self._view, self._vocabulary = text, view, vocabulary
        self.hands = Hands(view.prompt.options if view.prompt else [], vocabulary)
        self._targets = Targets(text, view, roll)
        title = view.prompt.title if view.prompt else None
        named = title.args.values() if isinstance(title, Phrase) else ()
        self._concerned = {unit.id for unit in view.units if unit.name in named}

    def fitted(
        self, option: Option, clause: Clause, here: Situation, *, before_a_blow: bool = False
    ) -> list[Meaning]:
        params = self.hands.params(option)
        left = [
            token for token in clause.arguments if not token.has(Role.FOE) or self._may_take(token, params)
        ]
        here = here.for_unit(
            next((unit for unit in self._view.units if unit.id in {param.unit for param in params}), None)
        )
        self._targets.drop_subject(params, left, here.unit)
        if path := next((param for param in params if param.kind == "path"), None):
            return self._walks(option, path, clause, left, here, before_a_blow=before_a_blow)
        if clause.has(Role.UTMOST):
            left = [token for word in left if (token := _at_its_most(word, params))]
        given = {param.name: values.take_named(param, left, here, self._view) for param in params}
        for name, units in self._targets.take(params, left).items():
            given[name] = _as_values(units)
            here = (
                here.for_unit(units[0]) if here.unit is None and len(units) == 1 and units[0].mine else here
            )
        left, sources = self._without_sources(option, left)
        for param in params:
            given[param.name] = given[param.name] or values.take(param, left, here, self._view)
            if param.kind == "number" and any(token.has(Role.POOL) for token in left):
                raise Malformed("orders-missing", words=quoted(clause.words), kind="choice")
        left = [token for token in left if not self._is_idle(token, params, clause, here)] + sources
        lacking = [param for param in params if not given[param.name] and not param.optional]
        for param in lacking:
            measured = values.take_measured(left, clause, here) if param.kind == "cell" else []
            given[param.name] = measured or self._unsaid(param, option, clause, left)
        is_aim_guessed = any(param.kind == "cell" for param in lacking) or self._is_out_of_sight(
            option, clause
        )
        strays = tuple(token for token in left if self._is_stray(token, option, clause, here))
        given = {name: found for name, found in given.items() if found}
        whole = all(param.kind != "choice" for param in lacking)
        # The only place on offer is no answer to words that speak of something else.
        is_made_up = not whole and bool(clause.named_units or not clause.phrase.is_bare)
        meanings = []
        for chosen in islice(product(*given.values()), _MOST_MEANINGS):
            args = {name: value.value for name, value in zip(given, chosen, strict=True)}
            action = Action(action=option.action, args=args)
            leaves = here.holding(self.hands.after(action, option, here))
            is_idle_turn = option.action in self._vocabulary.turning and here.facing in args.values()
            labels = [option.label, *(value.label for value in chosen)]
            meanings.append(
                Meaning(
                    action,
                    labels,
                    leaves,
                    strays=strays,
                    whole=whole,
                    is_guess=is_idle_turn or is_made_up or is_aim_guessed,
                )
            )
        return meanings

    def _walks(
        self,
        option: Option,
        path: Param,
        clause: Clause,
        left: list[Token],
        here: Situation,
        *,
        before_a_blow: bool,
    ) -> list[Meaning]:
        ways = Walk(clause, left, here, option, self._view).ways(before_a_blow=before_a_blow)
        if not ways:
            raise Malformed("orders-missing", words=quoted(clause.words), kind="path")
        strays = tuple(
            token
            for token in left
            if not (token.acts or token.has(Role.FOE) or (token.has(Role.GEAR) and here.held))
        )
        meanings = []
        for way in ways:
            walks = [Action(action=option.action, args={path.name: cells}) for cells in way.paths]
            labels = [option.label, *(CellName(cell=cells[-1]) for cells in way.paths[:1])]
            first = walks[0] if walks else None
            meanings.append(
                Meaning(
                    first,
                    labels,
                    here,
                    tuple(walks[1:]),
                    strays=strays,
                    is_guess=way.is_guess,
                    is_open=way.is_open,
                )
            )
        return meanings

    def _without_sources(self, option: Option, tokens: list[Token]) -> tuple[list[Token], list[Token]]:
        """One may shoot from a gun, but the place that one goes from is not where one goes."""
        vocabulary = self._vocabulary
        if option.action in vocabulary.targeting | vocabulary.handling | vocabulary.facing:
            return tokens, []
        sources = [
            token
            for token in tokens
            if token.after is Role.FROM and vocabulary.params_for(frozenset({option.action}), token.senses)
        ]
        return [token for token in tokens if token not in sources], sources

    def _may_take(self, pronoun: Token, params: Sequence[Param]) -> bool:
        """It may as well be the "her" of "her sword", so it counts only where it adds something."""
        if any(param.kind == "path" or (param.compass and pronoun.after) for param in params):
            return True
        if pronoun.units & self._vocabulary.props.friends:
            return True
        if pronoun.after and any(param.kind == "cell" for param in params):
            return True
        return len(pronoun.units) == 1 and any(
            param.kind == "unit" and pronoun.units & set(param.values()) and len(param.values()) > 1
            for param in params
        )

    def _is_idle(self, token: Token, params: Sequence[Param], clause: Clause, here: Situation) -> bool:
        """A verb that might have been a value, a parameter's bare name, or what goes without saying."""
        if token.has(Role.GEAR, Role.FOE) or (token.cell and token.cell == here.cell):
            return True
        if any(
            _is_its_object(marker, clause) for marker in markers_named(self._view, token.means(Role.THING))
        ):
            return True
        if token.has(Role.SIDE) and clause.cells and not any(param.compass for param in params):
            return True
        if token.number is not None:
            return False
        if token.units and all(param.kind != "unit" for param in params):
            # "Go to Boris" must not become a move to the only place on offer, which is away from him.
            is_goal = token.after is Role.TO and any(
                param.kind == "choice" and not param.compass for param in params
            )
            is_known = (
                token.units & self._concerned or here.unit in token.units or (self._is_a_duel and token.after)
            )
            return bool(is_known and clause.actions) and not is_goal
        if token.has(Role.SELF) and not token.after:
            return True
        names = token.means(Role.PARAM)
        return token.acts or any(param.name in names and param.kind != "number" for param in params)

    def _is_out_of_sight(self, option: Option, clause: Clause) -> bool:
        """A throw at someone goes to where they were last seen, and they may have gone."""
        named = {unit for token in clause.arguments for unit in token.units}
        return option.action in self._vocabulary.placing and any(
            unit.id in named and unit.cell is None for unit in self._view.units
        )

    @property
    def _is_a_duel(self) -> bool:
        return len(self._view.units) == 2

    def _unsaid(self, param: Param, option: Option, clause: Clause, left: list[Token]) -> list[Value]:
        """All that an argument which was left out might be."""
        default = None if param.compass or option in self._view.anytime else param.default
        if param.kind == "unit":
            return _as_values(self._targets.unsaid(param))
        if param.kind == "cell" and (cells := self._likely_cells(param, option, clause, left)):
            return [Value(cell, CellName(cell=cell)) for cell in cells]
        if param.kind == "number" and not left:
            if isinstance(default, int) or param.min == param.max:
                return [values.figure(default if isinstance(default, int) else param.min or 0)]
        elif param.kind == "choice" and not left and not param.compass:
            choices = [choice for choice in choices_of(param) if choice.value == default] or choices_of(param)
            return [Value(choice.value, choice.label) for choice in choices]
        if param.kind == "choice" and param.choices:
            named = Series(items=[choice.label for choice in choices_of(param)[:_MOST_NAMED]])
            raise Malformed("orders-missing-choice", words=quoted(clause.words), choices=named)
        raise Malformed("orders-missing", words=quoted(clause.words), kind=param.kind)

    def _likely_cells(self, param: Param, option: Option, clause: Clause, left: list[Token]) -> list[Cell]:
        """Those of the enemies for what does harm, and those of the markers that an action is for."""
        if any(token.units for token in left):
            raise Illegal("orders-nobody-there", words=quoted(clause.words))
        if option.reason:
            raise Illegal("orders-illegal", words=quoted(clause.words), reason=option.reason)
        cells = enemy_cells(self._view) if option.damage and option.count else []
        cells += [marker.cell for marker in markers_for(self._view, frozenset({option.action}))]
        return [] if left else [cell for cell in cells if cell in param.values()]

    def _is_stray(self, token: Token, option: Option, clause: Clause, here: Situation) -> bool:
        words = quoted(self._text[token.start : token.end])
        is_item = token.has(Role.THING) and not (token.cell or token.is_direction)
        if self._vocabulary.props.are_marked(token.means(Role.THING)):
            is_item &= option.action in self._vocabulary.taking or bool(
                token.means(Role.THING) & here.carried
            )
        is_used = any(param.kind == "unit" for param in option.params) or here.held in token.means(Role.THING)
        if is_item and (self._vocabulary.taking or (is_used and token.means(Role.THING) & here.carried)):
            self.hands.check(token, words, option, here)
            is_a_second = option.action in self._vocabulary.taking and bool(option.params)
            return is_a_second or option.action in self._vocabulary.tooled | self._vocabulary.closing
        if option.reason and not option.params and not here.begun:
            raise Illegal("orders-illegal", words=quoted(clause.words), reason=option.reason)
        if token.number is None and any(param.name in token.means(Role.PARAM) for param in option.params):
            raise Malformed("orders-missing", words=words, kind="number")
        return True


def _is_its_object(marker: Marker, clause: Clause) -> bool:
    """It stands on the cell that is named, or is what the action is done to and no argument of it."""
    is_done_to = marker.action and marker.action.action in clause.actions and not marker.action.args
    return bool(is_done_to) or any(cell.cell == marker.cell for cell in clause.cells)


def _at_its_most(token: Token, params: Sequence[Param]) -> Token | None:
    """ "The highest stance" is a number, and "all the dice" is what a number with no default comes to."""
    named = next((param for param in params if param.name in token.means(Role.PARAM)), None)
    if named is None or token.number is not None:
        return token
    return None if named.default is None else replace(token, number=named.max)


def _as_values(units: Sequence[Unit]) -> list[Value]:
    return [Value(unit.id, unit.name) for unit in units]
