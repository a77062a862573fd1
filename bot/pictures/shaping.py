"""Sets the scripts whose letters join, stack or run from right to left.

Pillow can do so only where the host has FriBiDi, and resvg always can.
"""

import re
from io import BytesIO
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

FONTS = Path(__file__).with_name("fonts")
_SCRIPTS = {
    "Arabic": "\u0600-\u06ff",
    "Devanagari": "\u0900-\u097f",
    "Hebrew": "\u0590-\u05ff",
    "Thai": "\u0e00-\u0e7f",
}
SHAPED = re.compile("|".join(f"(?P<{name}>[{span}]+(?: [{span}]+)*)" for name, span in _SCRIPTS.items()))
"""Words in a row that are of one such script."""


def shaped(words: re.Match[str], size: int, height: int, baseline: int) -> Image.Image:
    """A stencil of what SHAPED has matched, as wide as its ink."""
    script, room = words.lastgroup, size * (2 * len(words[0]) + 2)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{room}" height="{height}"><text x="{size}"'
        f' y="{baseline}" font-family="Noto Sans {script}" font-size="{size}">{words[0]}</text></svg>'
    )
    png = svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(FONTS / f"NotoSans{script}-Bold.ttf")])
    ink = Image.open(BytesIO(png)).getchannel("A")
    left, _, right, _ = ink.getbbox() or (0, 0, 1, 0)
    return ink.crop((left - 1, 0, right + 1, height))
