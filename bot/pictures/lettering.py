"""Sets words on pictures, and spells in Latin letters those whose script has no font here."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import Colour
from bot.pictures.shaping import FONTS, SHAPED, shaped
from bot.shortening import shortened

_FONT_FILE = FONTS / "DejaVuSansCondensed-Bold.ttf"
_NOT_A_CHARACTER = "\uffff"
_LONGEST_NAME = 80
_WORD = re.compile(r"\S+")


def write(
    image: Image.Image,
    centre: tuple[float, float],
    text: str,
    size: int,
    colour: Colour,
    widest: int | None = None,
) -> None:
    """Writes a text with the middle of its capitals at `centre`."""
    mask = stencil(text, size)
    if widest and mask.width > widest:
        mask = mask.resize((widest, mask.height), Image.Resampling.LANCZOS)
    image.paste(colour, (round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)), mask)


@lru_cache(maxsize=4096)
def stencil(text: str, size: int) -> Image.Image:
    font, height = _font(size), round(size * 1.3)
    baseline = round((height - font.getbbox("H", anchor="ls")[1]) / 2)
    if words := SHAPED.search(text):
        middle = shaped(words, size, height, baseline)
        return _side_by_side(stencil(text[: words.start()], size), middle, stencil(text[words.end() :], size))
    mask = Image.new("L", (round(font.getlength(text)) + 2, height))
    ImageDraw.Draw(mask).text((1, baseline), text, fill=255, font=font, anchor="ls")
    return mask


def _side_by_side(*masks: Image.Image) -> Image.Image:
    whole, left = Image.new("L", (sum(mask.width for mask in masks), masks[0].height)), 0
    for mask in masks:
        whole.paste(mask, (left, 0))
        left += mask.width
    return whole


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, width: float) -> int:
    """The largest size, up to the given one, at which a text is no wider than `width`."""
    length = stencil(text, size).width if SHAPED.search(text) else _font(size).getlength(text)
    return max(1, min(size, int(size * width / max(1, length))))


def legible(text: str, longest: int) -> str:
    """A text in letters that the font has, cut to a length. It may be nothing."""
    shown = " ".join(_WORD.sub(_spelled, unicodedata.normalize("NFC", text)).split())
    if len(shown) <= longest:
        return shown
    name, _, number = shown.rpartition(" ")
    if name and number.isdecimal() and longest >= len(number):  # It may tell two people apart.
        room = longest - len(number) - 1
        return f"{legible(name, room)} {number}" if room > 1 else number
    # Letters that join read wrongly once they are cut apart, so whole words are kept if there are any.
    if SHAPED.fullmatch(shown) and " " in shown[: longest + 1]:
        return shown[: longest + 1].rpartition(" ")[0]
    return shortened(shown, longest)


def legible_name(name: str, longest: int = _LONGEST_NAME) -> str:
    """Emoji are left out of a name that has anything else, and otherwise the first is put in words."""
    if not any(map(str.isalnum, shown := legible(name, longest))):
        word = anyascii(name).strip(": ").partition(":")[0].replace("_", " ")
        shown = legible(word[:1].upper() + word[1:], longest)
    return shown or "?"


def _spelled(word: re.Match[str]) -> str:
    """Most scripts have no capitals, so a word that is spelled out is given one."""
    spelled = "".join(map(_nearest, word[0]))
    return spelled[:1].upper() + spelled[1:] if word[0][0].isalpha() and not _has(word[0][0]) else spelled


@lru_cache(maxsize=4096)
def _nearest(character: str) -> str:
    """The character itself, the plain letters behind an ornate one, or its sound in Latin letters."""
    if _has(character):
        return character
    if not character.isprintable():
        return ""
    plain = "".join(filter(_has, unicodedata.normalize("NFKD", character)))
    return plain or ("" if unicodedata.category(character) == "So" else anyascii(character).strip("`'"))


@lru_cache(maxsize=4096)
def _has(character: str) -> bool:
    if SHAPED.match(character):
        return character.isprintable()
    # Pillow cannot list a font's characters, but all that it lacks come out as the same box.
    font = _font(16)
    return character.isprintable() and bytes(font.getmask(character)) != bytes(font.getmask(_NOT_A_CHARACTER))


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a picture does not depend on the host's libraries.
    return ImageFont.truetype(_FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
