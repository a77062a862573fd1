"""Reads a message that gives orders to several of a player's units: "11 attacks 21, 12 goes to K9"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.orders.answers import Ambiguous, Illegal, Malformed, Question, Reading, Step, quoted
from bot.orders.message import Message
from bot.orders.reading import MOST_CHARACTERS, Reader
from bot.orders.scanning.speech import without_aloud
from bot.orders.syntax.phrases import Voice
from bot.orders.words.choices import choices_of
from bot.orders.words.lexicon import entries
from bot.orders.words.names import Roll
from bot.orders.words.roles import Role
from bot.orders.words.spelling import visible
from bot.orders.words.vocabulary import Aliases, Vocabulary
from engine.protocol.order import Order
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.view import View

MOST_UNITS = 24
_LINKS = (Role.FILLER, Role.ARTICLE, Role.AND)
_NEXT_NUMBER = re.compile(r"[\n.;,]\s*\d[.)]\s*$")
"""That of the next item of a list."""
_BETWEEN = " \t\n,.;:—–-"


class _Part(NamedTuple):
    units: list[str]
    """None are named by what comes before the first of them."""
    words: str


def unit_order(view: View) -> Option | None:
    """The option that gives one of the player's units an order: the unit, and then what it is to do."""
    for_units = (option for option in view.anytime if len(option.params) > 1)
    return next((option for option in for_units if option.params[0].kind == "unit"), None)


def read_round(text: str, turn: View, names: Sequence[str], aliases: Aliases, least: int) -> Ambiguous | None:
    """A round is always shown before it is given. None if the text has orders for fewer units than `least`.

    `turn` has the prompt of the player's next turn. Raises Malformed or Illegal.
    """
    option = unit_order(turn)
    if option is None or turn.prompt is None or len(text) > MOST_CHARACTERS:
        return None
    text, roll = visible(text), Roll(turn, names)
    message = Message(text, turn, Vocabulary(turn, names, aliases), roll)
    parts = _parts(message, roll, option)
    if _size(parts, option) < least or any(phrase.is_question for phrase in message.phrases):
        return None
    if len(parts) > MOST_UNITS:
        raise Malformed("orders-too-vague")
    reader = _PartReader(turn, option, names, aliases)
    for part in parts:
        reader.read(part)
    if not reader.ordered or _size(reader.ordered, option) < least:
        return None
    if reader.refusals:
        raise reader.refusals[0]
    reading = Reading(option.label, reader.steps, Order(prose=message.prose, aloud=message.aloud))
    doubt = Ambiguous("orders-is-this-right", [reading])
    doubt.has_best = True
    doubt.passed = reader.passed
    return doubt


def _size(parts: list[_Part], option: Option) -> int:
    """A word for all the rest counts as several units."""
    units = {unit for part in parts for unit in part.units}
    return len(units) + sum(choice.value in units for choice in choices_of(option.params[0]))


def _parts(message: Message, roll: Roll, option: Option) -> list[_Part]:
    """Units that are named one after another share the words that follow."""
    text = without_aloud(message.text)
    tokens = [token for phrase in message.phrases for token in phrase.tokens if not token.has(*_LINKS)]
    corrections = [phrase.tokens[0].start for phrase in message.phrases if phrase.corrects]
    parts, units, start = [], list[str](), 0
    for unit, begins, ends in _subjects(message, roll, option):
        if any(start <= token.start < begins for token in tokens):
            parts.append(_Part(units, _NEXT_NUMBER.sub("", text[start:begins]).strip(_BETWEEN)))
            units = []
        elif any(start <= place < ends for place in corrections):
            units = units[:-1]
        units, start = list(dict.fromkeys([*units, unit])), ends
    return [*parts, _Part(units, text[start:].strip(_BETWEEN))]


def _subjects(message: Message, roll: Roll, option: Option) -> Iterator[tuple[str, int, int]]:
    """Each of the player's units that the text goes on to speak of, and where its name begins and ends."""
    for phrase in (phrase for phrase in message.phrases if phrase.voice is not Voice.SPEECH):
        if found := _the_rest().match(message.text, phrase.tokens[0].start):
            yield from ((choice.value, *found.span()) for choice in choices_of(option.params[0]))
        for before, token in zip([None, *phrase.tokens], phrase.tokens, strict=False):
            units = roll.tagged(str(token.number)) if token.is_own_tag else token.units
            if len(units) == 1 and units <= roll.mine and not token.after:
                is_its_name = before is not None and units < before.units
                yield min(units), before.start if before and is_its_name else token.start, token.end


