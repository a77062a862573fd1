"""Writes up what has just happened, with its dice, where an animation has no map to show it on."""

from collections.abc import Sequence
from textwrap import wrap

from PIL import Image, ImageDraw

from bot.pictures import lettering, palette
from bot.pictures.lettering import fitted, legible, stencil
from bot.pictures.palette import Colour, mix
from bot.pictures.sheet import RULER
from engine.battle.log import ORDER_KEY
from engine.protocol.events import Die, Line, Sum
from engine.protocol.text import Phrase
from locales.speaker import Speaker

_ROWS, _ROW_HEIGHT, _DIE = 8, 40, 32
HEIGHT = _ROWS * _ROW_HEIGHT + RULER
_LONGEST_TEXT, _ROW_CHARACTERS, _MOST_DICE = 90, 52, 10
_FACES = {
    "exploded": palette.AMBER,
    "dropped": mix(palette.NIGHT, palette.DUSK, 0.35),
    "red": palette.ALARM,
    "blue": palette.REACH,
    "green": palette.PING,
    "yellow": palette.GLARE,
}


def write_up(image: Image.Image, top: int, told: Sequence[Line], speaker: Speaker) -> None:
    """As many whole lines as fit, those with working before the others."""
    rows: dict[int, list[str | Sum]] = {}
    told = [line for line in told if not (isinstance(line.text, Phrase) and line.text.key == ORDER_KEY)]
    for place, line in sorted(enumerate(told), key=lambda pair: not pair[1].sums):
        own: list[str | Sum] = [*wrap(speaker(line.text), _ROW_CHARACTERS), *line.sums]
        del own[_ROWS:]
        if sum(map(len, rows.values())) + len(own) <= _ROWS:
            rows[place] = own
    for number, row in enumerate(row for place in sorted(rows) for row in rows[place]):
        middle = top + RULER + number * _ROW_HEIGHT
        if isinstance(row, Sum):
            _working(image, middle, row, speaker)
        else:
            write(image, (RULER, middle), row, 24, image.width - 2 * RULER, palette.MOON)


def write(image: Image.Image, at: tuple[int, int], text: str, size: int, width: int, colour: Colour) -> int:
    """`at` is the middle of the text's left edge. Gives where it ends."""
    text = legible(text.replace("→", "»").replace("−", "-"), _LONGEST_TEXT)
    mask = stencil(text, fitted(text, size, width))
    image.paste(colour, (at[0], at[1] - mask.height // 2), mask)
    return at[0] + mask.width


def _working(image: Image.Image, middle: int, reckoning: Sum, speaker: Speaker) -> None:
    left = write(image, (RULER + 16, middle), speaker(reckoning.label), 19, 190, palette.DUSK) + 10
    for die in reckoning.dice[:_MOST_DICE]:
        _die(image, (left + _DIE // 2, middle), die)
        left += _DIE + 4
    terms = " ".join(f"{term.value:+} {speaker(term.label)}" for term in reckoning.terms)
    colour = palette.PING if reckoning.wins else palette.MOON
    write(image, (left + 4, middle), f"{terms} = {reckoning.total}", 21, image.width - RULER - left, colour)


def _die(image: Image.Image, centre: tuple[int, int], die: Die) -> None:
    (x, y), half, face = centre, _DIE // 2, _FACES.get(die.mark or "", palette.MOON)
    if die.sides == 6:
        ImageDraw.Draw(image).rounded_rectangle((x - half, y - half, x + half, y + half), 6, face)
    else:
        ImageDraw.Draw(image).regular_polygon((x, y, half + 2), 6, 30, face)
    lettering.write(image, centre, str(die.value), fitted(str(die.value), 20, _DIE - 6), palette.NIGHT)
