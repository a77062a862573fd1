"""The colours of what is written and tinted on pictures. Those of ground and pieces are in their drawings."""

from bot.pictures.drawings import Colour as Colour
from bot.pictures.drawings import colour_from as _colour
from bot.pictures.drawings import colour_of

NIGHT = _colour("#0d131d")
SHADOW = _colour("#05080d")
WHITE = _colour("#ffffff")
MOON = _colour("#e9eef6")
DUSK = _colour("#a9b8ce")
AMBER = _colour("#ffb627")
RIM = _colour("#46566e")

FOG = _colour("#232f42")
GLARE = _colour("#ffe9b0")
REACH = _colour("#6fd3ff")
DANGER = _colour("#e5382c")
ALARM = _colour("#ff5a4d")
ZONE = _colour("#c99bff")
NEAR = _colour("#ff8a3d")
FAR = _colour("#3d6bb3")
PING = _colour("#5fe08d")

SIDES = 8
"""So many have a colour and a shape of their own."""


def side_colour(side: int) -> Colour:
    return colour_of(f"side-{side % SIDES}")


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(under, over, strict=True))
    return red, green, blue


def is_light(colour: Colour) -> bool:
    """Whether dark letters read better on it than white ones."""
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue > 122
