"""The colours of the map, after the Mini App's."""

from PIL import ImageColor

Colour = tuple[int, int, int]


def _colour(code: str) -> Colour:
    red, green, blue = ImageColor.getrgb(code)[:3]
    return red, green, blue


NIGHT = _colour("#0d131d")
SHADOW = _colour("#05080d")
WHITE = _colour("#ffffff")
MOON = _colour("#e9eef6")
DUSK = _colour("#a9b8ce")
AMBER = _colour("#ffb627")
RUST = _colour("#b85c00")
RIM = _colour("#46566e")

FOG = _colour("#232f42")
LIT = _colour("#a0967a")
LAMP = _colour("#e2c684")
GLARE = _colour("#ffe9b0")
REACH = _colour("#6fd3ff")
DANGER = _colour("#e5382c")
ALARM = _colour("#ff5a4d")
ZONE = _colour("#c99bff")
NEAR = _colour("#ff8a3d")
FAR = _colour("#3d6bb3")
PING = _colour("#5fe08d")

WALL = _colour("#73849c")
WALL_LIP = _colour("#a2b1c7")
BRICK = _colour("#323e52")
MORTAR = _colour("#1b2330")
SANDBAGS = [_colour(code) for code in ("#7d6843", "#9a8254", "#b69c68")]
SEAM = _colour("#2a2115")

_SIDES = ("#4cc2ff", "#ff6b5e", "#5fe08d", "#c99bff", "#ffd23f", "#ff8fcb", "#ff9f43", "#c5d3e6")


def side_colour(side: int) -> Colour:
    return _colour(_SIDES[side % len(_SIDES)])


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(under, over, strict=True))
    return red, green, blue


def is_light(colour: Colour) -> bool:
    """Whether dark letters read better on it than white ones."""
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue > 122
