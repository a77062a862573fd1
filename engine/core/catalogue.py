"""What a ruleset offers to a lobby, and what a lobby hands back to start a battle."""

from pydantic import BaseModel

from engine.core.content import Sections
from engine.core.prompt import Choice
from engine.core.scene import Item
from engine.core.text import Text


class Stat(BaseModel, frozen=True):
    label: Text
    value: int
    max: int
    """The best among the kits, so that their bars compare."""


class KitCard(BaseModel, frozen=True):
    id: str
    name: Text
    blurb: Text
    icon: str
    stats: list[Stat]
    items: list[Item]


class MapCard(BaseModel, frozen=True):
    id: str
    name: Text
    blurb: Text
    rows: list[str]
    """Empty when there is no board."""
    max_seats: int


class Setting(BaseModel, frozen=True):
    id: str
    label: Text
    choices: list[Choice]
    default: str
    versus_only: bool = False
    """It means nothing in a scene against the GM."""


class Catalogue(BaseModel, frozen=True):
    name: Text
    min_seats: int
    teams: bool
    kits: list[KitCard]
    """Players call them by number, from 1."""
    maps: list[MapCard]
    """The first is the default."""
    house_rules: list[Setting]


class Entrant(BaseModel, frozen=True):
    kit: str
    side: int
    """The team, or the seat's own number when everyone fights alone."""
    gauges: dict[str, int] = {}
    """As an earlier battle's standing left them, if this one goes on from it."""


class Setup(BaseModel, frozen=True):
    map: str
    entrants: list[Entrant]
    house_rules: dict[str, str]
    """A value for every house rule of the catalogue."""
    scene: bool = False
    """The players are one side against the GM's fighters, and only the GM ends it."""
    content: Sections = {}
    """A group's own, on top of the shipped."""
