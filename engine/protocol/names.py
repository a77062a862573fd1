"""Tells apart the names of people that a reader would take for the same."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

_LOOKALIKES = str.maketrans("авеёкмнорстухіѕјαβεικνορτχ", "abeekmhopctyxisjabeikvoptx")
_UNSEEN = ("Cc", "Cf", "Cs", "Me", "Mn")
_BLANKS = "\u115f\u1160\u2800"
"""Hangul's fillers and Braille's blank, with which people make an empty name."""


@lru_cache(maxsize=4096)
def appearance(name: str) -> str:
    """The same for names that look alike, and empty for one with nothing visible in it."""
    characters = unicodedata.normalize("NFKC", name).casefold()
    seen = (char for char in characters if char not in _BLANKS and unicodedata.category(char) not in _UNSEEN)
    return " ".join("".join(seen).translate(_LOOKALIKES).split())


def told_apart(names: Sequence[str]) -> list[str]:
    """Each name that could pass for another is followed by its place in the list, from 1."""
    shown = [*names]
    while True:
        uses = Counter(map(appearance, shown))
        alike = [at for at, name in enumerate(names) if shown[at] == name and uses[appearance(name)] > 1]
        if not alike:
            return shown
        for at in alike:
            shown[at] = f"{names[at]} {at + 1}"
