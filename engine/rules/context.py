"""What a ruleset is handed with each action."""

from collections.abc import Iterable, Sequence

from engine.protocol.events import PUBLIC, Cue, Die, Event, Line, Sum, Tone, Viewer
from engine.protocol.text import Text
from engine.rules.dice import Dice


class ActionContext:
    """All that a ruleset may touch besides its own state: it rolls dice, and tells people things.

    `fixed` are the values that the GM has set for the next dice. They are taken out as they are used.
    """

    def __init__(self, dice: Dice, seats: int, fixed: list[int] | None = None) -> None:
        self._dice = dice
        self._fixed = [] if fixed is None else fixed
        self.seats = seats
        self.everyone: frozenset[Viewer] = frozenset([PUBLIC, *range(seats)])
        self.rolls: list[tuple[int, int]] = []
        self.fixed_rolls = 0
        """How many of the rolls, counted from the first, were the GM's."""
        self.events: list[Event] = []
        self.notes: list[Event] = []
        self.asides: list[Event] = []
        self.interrupted = False
        """Set when the actor is stopped or surprised, and so deserves to think again."""

    def die(self, sides: int = 6) -> Die:
        """Rolls a die that is going to be shown."""
        is_fixed = bool(self._fixed)
        value = min(self._fixed.pop(0), sides) if is_fixed else self._dice.roll(sides)
        self.rolls.append((sides, value))
        self.fixed_rolls += is_fixed
        return Die(value=value, sides=sides, mark="gm" if is_fixed else None)

    def roll(self, sides: int = 6) -> int:
        return self.die(sides).value

    def tell(self, audience: Iterable[Viewer], line: Line | None = None, cue: Cue | None = None) -> None:
        if viewers := sorted(set(audience)):
            self.events.append(Event(audience=viewers, line=line, cue=cue))

    def announce(
        self, text: Text, tone: Tone = "plain", cue: Cue | None = None, sums: Sequence[Sum] = ()
    ) -> None:
        """Tells everyone."""
        self.tell(self.everyone, Line(text=text, sums=list(sums), tone=tone), cue)

    def note(self, audience: Iterable[Viewer], line: Line) -> None:
        """For the referee's own words, which are kept apart from what the rules say."""
        self.notes.append(Event(audience=sorted(set(audience)), line=line))

    def aside(self, audience: Iterable[Viewer], line: Line) -> None:
        """For words that nobody else may ever read, not even once the battle is over."""
        self.asides.append(Event(audience=sorted(set(audience)), line=line))
