"""An order: steps given at once, and what to do instead if something happens on the way."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Self

from msgspec import Struct

from engine.protocol.prompt import Action
from engine.protocol.text import Text

MOST_STEPS = 64
"""In one order, with those of its conditions."""
MOST_PROSE = 2000
"""In characters."""

ANY_ATTACK = "any_attack"
"""A step's action: the attack on offer that has the best odds."""
ANY_WALK = "any_walk"
"""A step's action: whichever option takes a path."""
DEFAULT_ANSWER = "default_answer"
"""A step's action: the prompt's default, which in a turn is to end it."""
GO_ON = "go_on"
"""The last step of `on_contact`, `on_attacked` or `on_fall`: back to the order, with the rest of its walk."""
GENERAL_ACTIONS = (ANY_ATTACK, ANY_WALK, DEFAULT_ANSWER, GO_ON)

FOLLOW = "follow"
"""A prompt's action that sets going the orders which a player's units were given while it was open."""

Whom = Literal["enemy", "attacker", "same"]
"""The enemy who set the condition off, or else the nearest; the latest attacker; the latest target."""
Way = Literal["away", "towards", "cover", "back"]
"""From an enemy, up to them, out of their line of fire, or to the cell where the order began."""


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An action. What cannot be named in advance is filled in from its author's view when its time comes."""

    action: str
    args: dict[str, Any] = {}
    whom: Whom | None = None
    """Fills in the target, or says whom `way` is measured from."""
    way: Way | None = None
    """Fills in the path."""
    most_cells: int | None = None
    """The longest walk that `way` may give. Without it, the walk goes as far as the points allow."""
    repeat: bool = False
    """Again and again, for as long as it is legal."""
    optional: bool = False
    """It is passed over if it cannot be done. Any other step that cannot be done stops the order."""
    sure: bool = False
    """Its author has agreed to it even if it harms them."""
    on_hit: list["Step"] = []
    """Come next if this step's attack hits. The order then goes on."""
    on_miss: list["Step"] = []

    @classmethod
    def of(cls, action: Action) -> Self:
        return cls(action=action.action, args=action.args)

    def as_action(self) -> Action:
        return Action(action=self.action, args=self.args)

    @property
    def is_exact(self) -> bool:
        """It says in full what is to be done, once."""
        return not (self.whom or self.way or self.repeat or self.optional or self.action in GENERAL_ACTIONS)


class Order(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The steps of a condition that is met take the place of those that are left, unless they end in GO_ON.

    With no steps for it, a contact or an attack stops the order, and its author is asked.
    """

    steps: list[Step] = []
    on_contact: list[Step] = []
    """Its author sees an enemy appear or move."""
    on_attacked: list[Step] = []
    """It holds until its author's next turn."""
    on_fall: list[Step] = []
    """An enemy falls."""
    whole_turn: bool | None = None
    """Unless something stops it, it also ends the turn. None leaves that to the battle's terms."""
    prose: str = ""
    """The player's own words, which reach nobody before the battle is over."""
    aloud: str = ""
    """What they marked as said aloud."""

    @classmethod
    def of(cls, actions: Iterable[Action], whole_turn: bool | None = None) -> Self:
        return cls(steps=[*map(Step.of, actions)], whole_turn=whole_turn)

    @property
    def is_plain(self) -> bool:
        """It is only a list of actions, with nothing to decide on the way."""
        return not (self.on_contact or self.on_attacked or self.on_fall) and all(
            step.is_exact and not (step.on_hit or step.on_miss) for step in self.steps
        )

    def every_step(self) -> Iterator[Step]:
        pending = [*self.steps, *self.on_contact, *self.on_attacked, *self.on_fall]
        while pending:
            step = pending.pop()
            pending += [*step.on_hit, *step.on_miss]
            yield step


class PlanCard(Struct, frozen=True):
    """An order that waits, or what became of it, until its author next acts. Nobody else is shown it."""

    status: Literal["waiting", "done", "dropped"]
    text: Text
    reason: Text | None = None
    """Why it, or the rest of it, was dropped."""
    notice: int | None = None
    """Set if it ended and left its author with no prompt to call them. It differs from plan to plan."""
