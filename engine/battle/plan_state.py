"""An order that waits for a prompt or a condition, as it is saved. Only its author knows of it."""

from typing import Literal

from msgspec import Struct

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.order import Order, PlanCard, Step
from engine.protocol.text import Text

Alarm = Literal["attacked", "contact", "fall"]


class Watch(Struct, kw_only=True):
    """What a plan's author has seen since they gave it."""

    read: int
    """How many of the log's entries it has taken in."""
    origin: Cell | None = None
    enemies: dict[str, str | None] = {}
    """Where each stood at the last look. None is out of sight."""
    spoiled: list[tuple[str, int]] = []
    """Each spoiled figure, by its unit and its place on the card."""
    threat: str | None = None
    """The unit whose declared attack is no longer news."""
    recent: tuple[tuple[int, str], ...] = ()
    """Likewise, of the exchange's recent attacks."""
    alarms: list[Alarm] = []
    """Those that have yet to be dealt with."""
    sighted: str | None = None
    attacker: str | None = None
    target: str | None = None
    declared_on: str | None = None
    """The target of the latest step, if that only declared an attack."""
    fallen: list[str] = []
    hit: bool | None = None
    """Whether the latest step has hit. None until that is known."""


class Plan(Struct, kw_only=True):
    seat: Seat
    order: Order
    """What is left of it."""
    said: Text
    watch: Watch
    status: Literal["waiting", "done", "dropped"] = "waiting"
    reason: Text | None = None
    """Why it was dropped."""
    notice: int | None = None
    kept: bool = False
    """It was given ahead."""
    warned: bool = False
    """Its author was shown a warning, and kept it all the same."""
    settled: bool = False
    """It has ended, and what is shown of it has been decided."""
    unattended: bool = False
    """It has outlived the request that gave it, so its author has to be told how it ends."""
    run: int | None = None
    """The turn that it has begun, with which it ends."""
    after_run: int | None = None
    """The turn that it must sit out."""
    awaited: Step | None = None
    """The attack whose outcome decides what comes next."""
    ending: str | None = None
    """The action that would end its turn."""
    actions: int = 0
    due: float | None = None
    """Since when it could go on, but has been put off so that other battles need not wait."""
    held: bool = False
    ruled_run: int | None = None
    """The turn for which the GM has approved it."""

    def card(self) -> PlanCard:
        return PlanCard(status=self.status, text=self.said, reason=self.reason, notice=self.notice)

    def end(self, reason: Text | None = None) -> None:
        self.status, self.reason = "dropped" if reason else "done", reason
        self.held = False
