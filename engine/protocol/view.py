"""All that one person may know of a battle or its lobby. Whatever leaves the process is made from this."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from engine.board.grid import Alphabet, Cell
from engine.protocol.catalogue import KitCard, MapCard
from engine.protocol.commentary import Commentary
from engine.protocol.events import Cue, Line, Seat
from engine.protocol.order import PlanCard
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Scene
from engine.protocol.text import Text
from engine.protocol.watching import Broadcast, Scoreboard

Status = Literal["open", "preparing", "running", "paused", "over", "cancelled"]
Role = Literal["player", "spectator", "gm", "commentator"]


class ClockFace(Struct, frozen=True):
    deadline: float
    """Unix time."""
    seconds: int
    """The whole allowance."""
    mine: bool = False
    warning: bool = False


class Result(Outcome, frozen=True, kw_only=True):
    verdict: Literal["won", "lost", "draw"] | None
    """The viewer's own; None for a spectator."""
    seed: str
    last_hash: str
    altered: bool = False
    """The GM changed the state or the dice."""
    rated: bool = True
    overrides: int = 0
    audit: list[Text] = []
    """The latest of the overrides."""
    rematch: list[Text] = []
    """The others who wait in a rematch's lobby, for a viewer who may join them."""


class LobbySeat(Struct, frozen=True):
    name: Text
    side: int
    ready: bool
    host: bool
    mine: bool
    computer: bool = False


class LobbyView(Struct, frozen=True):
    seats: list[LobbySeat]
    teams: bool
    map: MapCard
    kits: list[KitCard]
    my_kit: str | None
    practice: bool = False
    offers_lesson: bool = False
    """The viewer is new to its rules, and would keep nobody waiting by taking their lesson."""
    nights: bool = False
    """Its players' nights will stop their clocks."""
    building: bool = False
    """The viewer's prompt is the kit builder."""
    removed: bool = False
    """The viewer has been removed from it."""
    broadcast: Text | UnsetType = UNSET
    """If the battle will have one: what to know of it before sitting down."""
    needs_everyone: bool | UnsetType = UNSET
    """Nobody is given a kit by lot. If someone has none in time, there is no battle."""


class Tutorial(Struct, frozen=True):
    """How far a lesson has got, and what its step points at."""

    step: int
    """From 1. Once the lesson is over, it is the last if that was done, and otherwise 0."""
    steps: int
    action: Action | None = None
    """What the step asks for. None while the sparring partner moves."""
    cell: Cell | None = None
    unit: str | None = None


class View(Scene, frozen=True, kw_only=True):
    id: str
    ruleset: str
    title: Text
    seq: int
    """Counts the changes to this viewer's view, and nothing else."""
    status: Status
    role: Role
    """A GM who has held a seat is not all-seeing, and keeps that role."""
    seat: Seat | None
    alphabet: Alphabet
    commitment: str
    clock: ClockFace | None = None
    call: int | None = None
    """While there is a prompt: how many times the viewer has been called upon, this one included."""
    tournament: str | None = None
    """The id of the tournament that it is a match of."""
    campaign: str | UnsetType = UNSET
    """The id of the campaign that it is a scene of."""
    strangers: bool | UnsetType = UNSET
    """Its players were paired by the queue, and are shown by their first names."""
    invitation: str | None = None
    """While there is a seat to offer, and only for those who may offer it: the token for an outsider."""
    gm: Text | None = None
    commentary: Commentary | UnsetType = UNSET
    """Only where there are commentators, or the viewer may name one."""
    desk: list[Option] = []
    """The GM's commands, for the GM."""
    lesson: Text | None = None
    """In a lesson, what to do now and why."""
    tutorial: Tutorial | None = None
    plan: PlanCard | None = None
    log: list[Line] = []
    highlights: list[Line] = []
    """The weightiest lines since the viewer last acted: one of their own attacks, and one of all the rest."""
    events: list[Cue] = []
    opening: bool = False
    """It is the first round, and the viewer's first turn has not passed, so the lottery is news."""
    team_talk: bool = False
    """The viewer has a teammate to write to."""
    scoreboard: Scoreboard | UnsetType = UNSET
    """For a spectator, and for a player whose side has fallen and so sees nothing of the map."""
    broadcast: Broadcast | UnsetType = UNSET
    lobby: LobbyView | None = None
    result: Result | None = None
