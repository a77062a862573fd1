"""One page of a tournament's picture, and the lettering on it."""

from typing import Literal

from PIL import Image, ImageDraw

from bot.pictures import palette
from bot.pictures.lettering import legible, legible_name, stencil
from bot.pictures.palette import Colour
from engine.tournaments.formats import Standing
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker

WIDTH = 1080
"""Three times a phone's, so that letters of 30 pixels can be read without zooming."""
MARGIN = 24
TOP = 124
ROOM = 1280 - TOP - MARGIN
"""The height left under the title. Telegram scales a larger photo down."""
FADED = palette.mix(palette.FOG, palette.DUSK, 0.75)
MEDAL_COLOURS = {"gold": palette.AMBER, "silver": (200, 208, 220), "bronze": (214, 140, 82)}
_LONGEST_TEXT = 80


class Canvas:
    def __init__(self, view: TournamentView, speaker: Speaker, height: int, folio: str) -> None:
        self.view, self.speaker = view, speaker.respelled(legible_name)
        self.image = Image.new("RGB", (WIDTH, TOP + height + MARGIN), palette.NIGHT)
        self.draw = ImageDraw.Draw(self.image)
        inner = WIDTH - 2 * MARGIN
        self.write(MARGIN, 40, speaker(view.title), 30, palette.DUSK, inner)
        self.write(MARGIN, 86, self._headline(), 40, palette.MOON, inner - 130)
        self.write(WIDTH - MARGIN, 86, folio, 32, palette.DUSK, align="right")

    def write(
        self,
        x: float,
        middle: float,
        text: str,
        size: int,
        colour: Colour,
        room: float = WIDTH,
        align: Literal["left", "centre", "right"] = "left",
    ) -> int:
        """Writes as much of a text as there is room for, and gives the width that it took."""
        shown = legible(text, _LONGEST_TEXT)
        while (mask := stencil(shown, size)).width > room and len(shown) > 1:
            shown = legible(shown, min(len(shown) - 1, int(len(shown) * room / mask.width) + 1))
        left = x - mask.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.image.paste(colour, (round(left), round(middle - mask.height / 2)), mask)
        return mask.width

    def name(self, seed: int) -> str:
        return legible_name(self.speaker(self.view.entrants[seed].name))

    def entrant(self, x: float, middle: float, seed: int, size: int, colour: Colour, room: float) -> None:
        """A name, struck through if they have left."""
        width = self.write(x, middle, self.name(seed), size, colour, room)
        if self.view.entrants[seed].gone:
            self.draw.line((x, middle + 2, x + width, middle + 2), colour, 2)

    def medal(self, x: float, middle: float, standing: Standing, radius: int) -> None:
        """A disc of the medal's colour, with the place on it."""
        assert standing.medal is not None
        self.draw.circle((x, middle), radius, MEDAL_COLOURS[standing.medal])
        self.write(x, middle, str(standing.place), radius * 4 // 3, palette.NIGHT, align="centre")

    def _headline(self) -> str:
        if len(self.view.champions) > 1:
            return self.speaker.say("cup-title-shared-by-many", count=len(self.view.champions))
        if self.view.champion is None:
            return self.speaker(self.view.headline)
        key = "team-headline-champion" if self.view.teams else "cup-headline-champion"
        return self.speaker.say(key, name=legible(self.name(self.view.champion), 22))