@cache
def _the_rest() -> re.Pattern[str]:
    spellings = sorted(map(" ".join, entries("orders-the-rest")), key=len, reverse=True)
    return re.compile(rf"(?:{'|'.join(spellings)})\b", re.IGNORECASE)


class _PartReader:
    """Reads what is said of a unit as a turn of its own, and puts that turn's arguments into one order."""

    def __init__(self, turn: View, option: Option, names: Sequence[str], aliases: Aliases) -> None:
        assert turn.prompt
        self._option = option
        self._unit, *params = option.params
        taken = {param.name: param for param in params}
        self._deeds = {
            deed.action: deed
            for deed in turn.prompt.options
            if deed.params and all(param.name in (self._unit.name, *taken) for param in deed.params)
        }
        options = [
            replace(deed, params=[taken[param.name] for param in deed.params if param.name in taken])
            for deed in self._deeds.values()
        ]
        covered = {param.name for deed in options for param in deed.params}
        options.append(replace(option, params=[param for param in params if param.name not in covered]))
        self._options = options
        self._reader = Reader(
            replace(turn, prompt=replace(turn.prompt, options=options)), names, self._preview, aliases
        )
        self.steps: list[Step] = []
        self.ordered: list[_Part] = []
        self.passed: list[str] = []
        self.refusals: list[Refusal] = []

    def read(self, part: _Part) -> None:
        try:
            reading = self._best_reading(part.words)
            deeds = [step.action for step in reading.steps if not step.standing] if reading else []
            orders = [self._order(unit, deeds, part.words) for unit in part.units] if deeds else []
        except Refusal as refusal:
            if part.units:
                self.refusals.append(refusal)
                self.ordered.append(part)
                return
            reading, deeds, orders = None, [], []
        settings = [step for step in reading.steps if step.standing] if reading else []
        self.steps += [*settings, *orders]
        if orders:
            self.ordered.append(part)
        elif part.words and (deeds or not settings):
            self.passed.append(quoted(part.words))

    def _best_reading(self, words: str) -> Reading | None:
        try:
            reading = self._reader.read(words)
        except Ambiguous as doubt:
            if not doubt.has_best:
                return None
            reading = doubt.readings[0]
            if doubt.passed and not any(step.action.args for step in reading.steps):
                raise _not_an_order(words) from None
            self.passed += doubt.passed
        except (Malformed, Illegal, Question) as refusal:
            if refusal.reason.key in ("orders-empty", "orders-question"):
                return None
            raise _not_an_order(words) from None
        if not reading.order.is_plain:
            raise _not_an_order(words)
        return reading

    def _preview(self, actions: Sequence[Action]) -> Preview:
        """Whether an order can be carried out is known only when its turn comes."""
        try:
            return Preview(costs=[0 for action in actions if checked(action, self._options)])
        except Refusal as refusal:
            return Preview(refusal=refusal.reason)

    def _order(self, unit: str, deeds: list[Action], words: str) -> Step:
        args = {self._unit.name: unit}
        for deed in deeds:
            if any(args.setdefault(name, value) != value for name, value in deed.args.items()):
                raise _not_an_order(words)
        if any(self._lacks_something(deed.action, args) for deed in deeds):
            raise Malformed("orders-no-target", words=quoted(words))
        return Step(checked(Action(self._option.action, args), [self._option]), words, standing=True)

    def _lacks_something(self, action: str, args: dict[str, str]) -> bool:
        """An attack needs its target, unless the order makes a choice that only an order can: "at will"."""
        params = self._deeds[action].params if action in self._deeds else []
        is_left_open = any(
            param.kind == "choice" and param.name in args and args[param.name] not in param.values()
            for param in params
        )
        return not is_left_open and any(not param.optional and param.name not in args for param in params)


def _not_an_order(words: str) -> Malformed:
    return Malformed("orders-not-for-a-round", words=quoted(words))
