"""Reads the arguments of a typed GM's command, from nothing but its option's parameters."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.gm.naming import Naming
from bot.orders.spelling import levelled, words_of
from engine.core.prompt import Action, Choice, Option, Param
from engine.core.refusal import Refusal
from locales import LANGUAGES, Translator

LONGEST_NAME = 6
"""In words."""
MOST_CHARACTERS = 800

Match = tuple[Any, int]
"""A value, and how many words it took."""


def read_arguments(text: str, option: Option, who: Naming) -> Action:
    """Ranges and the rules are not checked here. A reason follows " //"."""
    params = [param for param in option.params if param.name != "reason"]
    reason = None
    if len(params) < len(option.params):
        text, _, reason = f" {text}".partition(" //")
    if len(text) > MOST_CHARACTERS:
        raise Refusal("refusal-bad-argument", kind="text")
    reader = _Reader(text.split(), who)
    args = next(reader.readings(params, 0), None)
    if args is None:
        raise reader.doubt or Refusal("gm-chat-malformed")
    return Action(
        action=option.action, args=args | ({"reason": reason.strip()} if reason and reason.strip() else {})
    )


class _Reader:
    def __init__(self, words: list[str], who: Naming) -> None:
        self.words = words
        self.who = who
        self.doubt: Refusal | None = None

    def readings(self, params: Sequence[Param], at: int) -> Iterator[dict[str, Any]]:
        if not params:
            if at == len(self.words):
                yield {}
            return
        param, rest = params[0], params[1:]
        if param.people and param.optional and rest and rest[0].kind == "text":
            yield from self._addressed(param, rest[0], at)
            return
        starts = (
            [at, at + 1]
            if at < len(self.words) and self.words[at].lower() in _listed("gm-chat-fillers")
            else [at]
        )
        for start in starts:
            for value, taken in self._matches(param, self.words[start:]):
                yield from ({param.name: value, **args} for args in self.readings(rest, start + taken))
        if param.optional:
            yield from self.readings(rest, at)

    def _addressed(self, param: Param, text: Param, at: int) -> Iterator[dict[str, Any]]:
        """A slip in naming the listener must not turn a whisper into a line of the journal."""
        whole = " ".join(self.words[at:])
        head, colon, rest = whole.partition(
            " " if whole.startswith("@") and ":" not in self.words[at] else ":"
        )
        words = [word for word in head.split() if word.lower() not in _listed("gm-chat-fillers")]
        name = " ".join(words)
        is_address = bool(colon) and len(words) <= LONGEST_NAME and not re.match(r"//|[0-9]{2}", rest)
        if not is_address:
            yield {text.name: whole}
        elif name.lower() in _listed("gm-chat-everyone"):
            yield {text.name: rest}
        elif seat := self._only(self.who.called(name, param), name):
            yield {param.name: seat, text.name: rest}
        elif len(words) <= 2 or any(self.who.called(word, param) for word in words):
            self.doubt = self.doubt or Refusal("gm-chat-unknown-listener", name=name[:40])
        else:
            yield {text.name: whole}

    def _matches(self, param: Param, words: list[str]) -> Iterator[Match]:
        most = len(words) if param.kind == "text" else min(len(words), LONGEST_NAME)
        for taken in range(1, most + 1) if param.kind == "text" else range(most, 0, -1):
            text = " ".join(words[:taken])
            value = text if param.kind == "text" else self._value(param, text.rstrip(",:"))
            if value is not None:
                yield value, taken
        if (param.kind == "unit" or param.people) and not param.optional:
            yield from ((value, 0) for value in self.who.called(None, param)[:1])

    def _value(self, param: Param, text: str) -> Any:
        if param.kind == "unit" or param.people:
            nobody = [it for it in param.choices or [] if isinstance(it, Choice) and not it.value.isdecimal()]
            return self._only(self.who.called(text, param), text) or self._labelled(nobody, levelled(text))
        text = levelled(text)
        if param.kind == "cell":
            return self.who.cell(text)
        if param.kind == "number":
            if not re.fullmatch(r"[+-]?[0-9]{1,6}", text):
                return None
            return text if param.relative and text[0] in "+-" else int(text)
        return self._choice([it for it in param.choices or [] if isinstance(it, Choice)], text)

    def _choice(self, choices: list[Choice], text: str) -> str | None:
        numbered = (choice.value for number, choice in enumerate(choices, 1) if text == str(number))
        return self._labelled(choices, text) or next(numbered, None)

    def _labelled(self, choices: list[Choice], text: str) -> str | None:
        speakers = self.who.speakers()
        wanted = "".join(words_of(text))
        for choice in choices:
            spellings = [choice.value, *(speak(choice.label) for speak in speakers)]
            if wanted and wanted in ("".join(words_of(spelling)) for spelling in spellings):
                return choice.value
        return None

    def _only(self, found: Sequence[str], text: str) -> str | None:
        if len(found) > 1:
            self.doubt = Refusal("gm-chat-several-answer", name=text[:40])
        return found[0] if len(found) == 1 else None


def _listed(key: str) -> set[str]:
    return {word for language in LANGUAGES for word in Translator(language).say(key).split()}
