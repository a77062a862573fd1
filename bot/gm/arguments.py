"""Reads the arguments of a typed GM's command, from nothing but its option's parameters."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from bot.gm.naming import Naming
from bot.names import LONGEST_NAME, Aliases, Names
from bot.orders.words.spelling import levelled
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Refusal
from locales.addressing import listed_words

MOST_CHARACTERS = 800
MOST_READINGS = 12

_SIGNS = tuple("+-−–—*/×")

Match = tuple[Any, int]
"""A value, and how many words it took."""


class UnknownListener(Refusal):
    """The words begin as if for one player, but no player has that name."""

    def __init__(self, name: str) -> None:
        super().__init__("gm-chat-unknown-listener", name=name)
        self.name = name


class _Part(NamedTuple):
    """One argument, and the words that gave it."""

    param: Param
    value: Any
    start: int = 0
    end: int = 0
    announced: bool = False
    """A word such as "for" came before it."""


_Reading = tuple[_Part, ...]


def read_arguments(text: str, option: Option, who: Naming) -> Action:
    """The only reading of the text. Ranges and the rules are not checked here."""
    first, *others = readings_of(text, option, who)
    if others:
        raise Refusal("gm-chat-several-readings")
    return first


def readings_of(
    text: str, option: Option, who: Naming, numbered_names: bool = False, aliases: Aliases | None = None
) -> list[Action]:
    """Every action that the text may mean, of which there is at least one. A reason follows " //".

    With `numbered_names`, a number that follows a new name is always the end of that name.
    """
    params = [param for param in option.params if param.name != "reason"]
    reason = ""
    if len(params) < len(option.params):
        text, _, reason = f" {text}".partition(" //")
    if len(text) > MOST_CHARACTERS and not any(param.paragraphs for param in params):
        raise Refusal("refusal-bad-argument", kind="text")
    reader = _Reader(text, who, numbered_names, aliases)
    rivals = _rivals(list(reader.readings(params, 0)), params)
    if not rivals:
        raise reader.doubt or Refusal("gm-chat-malformed")
    given = {"reason": reason.strip()} if reason.strip() else {}
    actions: list[Action] = []
    for reading in rivals:
        action = Action(action=option.action, args={part.param.name: part.value for part in reading} | given)
        if action not in actions:
            actions.append(action)
    if len(actions) > MOST_READINGS:
        raise Refusal("gm-chat-several-readings")
    return actions


def _rivals(readings: list[_Reading], params: Sequence[Param]) -> list[_Reading]:
    """The first reading, and those that differ from it only in whom a name means or where a text ends."""
    leading = list(takewhile(lambda param: param.kind != "text", params))

    def spans(reading: _Reading) -> list[tuple[str, int, int]]:
        return [(part.param.name, part.start, part.end) for part in reading if part.param in leading]

    def announces_tail(reading: _Reading) -> bool:
        return any(part.announced and part.param not in leading for part in reading)

    rivals = [reading for reading in readings if spans(reading) == spans(readings[0])]
    return list(filter(announces_tail, rivals)) or rivals


class _Reader:
    def __init__(self, text: str, who: Naming, numbered_names: bool, aliases: Aliases | None) -> None:
        self.text = text.strip()
        self.words = text.split()
        self.who = who
        self.numbered_names = numbered_names
        self.aliases = aliases
        self.fillers = listed_words("gm-chat-fillers")
        self.doubt: Refusal | None = None

    def readings(self, params: Sequence[Param], at: int) -> Iterator[_Reading]:
        if not params:
            if at == len(self.words):
                yield ()
            return
        param, rest = params[0], params[1:]
        if param.people and param.optional and rest and rest[0].kind == "text":
            yield from self._addressed(param, rest[0], at)
            return
        has_filler = param.kind != "text" and at < len(self.words) and self.words[at].lower() in self.fillers
        for start in [at, at + 1] if has_filler else [at]:
            for value, taken in self._matches(param, self.words[start:]):
                part = _Part(param, value, start, start + taken, announced=start > at)
                if not (param.kind == "text" and self._leaves_its_number(part.end)):
                    yield from ((part, *others) for others in self.readings(rest, part.end))
        if param.optional:
            yield from self.readings(rest, at)

    def _leaves_its_number(self, end: int) -> bool:
        return self.numbered_names and end == len(self.words) - 1 and self.words[end].isdecimal()

    def _addressed(self, param: Param, text: Param, at: int) -> Iterator[_Reading]:
        """A slip in naming the listener must not turn a whisper into a line of the journal."""
        whole = "".join(self.text.split(maxsplit=at)[at:]) if text.paragraphs else " ".join(self.words[at:])
        is_tagged = whole.startswith("@") and ":" not in self.words[at]
        head, colon, rest = whole.partition(whole[len(self.words[at]) :][:1] or " " if is_tagged else ":")
        words = [word for word in head.split() if word.lower() not in self.fillers]
        name = " ".join(words)
        is_address = bool(colon) and len(words) <= LONGEST_NAME and not re.match(r"//|[0-9]{2}", rest)
        if not is_address:
            yield (_Part(text, whole),)
        elif name.lower() in listed_words("gm-chat-everyone"):
            yield (_Part(text, rest),)
        elif seats := self.who.called(name, param):
            yield from ((_Part(param, seat), _Part(text, rest)) for seat in seats)
        elif len(words) <= 2 or any(self.who.called(word, param) for word in words):
            self.doubt = UnknownListener(name[:40])
        else:
            yield (_Part(text, whole),)

    def _matches(self, param: Param, words: list[str]) -> Iterator[Match]:
        if param.kind == "text":
            yield from ((" ".join(words[:taken]), taken) for taken in range(1, len(words) + 1))
            return
        is_name = param.kind == "unit" or param.people
        named: set[str] = set()
        for taken in range(min(len(words), LONGEST_NAME), 0, -1):
            text = " ".join(words[:taken]).rstrip(",:")
            # Names are matched without their punctuation, so one would swallow the next number's sign.
            before_number = "".join(words[taken:])[:1].isdecimal()
            if text.endswith(_SIGNS) and before_number:
                continue
            values = self._values(param, text)
            # The number that ends "Guard 1" is not also the next argument.
            if is_name and before_number and named.intersection(values):
                continue
            if is_name:
                named.update(values)
            yield from ((value, taken) for value in values)
        if is_name and not param.optional:
            yield from ((value, 0) for value in self.who.called(None, param))

    def _values(self, param: Param, text: str) -> list[Any]:
        choices = param.labelled()
        value: Any
        if param.kind == "unit" or param.people:
            if called := self.who.called(text, param):
                return called
            value = self._labelled(
                [choice for choice in choices if not choice.value.isdecimal()], levelled(text)
            )
        elif param.kind == "cell":
            value = self.who.cell(levelled(text))
        elif param.kind == "number":
            value = _number(param, levelled(text.replace("−", "-")))
        else:
            value = self._choice(choices, levelled(text))
        return [] if value is None else [value]

    def _choice(self, choices: list[Choice], text: str) -> str | None:
        numbered = (choice.value for number, choice in enumerate(choices, 1) if text == str(number))
        return self._labelled(choices, text) or next(numbered, None)

    def _labelled(self, choices: list[Choice], text: str) -> str | None:
        labels = {choice.value: choice.label for choice in choices}
        return Names(labels, self.who.speakers(), by_part=False, aliases=self.aliases).find(text)


def _number(param: Param, text: str) -> int | str | None:
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,6})", text)
    if found is None:
        return None
    sign, digits = found.groups()
    return sign + digits if param.relative and sign else int(sign + digits)
