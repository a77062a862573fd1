"""Finds the Mini App's vector drawings by name, and turns them into pixels."""

import re
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from engine.board.grid import Cell
from engine.looks import look_files

Colour = tuple[int, int, int]

UNITS = 40
"""The width of a cell in a drawing."""
_VARIANTS = 5
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


def find(look: str, *names: str) -> str:
    """The id of the first of these that is drawn, in the look or else plainly. Empty if none is."""
    ids = (drawing for name in names for drawing in (f"{look}-{name}", name))
    return next((drawing for drawing in ids if drawing in _sources()), "")


def varied(look: str, name: str, cell: Cell) -> str:
    """A look may draw NAME-1 to NAME-4 as well, so that neighbours differ."""
    return find(look, f"{name}-{(cell[0] + 2 * cell[1]) % _VARIANTS}", name)


@cache
def colour_of(drawing: str) -> Colour:
    """Of a swatch, or of a side."""
    [code] = re.findall(r"#[0-9a-f]{6}", _sources()[drawing])
    return colour_from(code)


def colour_from(code: str) -> Colour:
    red, green, blue = ImageColor.getrgb(code)[:3]
    return red, green, blue


def use(drawing: str, **attributes: object) -> str:
    """Markup that places a drawing, if there is one."""
    written = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f'<use href="#{drawing}"{written}/>' if drawing else ""


def sprite(cell: int, markup: str, span: float = 1, colour: Colour = (0, 0, 0)) -> Image.Image:
    """A square of `span` cells of so many pixels, around the origin."""
    side = round(cell * span)
    units = side * UNITS / cell
    return rendered(
        f'<g color="rgb{colour}">{markup}</g>', (side, side), f"{-units / 2} {-units / 2} {units} {units}"
    )


def rendered(markup: str, size: tuple[int, int], view_box: str = "") -> Image.Image:
    """Only the project's own markup comes here. What users write is set by `lettering`."""
    definitions = "".join(_sources()[drawing] for drawing in sorted(_needed_by(markup)))
    view_box = view_box or f"0 0 {size[0]} {size[1]}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
        f' viewBox="{view_box}"><defs>{definitions}</defs>{markup}</svg>'
    )
    return Image.open(BytesIO(svg_to_bytes(svg, skip_system_fonts=True))).convert("RGBA")


def _needed_by(markup: str) -> set[str]:
    named = set(_REFERENCE.findall(markup))
    return named.union(*(_needed_by(_sources()[drawing]) for drawing in named))


@cache
def _sources() -> dict[str, str]:
    drawings = ElementTree.fromstring(f"<svg>{''.join(look_files().values())}</svg>")
    return {drawing.attrib["id"]: ElementTree.tostring(drawing, "unicode") for drawing in drawings}
