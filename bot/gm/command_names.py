"""Reads which command a GM or an official means, by its id or by its name in any language."""

from functools import cache

from bot.names import Words, is_form_of, names_under
from bot.orders.words.spelling import words_of
from locales.translator import messages

LONGEST_NAME = 3
"""In words."""


def split_command(text: str) -> tuple[str, str]:
    """The command's id, or else the first word; and what follows it, as it was typed."""
    names = _names()
    for count in range(LONGEST_NAME, 0, -1):
        *typed, rest = [*text.split(maxsplit=count), ""][: count + 1]
        words = words_of(" ".join(typed))
        if len(typed) == len(words) == count:
            spelled = [command for command, own in names.items() if words in own]
            inflected = [
                command for command, own in names.items() if any(is_form_of(words, name) for name in own)
            ]
            if len(found := spelled or inflected) == 1:
                return found[0], rest
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower(), rest


@cache
def _names() -> dict[str, tuple[Words, ...]]:
    commands = (key.removeprefix("gm-name-") for key in messages("en") if key.startswith("gm-name-"))
    return {command: names_under(f"gm-name-{command}") for command in commands}
