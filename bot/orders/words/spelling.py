"""Evens out the ways in which one word gets typed."""

import re
import unicodedata
from functools import lru_cache

ATOM = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*|[0-9]+|\S|\n")
"""A word, a number, a line break or any other single mark."""

CYRILLIC = re.compile("[а-яё]")

_LATIN, _CYRILLIC = "abcehkmoptxyë", "авсенкмортхуё"
AS_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
AS_LATIN = str.maketrans(_CYRILLIC, _LATIN)

_MAY_CHANGE = re.compile(r"[^a-zа-яё0-9 .,]")
_MIXED = re.compile(f"[{_LATIN}]")
_PLAIN_MARKS = str.maketrans("−’‘ʼ`\r\v\f\x85\u2028\u2029", "-''''\n\n\n\n\n\n")


def visible(text: str) -> str:
    """With accents joined to their letters, and without what a reader of it cannot see."""
    composed = unicodedata.normalize("NFC", text)
    unseen = [char for char in set(composed) if unicodedata.category(char) in ("Cf", "Cs", "Mn", "Me")]
    return composed.translate(dict.fromkeys(map(ord, unseen))) if unseen else composed


def levelled(text: str) -> str:
    """In lower case with plain dashes and spaces. Every character keeps its place."""
    return _MAY_CHANGE.sub(lambda found: _level(found[0]), text)


def folded(atom: str) -> str:
    """The form under which a levelled word is looked up."""
    if not atom.isascii() and _MIXED.search(atom) and CYRILLIC.search(atom):
        atom = atom.translate(AS_CYRILLIC)
    return atom.replace("ё", "е").replace("'", "")


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(folded(atom) for atom in ATOM.findall(levelled(visible(text))) if atom[0].isalnum())


@lru_cache(maxsize=1024)
def _level(char: str) -> str:
    char = char.translate(_PLAIN_MARKS)
    if unicodedata.category(char) == "Pd":
        return "-"
    plain = unicodedata.normalize("NFKC", char).lower()
    return plain if len(plain) == 1 else char
