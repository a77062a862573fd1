"""What is shown to those who watch a battle: its scoreboard, and its delayed broadcast."""

from msgspec import Struct

from engine.protocol.events import Cue, Line, Seat
from engine.protocol.scene import Gauge, Scene
from engine.protocol.text import Text


class ScoreRow(Struct, frozen=True, kw_only=True):
    """One seat with all its units, or one of the GM's fighters."""

    name: Text
    side: int
    seat: Seat | None
    active: bool
    out: bool
    units: int
    fallen: int
    """Of its units."""
    health: Gauge | None
    """Of all its units together. None where the rules keep it secret."""
    attacks: int
    hits: int
    dealt: int
    taken: int


class Scoreboard(Struct, frozen=True):
    """Made of nothing but what everybody has been told."""

    round: int
    last_round: int | None
    rows: list[ScoreRow]


class Broadcast(Struct, frozen=True):
    """The battle with no fog, as it stood some whole rounds ago. It is the same for every viewer."""

    delay: int
    caption: Text
    """Says which moment it shows, and how late."""
    scene: Scene
    round: int | None = None
    """The one at whose end the scene stands. 0 is the opening, and None is the bare map."""
    log: list[Line] = []
    """The last lines of that round."""
    events: list[Cue] = []
    """Its last cues."""
