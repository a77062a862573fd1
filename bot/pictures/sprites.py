"""Puts drawings together into what stands or lies on the map. Each sprite is centred on its cell."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from bot.pictures import palette
from bot.pictures.drawings import find, rendered, sprite, use
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import NIGHT, SIDES, WHITE, Colour, mix, side_colour
from engine.board.grid import STEPS, Direction

_OUTLINE = {"stroke": f"rgb{NIGHT}", "stroke_width": 2.4, "stroke_linejoin": "round"}
_FIGURE_SPAN, _MARK_SPAN, _BEARING_SPAN = 1.4, 1.8, 2.8
"""In cells."""


class Pose(NamedTuple):
    looks_west: bool
    is_spent: bool


@lru_cache(maxsize=64)
def stand(size: int, side: int, has_halo: bool) -> Image.Image:
    markup = use("halo" if has_halo else "") + use(f"stand-{side % SIDES}")
    return sprite(size, markup, _FIGURE_SPAN, side_colour(side))


@lru_cache(maxsize=256)
def figure(look: str, size: int, side: int, icon: str | None, held: str | None, pose: Pose) -> Image.Image:
    parts = find(look, f"piece-{icon}", "piece-unknown"), find(look, f"held-{held}")
    markup = "".join(use(part, **_OUTLINE) + use(part) for part in parts)
    markup = f'<g transform="scale({-1 if pose.looks_west else 1} 1)">{markup}</g>'
    image = sprite(size, markup, _FIGURE_SPAN, side_colour(side))
    return _dimmed(image, 0.42) if pose.is_spent else image


@lru_cache(maxsize=256)
def plate(size: int, side: int, tag: str, is_spent: bool) -> Image.Image:
    image = _blank_plate(size, side).copy()
    image.alpha_composite(badge(size, tag, mix(side_colour(side), WHITE, 0.5)))
    return _dimmed(image, 0.3) if is_spent else image


@lru_cache(maxsize=64)
def nose(size: int, facing: Direction) -> Image.Image:
    return sprite(size, _turned("nose", facing), _MARK_SPAN)


@lru_cache(maxsize=64)
def trace(size: int, side: int, facing: Direction | None) -> Image.Image:
    dashed = {"stroke": "currentColor", "stroke_width": 2.5, "stroke_dasharray": "5 4"}
    shape = use(f"side-{side % SIDES}", fill=f"rgb{NIGHT}", fill_opacity=0.65, **dashed)
    markup = f'<g opacity=".5">{_turned("nose", facing) if facing else ""}</g>{shape}'
    return sprite(size, markup, _MARK_SPAN, side_colour(side))


@lru_cache(maxsize=64)
def marker(look: str, size: int, icon: str, side: int | None, along: bool = False) -> Image.Image:
    """A look may draw NAME-along for a gap in a wall that runs from north to south."""
    drawn = (along and find(look, f"marker-{icon}-along")) or find(look, f"marker-{icon}")
    gear, item = find(look, f"gear-{icon}"), find(look, f"item-{icon}")
    markup = use(drawn or "marker-unknown")
    if gear and not drawn:
        markup = use("dropped") + use(gear, transform="scale(.72)")
    elif item and not drawn:
        box = {"x": -19, "y": -7, "width": 38, "height": 14}
        markup = use("dropped") + use(item, fill=f"rgb{palette.AMBER}", transform="rotate(-25)", **box)
    if side is not None:
        markup = use(f"stand-{side % SIDES}") + markup
    return sprite(size, markup, _FIGURE_SPAN, palette.DUSK if side is None else side_colour(side))


@lru_cache(maxsize=64)
def bearing(look: str, size: int, icon: str, way: Direction) -> Image.Image:
    """A marker that points away from its cell."""
    return sprite(size, _turned(find(look, f"marker-{icon}", "nose"), way), _BEARING_SPAN)


@lru_cache(maxsize=64)
def named(look: str, size: int, *names: str) -> Image.Image:
    """The first of these that the look has."""
    return sprite(size, use(find(look, *names)), _FIGURE_SPAN)


@lru_cache(maxsize=64)
def mark(size: int, name: str, colour: Colour = WHITE) -> Image.Image:
    """One of the plain drawings with which a player points."""
    return sprite(size, use(name), _MARK_SPAN, colour)


@lru_cache(maxsize=128)
def stride(size: int, step: tuple[int, int], colour: Colour, width: float) -> Image.Image:
    """The line of one step, centred between its two cells."""
    line = f"M{-20 * step[0]} {-20 * step[1]}L{20 * step[0]} {20 * step[1]}"
    markup = f'<path d="{line}" stroke="currentColor" stroke-width="{width}" stroke-linecap="round"/>'
    return sprite(size, markup, _FIGURE_SPAN, colour)


@lru_cache(maxsize=64)
def badge(size: int, text: str, colour: Colour = WHITE) -> Image.Image:
    """A figure, outlined so that it reads on any drawing."""
    image, height = Image.new("RGBA", (size, size)), fitted(text, round(size * 0.52), size * 0.7)
    for east, south in product((-2, 0, 2), repeat=2):
        write(image, (size / 2 + east, size / 2 + south), text, height, NIGHT)
    write(image, (size / 2, size / 2), text, height, colour)
    return image


@lru_cache(maxsize=64)
def portrait(look: str, size: int, icon: str | None) -> Image.Image:
    return rendered(use(find(look, f"portrait-{icon}", "portrait-unknown")), (size, size))


@lru_cache(maxsize=4)
def backdrop(look: str, size: tuple[int, int]) -> Image.Image:
    """The scenery of a battle that has no board. It is transparent if the look has none."""
    return rendered(use(find(look, "backdrop")), size)


@lru_cache(maxsize=32)
def _blank_plate(size: int, side: int) -> Image.Image:
    return sprite(size, use(f"plate-{side % SIDES}"), colour=side_colour(side))


def _dimmed(image: Image.Image, share: float) -> Image.Image:
    dimmed = Image.blend(image, Image.new("RGBA", image.size, NIGHT), share)
    dimmed.putalpha(image.getchannel("A"))
    return dimmed


def _turned(drawing: str, way: Direction) -> str:
    return use(drawing, transform=f"rotate({45 * list(STEPS).index(way)})")
