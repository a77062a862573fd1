"""What words can stand for among a view's options: standing answers, and choices by their keys."""

from functools import lru_cache

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, Series, Text
from engine.protocol.view import View

BY_VALUE = "="
"""Marks a sense that is a choice's value, and not the key of its label."""


def standing_answers(view: View) -> list[Option]:
    """The options that may be typed out of turn: settings, and not deeds such as resigning."""
    return [
        option
        for option in view.anytime
        if not option.confirm
        and all(param.kind in ("choice", "number") or param.default for param in option.params)
    ]


def choices_of(param: Param) -> list[Choice]:
    return [choice for choice in param.choices or [] if isinstance(choice, Choice)]


def chosen_by(things: frozenset[str], param: Param) -> list[Choice]:
    return [
        choice
        for choice in (choices_of(param) if things else ())
        if BY_VALUE + choice.value in things or not things.isdisjoint(senses_of(choice.label))
    ]


@lru_cache(maxsize=1024)
def senses_of(label: Text) -> frozenset[str]:
    """Those of the words that may stand for whatever has this label."""
    return frozenset(filter(None, {key_of(label), *keys_in(label)}))


def keys_in(text: object) -> set[str]:
    """Of a text's phrases, however deep."""
    if isinstance(text, Phrase):
        return {text.key}.union(*map(keys_in, text.args.values()))
    return set().union(*map(keys_in, text.items)) if isinstance(text, Series) else set()


def name_of(choice: Choice) -> str:
    """What a word that stands for this choice has among its senses."""
    return key_of(choice.label) or BY_VALUE + choice.value


def family_of(choice: Choice) -> str:
    """What the keys of its kin begin with, if its own ends in its value."""
    key = key_of(choice.label) or ""
    return key.removesuffix(choice.value) if key.endswith(choice.value) else ""


@lru_cache(maxsize=1024)
def key_of(label: Text | None) -> str | None:
    """A phrase with arguments, such as a name that a group made up, is told from its like by them."""
    if not isinstance(label, Phrase):
        return None
    return f"{label.key} {label.args}" if label.args else label.key
