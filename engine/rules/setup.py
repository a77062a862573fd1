"""What a lobby hands to a ruleset to start a battle."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.content import Sections
from engine.rules.encounter import Encounter
from engine.rules.sheets import Sheet


class Entrant(Struct, frozen=True):
    kit: str
    side: int
    """The team, or the seat's own number when everyone fights alone."""
    gauges: dict[str, int] = {}
    """As an earlier battle's standing left them, if this one goes on from it."""
    sheet: Sheet | None = None
    """A campaign's character brings one, in place of `gauges` and of the gear that its kit comes with."""


class Setup(Struct, frozen=True):
    map: str
    entrants: list[Entrant]
    house_rules: dict[str, str]
    """A value for every house rule of the catalogue."""
    scene: bool = False
    """The players are one side against the GM's fighters, and only the GM ends it."""
    encounter: Encounter | None = None
    """What a scene begins with."""
    content: Sections = {}
    """A group's own, on top of the shipped. Only a log of format 1 has it."""
    dice: list[int] = []
    """A lesson's, which are used in this order before any is drawn from the seed."""
    stage: dict[str, Any] = {}
    """How a lesson sets the table, in its ruleset's own terms."""
    revision: int = 0
    """Of the rules when the battle began, which the referee fills in."""
    pinned: str = ""
    """The content that the battle is played with, which the referee fills in.

    It is JSON within a string, so that saving a record again can change neither its order nor its fractions.
    """

    @property
    def seated(self) -> list[Entrant]:
        """The entrants on the sides that they play for. In a scene, that is the same one."""
        return [replace(entrant, side=0) for entrant in self.entrants] if self.scene else self.entrants
