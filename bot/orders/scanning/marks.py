"""Reads punctuation, smileys and the other signs that are no words."""

import re
import unicodedata

from bot.orders.scanning.tokens import Token, mark
from bot.orders.words.roles import NOTHING, Role

TRAILING = "×"
"""The word of a count such as "x2", which follows what it counts."""
_MARKS = (
    dict.fromkeys(",+&/", Role.COMMA)
    | dict.fromkeys(";.!…|", Role.STOP)
    | dict.fromkeys("([{", Role.OPEN)
    | dict.fromkeys(")]}", Role.CLOSE)
    | dict.fromkeys("@>→⇒⟶➔➜➝➞➡⮕", Role.TO)
    | dict.fromkeys("#№", Role.PLAYER)
    | {"\n": Role.LINE, "?": Role.QUESTION, ":": Role.COLON, "*": Role.STAR, "=": Role.PRICE, "•": Role.THEN}
)
_MULTIPLIER = re.compile(
    r"(?:[xх×][^\S\n]*([1-9])|\*[^\S\n]?([1-9])(?!\s*\w)|([1-9])[^\S\n]?[xх×])(?![^\W_])"
)


def multiplier_at(text: str, start: int) -> Token | None:
    found = _MULTIPLIER.match(text, start)
    if found is None:
        return None
    times = {Role.TIMES: frozenset(filter(None, found.groups()))}
    return Token(start, found.end(), times, word="" if found[3] else TRAILING)


def mark_at(text: str, start: int, before: Token | None) -> Token | None:
    """None for one that says nothing."""
    sign, end = text[start], start + 1
    if sign in ",.":
        return Token(start, end, {_MARKS[sign]: NOTHING}, sign)
    begins_a_line = before is None or before.has(Role.LINE)
    if sign == "\n" and before and before.has(Role.TO, Role.FROM, Role.VIA):
        return None
    if sign == "-":
        is_a_hyphen = text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
        return (
            None
            if is_a_hyphen or text.startswith(">", end)
            else mark(start, end, Role.THEN if begins_a_line else Role.COLON)
        )
    if text.startswith(("//", "(("), start) and text[start + 2 : start + 4].strip(" (/"):
        return Token(start, start + 2, {Role.SUMMARY: NOTHING, Role.COLON: NOTHING})
    if sign == "*" and before and begins_a_line and text.find("*", end) < 0 and text[end : end + 1].strip():
        # As a slip is put right in a chat.
        return mark(start, end, Role.CORRECTION)
    if _is_a_smiley(text, start):
        return mark(start, end, Role.FLAVOUR)
    if role := _MARKS.get(sign):
        return Token(start, end, {role: NOTHING}, word=sign)
    if sign == "<" or "ARROW" in unicodedata.name(sign, ""):
        return mark(start, end, Role.UNKNOWN)
    return mark(start, end, Role.FLAVOUR) if unicodedata.category(sign) == "So" else None


def _is_a_smiley(text: str, at: int) -> bool:
    """A bracket with no fellow."""
    if text[at] == ")":
        return text.rfind("(", 0, at) <= text.rfind(")", 0, at)
    return text[at] == "(" and not text[at:].strip("( ")
