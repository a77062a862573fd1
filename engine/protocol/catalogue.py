"""What a ruleset offers to a lobby."""

from msgspec import Struct

from engine.protocol.prompt import Choice
from engine.protocol.scene import Item, Marker
from engine.protocol.text import Text


class Stat(Struct, frozen=True):
    label: Text
    value: int
    max: int
    """The best among the kits, so that their bars compare."""


class KitCard(Struct, frozen=True):
    id: str
    name: Text
    blurb: Text
    icon: str
    stats: list[Stat]
    items: list[Item]


class MapCard(Struct, frozen=True):
    id: str
    name: Text
    blurb: Text
    rows: list[str]
    """Empty when there is no board."""
    max_seats: int
    markers: list[Marker] = []
    """What everybody knows to be on it at the start."""


class Setting(Struct, frozen=True):
    id: str
    label: Text
    choices: list[Choice]
    default: str
    versus_only: bool = False
    """It means nothing in a scene against the GM."""
    maps: list[str] | None = None
    """The only ones on which it means anything."""

    def applies(self, map_id: str, scene: bool = False) -> bool:
        return not (scene and self.versus_only) and (self.maps is None or map_id in self.maps)


class Catalogue(Struct, frozen=True):
    name: Text
    min_seats: int
    teams: bool
    kits: list[KitCard]
    """Players call them by number, from 1."""
    maps: list[MapCard]
    """The first is the default."""
    house_rules: list[Setting]
    kit_sets: list[Choice] = []
    """Those that come with the ruleset, besides the usual kits."""
