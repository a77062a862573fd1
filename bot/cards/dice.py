"""Dice, and the sums that they go into, as text."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.post import bold, joined
from bot.sums import signed_terms
from engine.protocol.events import Die, Sum
from locales.speaker import Speaker

_COLOURS = {"white": "⬜", "red": "🟥", "blue": "🟦", "green": "🟩", "yellow": "🟨"}
_MARKS = {"dropped": "<s>{}</s>", "exploded": "<b>{}!</b>", "gm": "{}⚖️"}
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_USUAL_SIDES = 6


def face(die: Die, with_sides: bool = True) -> str:
    """In plain text, for a button. A die that is no d6 has its sides in small figures."""
    sides = str(die.sides).translate(_LOWERED) if with_sides and die.sides != _USUAL_SIDES else ""
    return _COLOURS.get(die.mark or "", "") + (f"{die.value}{sides}" if die.value else f"d{die.sides}")


def thrown(dice: Sequence[Die]) -> Markup | None:
    """Like dice that have yet to be rolled are counted: "3d10"."""
    is_mixed = len({die.sides for die in dice}) > 1
    faces: list[Markup] = []
    for die, like in groupby(dice):
        count, colour = len(list(like)), _COLOURS.get(die.mark or "", "")
        marked = Markup(_MARKS.get(die.mark or "", "{}"))
        if die.value:
            faces += [marked.format(face(die, is_mixed))] * count
        else:
            faces.append(marked.format(f"{colour}{count if count > 1 else ''}d{die.sides}"))
    if any(die.mark in _COLOURS for die in dice):
        return joined(" ", *faces)
    return joined("\N{NO-BREAK SPACE}", "🎲", joined("·", *faces)) if dice else None


def working(speaker: Speaker, reckoning: Sum) -> Markup:
    """Such as "Anna: 🎲 3·4·5 + 3 Attack − 2 spear = 13"."""
    terms = signed_terms(reckoning, speaker)
    total = joined(" ", bold(str(reckoning.total)), "✓" if reckoning.wins else None)
    parts = joined(" ", thrown(reckoning.dice), *terms)
    if not terms and [die.value for die in reckoning.dice] == [reckoning.total]:
        parts, total = Markup(), joined(" ", parts, "✓" if reckoning.wins else None)
    return joined(" ", f"▸ {speaker.inline(reckoning.label)}:", joined(" = ", parts, total))
