"""The common vocabulary in which any ruleset describes what one viewer knows."""

from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from engine.board.grid import Cell, Direction
from engine.protocol.events import Die, Seat
from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.slate import Slate
from engine.protocol.text import Phrase, Text

Mask = list[str]
"""A set of cells as rows of "0" and "1"."""


class Board(Struct, frozen=True):
    rows: list[str]
    """A mark for each cell: "#" wall, "+" low barrier, "." floor."""
    visible: Mask
    columns: list[str] = []
    """Filled in by the referee, in the battle's alphabet."""


class Overlay(Struct, frozen=True):
    kind: Literal["cone", "good", "warning", "danger", "zone", "near", "far", "smoke", "blast", "scatter"]
    """Near and far are bands of range. A blast is what a throw would cover, and scatter what a miss might."""
    label: Text
    rows: Mask


class Ray(Struct, frozen=True):
    """A line of fire."""

    origin: Cell
    to: Cell
    cover: Cell | None = None
    label: Text | None = None


class Marker(Struct, frozen=True):
    """Something on the board that is not a unit."""

    cell: Cell
    icon: str
    label: Text
    side: int | None = None
    """Whose it is."""
    value: int | None = None
    """A figure to show on it."""
    action: Action | UnsetType = UNSET
    """What a tap on it stands for. Unless that action is given its cell, a unit has to stand on it."""
    bearing: Direction | UnsetType = UNSET
    """It is not on its cell, but points this way from there."""


class Gauge(Struct, frozen=True):
    value: int
    max: int
    label: Text
    style: Literal["bar", "pips"] = "bar"
    low: bool = False


class Item(Struct, frozen=True):
    name: Text
    icon: str | None = None
    detail: Text | None = None
    charges: Gauge | None = None
    in_hand: bool = False
    count: int | UnsetType = UNSET
    """How many are carried, if it is no weapon."""
    action: str | UnsetType = UNSET
    """The one that uses it up."""


class Figure(Struct, frozen=True):
    """A number that stands on a unit's card, such as a roll that others must beat."""

    label: Text
    value: int | None
    """None while it is hidden from the viewer."""
    dice: list[Die] = []
    spoiled: bool = False


class Sighting(Struct, frozen=True, kw_only=True):
    cell: Cell
    facing: Direction | None = None
    when: Text


class Unit(Struct, frozen=True):
    id: str
    name: Text
    seat: Seat | None
    side: int
    mine: bool
    friendly: bool
    """On the viewer's side, their own units included."""
    out: bool = False
    active: bool = False
    """Among a seat's several units, the one that is acting."""
    spent: bool = False
    """It has had its turn this round."""
    icon: str | None = None
    tag: str | None = None
    """A character or two that tell it from its side's other units, on the board and in orders."""
    leader: str | None = None
    """The unit that commands it."""
    cell: Cell | None = None
    facing: Direction | None = None
    last_seen: Sighting | None = None
    place: Text | None = None
    """Where it stands, when there is no board."""
    kit: Text | None = None
    gauges: dict[str, Gauge] = {}
    figures: list[Figure] = []
    items: list[Item] = []
    statuses: list[Text] = []
    badges: list[str] | UnsetType = UNSET
    """The icons of those of its statuses that deserve to be drawn on its piece."""


class Place(Struct, frozen=True):
    """One place in the order of play."""

    seat: Seat
    name: Text
    side: int
    active: bool = False
    """The viewer knows that the battle waits for this seat."""
    out: bool = False
    note: Text | None = None


class Track(Struct, frozen=True):
    """A figure that is always in sight: the round, a score, a countdown."""

    id: str
    label: Text
    value: int
    max: int | None = None
    side: int | None = None
    """Whose it is."""
    caption: Text | None = None
    """What it counts, where each side has one like it."""


class Lot(Struct, frozen=True):
    """One seat's throws in the lottery; more than one means that it was tied."""

    seat: Seat
    name: Text
    throws: list[list[int]]
    sides: int = 6
    bonus: int = 0
    """What is added to the first throw."""


class Scene(Struct, frozen=True):
    """Built from what the viewer knows, and never by blanking a copy of the state."""

    headline: Text
    board: Board | None = None
    units: list[Unit] = []
    overlays: list[Overlay] = []
    markers: list[Marker] = []
    rays: list[Ray] = []
    order: list[Place] = []
    """Every player's seat has a place in it, whoever is looking."""
    tracks: list[Track] = []
    slates: list[Slate] = []
    lottery: list[Lot] = []
    prompt: Prompt | None = None
    anytime: list[Option] = []


class Preview(Struct, frozen=True):
    """What a plan would do, as far as its author can know. It stops at the first refusal."""

    costs: list[int] = []
    """One for each action that would be accepted."""
    left: int | None = None
    """What would remain of the prompt's budget."""
    path: list[Cell] = []
    facing: Direction | None = None
    overlays: list[Overlay] = []
    rays: list[Ray] = []
    odds: float | None = None
    effect: Text | None = None
    """What would come of it, in a line."""
    warning: Text | None = None
    confirm: Text | None = None
    """A question to ask before it is sent, because it would defeat its author or waste an attack."""
    refusal: Phrase | None = None
    """Why the action after the last one in `costs` would be refused."""
    then: Sequence[Option] = []
    """The options that would be open after the plan, if they are not the present prompt's."""


class Standing(Struct, frozen=True):
    seat: Seat
    name: Text
    side: int
    kit: Text
    summary: Text
    gauges: dict[str, int] = {}
    """Those that last beyond the battle, for a GM to start the next one from."""


class Outcome(Struct, frozen=True):
    """How a battle ended. It is shown to everyone."""

    winners: list[Seat]
    """Empty for a draw."""
    text: Text
    standings: list[Standing]
