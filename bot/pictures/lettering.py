"""Sets words in the one font that pictures have, and says which words it can set."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import Colour

_FONT_FILE = Path(__file__).with_name("DejaVuSansCondensed-Bold.ttf")
_NOT_A_CHARACTER = "\uffff"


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
    font = _font(size)
    mask = Image.new("L", (round(font.getlength(text)) + 2, round(size * 1.3)))
    baseline = round((mask.height - font.getbbox("H", anchor="ls")[1]) / 2)
    ImageDraw.Draw(mask).text((1, baseline), text, fill=255, font=font, anchor="ls")
    return mask


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, width: float) -> int:
    """The largest size, up to the given one, at which a text is no wider than `width`."""
    return max(1, min(size, int(size * width / max(1, _font(size).getlength(text)))))


def legible(text: str, longest: int) -> str:
    """What the font can show of a text, cut to a length. It may be nothing."""
    shown = " ".join("".join(map(_nearest, unicodedata.normalize("NFC", text))).split())
    return shown if len(shown) <= longest else f"{shown[: longest - 1].rstrip()}…"


@lru_cache(maxsize=4096)
def _nearest(character: str) -> str:
    """The character itself, or the plain letters behind an ornate one."""
    if character.isspace():
        return " "
    if _has(character):
        return character
    return "".join(filter(_has, unicodedata.normalize("NFKD", character)))


def _has(character: str) -> bool:
    # Pillow cannot list a font's characters, but all that it lacks come out as the same box.
    font = _font(16)
    return character.isprintable() and bytes(font.getmask(character)) != bytes(font.getmask(_NOT_A_CHARACTER))


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a picture does not depend on the host's libraries.
    return ImageFont.truetype(_FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
