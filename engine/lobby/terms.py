"""The settings that a lobby's host chooses, and what its group offers to choose from."""

from functools import reduce
from typing import Literal

from msgspec import Struct

from engine.board.grid import Alphabet
from engine.encounters.model import Encounter
from engine.protocol.catalogue import Catalogue, MapCard
from engine.protocol.text import Text
from engine.rules.content import NUMBERS, Sections
from engine.rules.content_overlay import overlaid
from engine.timing.paces import Pacing

USUAL = "usual"


class Terms(Pacing, kw_only=True):
    ruleset: str
    map: str
    teams: bool = False
    refereed: bool = False
    scene: bool = False
    house_rules: dict[str, str]
    carry_over: bool = False
    """Fighters begin with the gauges that the last battle left them."""
    broadcast: int = 0
    """How many rounds late the battle is shown to everybody with no fog. 0 is not at all."""
    kit_set: str = USUAL
    own: dict[str, Sections] = {}
    """The content that is in use besides the usual, under the setting that brought it in."""
    encounter: Encounter | None = None
    """What its scene begins with, which only the GM may see. Its map and content are among `own`."""
    trial: bool = False
    """It was opened to try a draft, and so is in no profile unless a friend joins it."""

    @classmethod
    def usual(cls, ruleset: str, catalogue: Catalogue) -> "Terms":
        house_rules = {rule.id: rule.default for rule in catalogue.house_rules}
        return cls(ruleset=ruleset, map=catalogue.maps[0].id, house_rules=house_rules)

    @property
    def content(self) -> Sections:
        """The party's set of kits is laid over an encounter's entries, but not over its numbers."""
        layers = [self.own[setting] for setting in sorted(self.own, reverse=True)]
        if self.encounter:
            layers.append(_figures_in(self.encounter.content))
        return reduce(overlaid, layers, {})

    @property
    def own_alphabet(self) -> Alphabet | None:
        """That of a map which came with its columns lettered."""
        alphabet: Alphabet | None = self.own.get("map", {}).get("maps", {}).get(self.map, {}).get("alphabet")
        return self.encounter.alphabet if self.encounter else alphabet

    def map_card(self, catalogue: Catalogue) -> MapCard:
        return next(card for card in catalogue.maps if card.id == self.map)


class Offer(Struct, frozen=True, kw_only=True):
    """A map or a set of kits that the lobby's group has brought."""

    id: str
    ruleset: str
    setting: Literal["map", "kit_set"]
    name: str
    seats: int = 0
    source: str
    """The id of the stored content that it is part of."""


class EncounterOffer(Struct, frozen=True):
    id: str
    ruleset: str
    name: Text
    author: int | None = None
    """Nobody else may run it. None for a shipped one."""


def _figures_in(content: Sections) -> Sections:
    """Its numbers and switches."""
    return {key: value for key, value in content.items() if key == NUMBERS or not isinstance(value, dict)}
