"""Lists the actions that one clause may mean, by fitting its words to the parameters of a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product

from bot.orders import ways
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.clauses import Clause
from bot.orders.hands import Hands
from bot.orders.hint import example
from bot.orders.situation import Situation
from bot.orders.tokens import Token
from bot.orders.vocabulary import Role, Vocabulary, name_of
from engine.core.grid import Cell, direction_to
from engine.core.prompt import Action, Choice, Option, Param
from engine.core.refusal import Refusal
from engine.core.scene import Unit
from engine.core.text import CellName, Text, phrase
from engine.core.view import View

_MOST_MEANINGS = 32


@dataclass(frozen=True)
class Meaning:
    action: Action
    labels: list[Text]
    """Of the action, then of its arguments."""
    held: str | None
    """What is in hand afterwards."""
    whole: bool
    """No choice had to be made up for it."""


@dataclass(frozen=True)
class _Value:
    value: object
    label: Text


class Interpreter:
    def __init__(self, text: str, view: View, options: Sequence[Option], vocabulary: Vocabulary) -> None:
        self._text, self._view, self._options = text, view, options
        self._hands = Hands(options, vocabulary)

    def meanings(self, clause: Clause, here: Situation) -> list[Meaning]:
        """At least one; whether they are legal is for a preview to say."""
        words = quoted(clause.words)
        if not clause.actions:
            raise Malformed("orders-no-verb", words=words, example=example(self._view))
        if clause.origin:
            self._check_origin(clause.origin, clause, here)
        meanings: list[Meaning] = []
        refusals: list[Refusal] = []
        for option in self._options:
            if option.action in clause.actions:
                try:
                    meanings += self._fitted(option, clause, here)
                except (Malformed, Illegal) as refusal:
                    refusals.append(refusal)
        if not meanings:
            refusals.append(Illegal("orders-illegal", words=words, reason=phrase("refusal-unknown-action")))
            raise refusals[0]
        return [meaning for meaning in meanings if meaning.whole] or meanings

    def _check_origin(self, origin: Token, clause: Clause, here: Situation) -> None:
        if here.cell is None:
            if all(unit.cell != origin.cell for unit in self._view.units if unit.mine):
                raise self._stray(origin, clause)
        elif origin.cell != here.cell:
            raise Illegal("orders-not-there", words=quoted(clause.words), cell=CellName(cell=here.cell))

    def _fitted(self, option: Option, clause: Clause, here: Situation) -> list[Meaning]:
        left = list(clause.arguments)
        given: dict[str, list[_Value]] = {}
        whole = True
        for param in self._hands.params(option):
            values = self._take(param, left, here)
            if not values and not param.optional:
                values = self._unsaid(param, clause, left)
                whole &= param.kind != "choice"
            if values:
                given[param.name] = values
        for token in left:
            if not token.has(Role.THING) or token.cell or ways.directions(token, None):
                raise self._stray(token, clause)
            self._hands.check(token, self._quote(token), option, here)
        meanings = []
        for chosen in islice(product(*given.values()), _MOST_MEANINGS):
            args = {name: it.value for name, it in zip(given, chosen, strict=True)}
            action = Action(action=option.action, args=args)
            labels = [option.label, *(it.label for it in chosen)]
            meanings.append(Meaning(action, labels, self._hands.after(action, option, here), whole))
        return meanings

    def _take(self, param: Param, left: list[Token], here: Situation) -> list[_Value]:
        """What the clause says for a parameter. The tokens that say it are taken out of `left`."""
        if param.kind == "path":
            cells, left[:] = ways.path(left, here)
            return [_Value(cells, CellName(cell=cells[-1]))] if cells else []
        if param.kind == "unit":
            return [_Value(unit.id, unit.name) for unit in self._take_units(left)]
        for token in left:
            if values := self._values(param, token, here):
                left.remove(token)
                return values
        return []

    def _values(self, param: Param, token: Token, here: Situation) -> list[_Value]:
        if param.kind == "cell":
            return [_Value(token.cell, CellName(cell=token.cell))] if token.cell else []
        if param.kind == "number":
            count = token.number
            return [] if count is None else [_Value(count, phrase("orders-figure", figure=count))]
        choices = [choice for choice in param.choices or [] if isinstance(choice, Choice)]
        if param.compass:
            named = self._bearings(param, token, here)
            return [_Value(it.value, it.label) for way in named for it in choices if it.value == way]
        things = token.means(Role.THING)
        listed = [
            _Value(it.value, it.label)
            for it in choices
            if name_of(it) in things or it.value == str(token.number)
        ]
        # What is on offer may change on the way, so a thing of the same family is left to the preview.
        families = {name_of(it).removesuffix(it.value) for it in choices} - {""}
        unlisted = [
            _Value(thing.removeprefix(family), phrase(thing))
            for family, thing in product(sorted(families), sorted(things - set(map(name_of, choices))))
            if thing.startswith(family)
        ]
        return listed + unlisted

    def _bearings(self, param: Param, token: Token, here: Situation) -> Sequence[str]:
        if named := ways.directions(token, here.facing):
            return named
        # "Freeze at F7" says where to stand rather than where to look.
        if here.cell is None or (param.optional and token.after is not Role.FACING):
            return []
        cells = [token.cell, *(_whereabouts(unit) for unit in self._view.units if unit.id in token.units)]
        return list(dict.fromkeys(direction_to(here.cell, it) for it in cells if it and it != here.cell))

    def _take_units(self, left: list[Token]) -> list[Unit]:
        """One unit may be named several times over: "Boris Petrov on F7"."""
        found: list[Unit] = []
        for token in list(left):
            if token.cell or token.units or token.number is not None:
                named = self._units(token)
                if not named:
                    raise Illegal("orders-nobody", words=self._quote(token))
                if agreed := [unit for unit in named if not found or unit in found]:
                    found = agreed
                    left.remove(token)
        return found

    def _units(self, token: Token) -> list[Unit]:
        units = self._view.units
        there = [unit for unit in units if token.cell and unit.cell == token.cell]
        there = there or [it for it in units if token.cell and not it.out and _whereabouts(it) == token.cell]
        return [
            unit
            for number, unit in enumerate(units, 1)
            if unit.id in token.units or number == token.number or unit in there
        ]

    def _unsaid(self, param: Param, clause: Clause, left: list[Token]) -> list[_Value]:
        """All that an argument which was left out might be."""
        if param.kind == "unit":
            # With nobody to name, the preview says why there is nobody.
            return [
                _Value(unit.id, unit.name)
                for unit in self._view.units
                if unit.id in param.values() or (not unit.friendly and not unit.out and _whereabouts(unit))
            ]
        if param.kind == "choice" and not left:
            return [_Value(it.value, it.label) for it in param.choices or [] if isinstance(it, Choice)]
        raise Malformed("orders-missing", words=quoted(clause.words), kind=param.kind)

    def _stray(self, token: Token, clause: Clause) -> Malformed:
        return Malformed("orders-stray", words=self._quote(token), clause=quoted(clause.words))

    def _quote(self, token: Token) -> str:
        return quoted(self._text[token.start : token.end])


def _whereabouts(unit: Unit) -> Cell | None:
    return unit.cell or (unit.last_seen.cell if unit.last_seen else None)
