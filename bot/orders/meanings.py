"""Lists the actions that one clause may mean, by fitting its words to the parameters of a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from bot.orders import values, ways
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.choices import choices_of, standing_answers
from bot.orders.clauses import Clause
from bot.orders.figures import as_amount
from bot.orders.hands import Hands
from bot.orders.hint import example
from bot.orders.names import Roll
from bot.orders.situation import Situation
from bot.orders.targets import Targets
from bot.orders.tokens import Token
from bot.orders.values import Value
from bot.orders.vocabulary import Role, Vocabulary
from engine.protocol.prompt import Action, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Unit
from engine.protocol.text import CellName, Phrase, Series, Text, verbatim
from engine.protocol.view import View

_MOST_MEANINGS = 32
_MOST_NAMED = 12


@dataclass(frozen=True)
class Meaning:
    action: Action
    labels: list[Text]
    """Of the action, then of its arguments."""
    leaves: Situation
    """Who has acted, and what is in their hand."""
    whole: bool = True
    """No choice had to be made up for it."""
    standing: bool = False


class Interpreter:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self._text, self._view, self._vocabulary = text, view, vocabulary
        self._hands = Hands(view.prompt.options if view.prompt else [], vocabulary)
        self._targets = Targets(text, view, roll)
        named = (
            view.prompt.title.args.values() if view.prompt and isinstance(view.prompt.title, Phrase) else ()
        )
        self._concerned = {unit.id for unit in view.units if unit.name in named}

    def meanings(self, clause: Clause, here: Situation) -> list[Meaning]:
        """At least one; whether they are legal is for a preview to say."""
        if clause.origin:
            self._check_origin(clause.origin, clause, here)
        refusals: list[Refusal] = []
        meanings = self._among(here.options, clause, here, refusals) or [
            replace(it, standing=True)
            for it in self._among(standing_answers(self._view), clause, here, refusals)
        ]
        if meanings:
            return [meaning for meaning in meanings if meaning.whole] or meanings
        words = quoted(clause.words)
        if not clause.actions:
            raise Malformed("orders-no-verb", words=words, example=example(self._view))
        if refusals:
            raise refusals[0]
        if here.begun and all(token.actions for token in clause.arguments):
            # It may answer a later prompt, of which only the preview knows.
            return [Meaning(Action(action=it), [verbatim(words)], here) for it in sorted(clause.actions)]
        raise Illegal("orders-not-now", words=words, example=example(self._view))

    def _among(
        self, options: Sequence[Option], clause: Clause, here: Situation, refusals: list[Refusal]
    ) -> list[Meaning]:
        """Where a bare cell is no walk, a clause with no verb is for whichever option can take it."""
        verbless = not clause.actions and bool(clause.arguments)
        meanings: list[Meaning] = []
        for option in options:
            may_go_unnamed = not self._vocabulary.walking or option in self._view.anytime
            if option.action in clause.actions or (
                verbless and may_go_unnamed and option.enabled and option.params
            ):
                for wording in (clause, *self._rewordings(option, clause)):
                    try:
                        meanings += self.fitted(option, wording, here)
                    except (Malformed, Illegal) as refusal:
                        refusals.append(refusal)
        return _distinct(meanings, options)

    def _rewordings(self, option: Option, clause: Clause) -> list[Clause]:
        """The 3 of "attack 3" may be a seat or a stance, so it is tried as either."""
        if len(clause.arguments) != 1 or (amount := as_amount(clause.arguments[0], option)) is None:
            return []
        return [replace(clause, arguments=[amount])]

    def _check_origin(self, origin: Token, clause: Clause, here: Situation) -> None:
        if here.cell is None:
            if all(unit.cell != origin.cell for unit in self._view.units if unit.mine):
                raise self._stray(origin, clause)
        elif origin.cell != here.cell:
            raise Illegal("orders-not-there", words=quoted(clause.words), cell=CellName(cell=here.cell))

    def fitted(self, option: Option, clause: Clause, here: Situation) -> list[Meaning]:
        left, params = list(clause.arguments), self._hands.params(option)
        here = here.for_unit(next((it for it in self._view.units if it.id in {p.unit for p in params}), None))
        self._targets.drop_subject(params, left, here.unit)
        given = {it.name: values.take_named(it, left, here, self._view) for it in params}
        for name, units in self._targets.take(params, left).items():
            given[name] = _as_values(units)
            here = (
                here.for_unit(units[0]) if here.unit is None and len(units) == 1 and units[0].mine else here
            )
        for param in params:
            given[param.name] = given[param.name] or values.take(param, left, here, self._view)
            if param.kind == "number" and (pools := [it for it in left if it.has(Role.POOL)]):
                raise self._stray(pools[0], clause)
        left = [token for token in left if not self._is_idle(token, params, clause)]
        lacking = [param for param in params if not given[param.name] and not param.optional]
        given |= {param.name: self._unsaid(param, option, clause, left) for param in lacking}
        for token in left:
            self._check_leftover(token, option, clause, here)
        given = {name: found for name, found in given.items() if found}
        whole = all(param.kind != "choice" for param in lacking)
        meanings = []
        for chosen in islice(product(*given.values()), _MOST_MEANINGS):
            args = {name: it.value for name, it in zip(given, chosen, strict=True)}
            action = Action(action=option.action, args=args)
            leaves = here.holding(self._hands.after(action, option, here))
            meanings.append(Meaning(action, [option.label, *(it.label for it in chosen)], leaves, whole))
        return meanings

    def _is_idle(self, token: Token, params: Sequence[Param], clause: Clause) -> bool:
        """A verb that might have been a value, a parameter's bare name, or whom the question is about."""
        if token.number is not None:
            return False
        if token.units & self._concerned and all(param.kind != "unit" for param in params):
            # "Go to Boris" must not become a move to the only place on offer, which is away from him.
            is_goal = token.after is Role.TO and any(param.kind == "choice" for param in params)
            return bool(clause.actions) and not is_goal
        names = token.means(Role.PARAM)
        return bool(token.actions) or any(it.name in names and it.kind != "number" for it in params)

    def _unsaid(self, param: Param, option: Option, clause: Clause, left: list[Token]) -> list[Value]:
        """All that an argument which was left out might be."""
        default = None if param.compass or option in self._view.anytime else param.default
        if param.kind == "unit":
            return _as_values(self._targets.unsaid(param))
        if param.kind == "number" and not left:
            if isinstance(default, int) or param.min == param.max:
                return [values.figure(default if isinstance(default, int) else param.min or 0)]
        elif param.kind == "choice" and not left:
            choices = [it for it in choices_of(param) if it.value == default] or choices_of(param)
            return [Value(it.value, it.label) for it in choices]
        if param.kind == "choice" and param.choices:
            named = Series(items=[it.label for it in choices_of(param)[:_MOST_NAMED]])
            raise Malformed("orders-missing-choice", words=quoted(clause.words), choices=named)
        raise Malformed("orders-missing", words=quoted(clause.words), kind=param.kind)

    def _check_leftover(self, token: Token, option: Option, clause: Clause, here: Situation) -> None:
        is_item = token.has(Role.THING) and not (token.cell or ways.directions(token, None))
        if is_item and (self._vocabulary.taking or token.means(Role.THING) & here.carried):
            self._hands.check(token, self._quote(token), option, here)
        elif option.reason and not option.params and not here.begun:
            raise Illegal("orders-illegal", words=quoted(clause.words), reason=option.reason)
        elif token.number is None and any(it.name in token.means(Role.PARAM) for it in option.params):
            raise Malformed("orders-missing", words=self._quote(token), kind="number")
        else:
            raise self._stray(token, clause)

    def _stray(self, token: Token, clause: Clause) -> Malformed:
        return Malformed("orders-stray", words=self._quote(token), clause=quoted(clause.words))

    def _quote(self, token: Token) -> str:
        return quoted(self._text[token.start : token.end])


def _distinct(meanings: list[Meaning], options: Sequence[Option]) -> list[Meaning]:
    """To leave an argument out and to give its default are one meaning."""
    defaults = {option.action: {it.name: it.default for it in option.params} for option in options}
    in_full = [(it.action.action, defaults[it.action.action] | it.action.args) for it in meanings]
    return [meaning for place, meaning in enumerate(meanings) if in_full.index(in_full[place]) == place]


def _as_values(units: Sequence[Unit]) -> list[Value]:
    return [Value(unit.id, unit.name) for unit in units]
