"""The contract between a combat system and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from engine.board.map_format import MapFormat
from engine.protocol.catalogue import Catalogue
from engine.protocol.events import Event, Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Marker, Outcome, Preview, Scene, Standing
from engine.protocol.text import Phrase, Text
from engine.rules.blows import Blow
from engine.rules.computer import Level, RandomSource
from engine.rules.content import MONSTERS, Sections
from engine.rules.context import ActionContext
from engine.rules.encounter import Encounter, Enemy
from engine.rules.kit_builder import KitBuilder
from engine.rules.lesson import Lesson
from engine.rules.setup import Setup
from engine.rules.sheets import Sheets

REST = "rest_of_order"
END_ROUND = "end_round"
"""In a GM's turn, the prompt of each of their fighters offers this action, which ends the whole turn."""
RESETS_MAX = "resets_max"
"""An argument that the referee adds to an edit that sets health to a figure. A maximum that an earlier edit
raised then comes down again. Without it, as in older logs, the maximum only ever rises."""

StateT = TypeVar("StateT", bound=Struct)
KnowledgeT = TypeVar("KnowledgeT")


class Amendment(NamedTuple):
    """What a GM's edit did."""

    before: Text | None
    after: Text | None
    public: Text | None
    """What the journal says at once, which must give nothing away. None is for a ruling on sight or on a
    hidden enemy: that is the GM's job, so it is listed only at the end, and the battle stays rated."""
    hushed: bool = False
    """It alters the battle, but nothing may be said of it yet, for even that would be news to someone."""


class Exchange(NamedTuple):
    """What a seat knows of the attacks that are under way, of which no cue has told yet."""

    attacker: str | None = None
    """The unit that has declared an attack on it."""
    mid_turn: bool = False
    """Its own turn has begun, and goes on once somebody else has answered."""
    has_hit: bool = False
    """Its own attack has succeeded, though the harm may be still to choose."""
    recent: tuple[tuple[int, str], ...] = ()
    """The latest attacks on it, if one can pass with no cue: each as its round and its unit."""
    spared: tuple[str, ...] = ()
    """Units that are down but not out, which only an order that names them may attack."""


class Unfogged(NamedTuple):
    """What a broadcast is made from, for one change to a battle."""

    scene: Scene
    events: Sequence[Event]


class Rest(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left of an order, as the arguments of the action REST."""

    actions: list[Action]


class Ruleset(ABC, Generic[StateT, KnowledgeT]):
    """Methods that take a context change the state in place; the others only read it."""

    id: str
    version: int
    """Goes up whenever the same actions and dice could end differently."""
    revision: int = 0
    """Goes up when a rule changes for new battles only. A setup says which one its battle began under."""
    state_type: type[StateT]
    catalogue: Catalogue
    content: Any
    """A model whose fields are sections, such as `kits` and `maps`, each a dict of Named entries by id."""
    kit_sets: Mapping[str, Sections] = {}
    """Other kits that come with it, by the ids of the catalogue's. Each is laid on like a group's file."""
    edit_names: Collection[str]
    lesson: Lesson
    sheets: Sheets[Any, StateT]
    map_format: MapFormat | None = None
    """None when there is no board."""
    fixtures: Collection[str] = ()
    """The icons of the markers that belong to the map. A broadcast carries no others."""
    ends_rounds_cleanly: bool = False
    """Whatever ends a round holds nothing that was done in the next, so it is broadcast with its own."""
    die_sides: int = 6
    kit_builder: KitBuilder | None = None
    hide: Callable[[KnowledgeT, RandomSource], Action] | None = None
    """The answer of a simulated player who keeps out of sight. None if there is nowhere to hide."""

    @abstractmethod
    def __init__(self, content: Any = None) -> None:
        """With the shipped content, unless it is given other."""

    @property
    @abstractmethod
    def action_names(self) -> Collection[str]:
        """Of every option that a prompt or a scene's `anytime` may offer. `register` checks them."""

    @property
    def anytime_names(self) -> Collection[str]:
        """Those of them that answer no prompt, such as standing answers."""
        return ()

    @property
    def marks(self) -> str:
        """All that a map may be drawn with. Empty when there is no board."""
        return self.map_format.marks if self.map_format else ""

    def content_for(self, map_id: str, is_scene: bool = False) -> Sections:
        """The content as plain data. It may leave out what no such battle on that map could use."""
        sections: Sections = self.content.model_dump(mode="json")
        return {name: section for name, section in sections.items() if section or name != MONSTERS}

    @property
    def cast(self) -> Mapping[str, Text]:
        """The names of the kits and monsters that an encounter's enemy may be."""
        return {}

    @abstractmethod
    def start(self, setup: Setup, context: ActionContext) -> StateT:
        """A new battle, holding its own copy of the content that it needs."""

    @abstractmethod
    def waiting(self, state: StateT) -> dict[Seat, int]:
        """The seats that have a prompt now, each with the number of its run.

        A run is a stretch of prompts on one clock, such as a turn. While a seat is not asked its clock
        stands still, and it goes on from there if the seat is next asked in the same run.

        GM is among them throughout a GM's turn, in rules that hide enemies on the field. The turn has that
        one clock, and once no fighter is asked, the GM's own scene has the prompt that ends it.
        """

    @abstractmethod
    def knowledge(self, state: StateT, viewer: Viewer) -> KnowledgeT:
        """All that this viewer knows, and nothing else. The GM knows everything.

        Scenes, previews, hints and a computer player's answers are made from this alone, so they cannot leak.
        While it compares equal to what it was, the viewer's scene is not made again.
        """

    @abstractmethod
    def describe(self, known: KnowledgeT) -> Scene:
        """Puts knowledge into the terms that the front ends draw."""

    def scene(self, state: StateT, viewer: Viewer) -> Scene:
        return self.describe(self.knowledge(state, viewer))

    def in_the_dark(self, state: StateT, /) -> set[Viewer]:
        """Those who must not learn that anything is going on at all, not even from the referee."""
        return set()

    def untold(self, state: StateT, /) -> Sequence[Event]:
        """What is being held back from them. The referee tells it if the GM ends the battle first."""
        return []

    @abstractmethod
    def blows_in(self, event: Event, /) -> Sequence[Blow]:
        """The attacks of which a public event tells. A scoreboard is made from these, so it cannot leak."""

    def unfogged(self, before: StateT, after: StateT, public: Scene, told: Sequence[Event], /) -> Unfogged:
        """The public scene and events of a change, with the positions and facings that they keep secret.

        It adds nothing else: no gauge, no item, no trap, and no fighter whom the players have yet to meet.
        """
        return Unfogged(public, told)

    @abstractmethod
    def preview(self, known: KnowledgeT, actions: Sequence[Action]) -> Preview:
        """What a plan would do. The arguments are not yet checked."""

    def decide(self, known: KnowledgeT, level: Level, rng: RandomSource) -> Action:
        """A computer player's answer to its prompt."""
        prompt = self.describe(known).prompt
        assert prompt
        return prompt.default

    def decide_as(self, known: KnowledgeT, role: Enemy, level: Level, rng: RandomSource) -> Action:
        """The same for one of the GM's fighters, by its conduct."""
        return self.decide(known, level, rng)

    def decide_ahead(self, known: KnowledgeT, level: Level, rng: RandomSource) -> list[Action]:
        """The standing answers and orders, from `anytime`, that a simulated person would now leave."""
        return []

    def next_turn(self, known: KnowledgeT) -> KnowledgeT | None:
        """What a seat would know if its next turn began with things as they stand. None if it cannot tell.

        An order ahead is read and previewed from this.
        """
        return None

    def exchange(self, known: KnowledgeT) -> Exchange:
        return Exchange()

    @abstractmethod
    def act(self, state: StateT, seat: Seat, action: Action, context: ActionContext) -> None:
        """Carries out an action that was checked against the seat's options, or raises a Refusal first."""

    def takes_over(self, state: StateT, seat: Seat, rest: Sequence[Action]) -> bool:
        """Whether the ruleset sees the rest of an order through itself, as when it must wait for an answer.

        If so, `act` is given it unchecked, as the one action REST.
        """
        return False

    @abstractmethod
    def time_out(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        """Answers the seat's prompt with its default, and charges the seat for the delay."""

    @abstractmethod
    def resign(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        """Takes a seat that is still in out of the battle, whoever is being asked."""

    @abstractmethod
    def outcome(self, state: StateT, /) -> Outcome | None:
        """None until the battle has ended."""

    @abstractmethod
    def seats(self, state: StateT, /) -> int:
        """How many there are. Those after the players' were added by edits, and the GM commands them."""

    def follow_up(self, state: StateT, context: ActionContext, /) -> None:
        """Comes after every change: brings in the enemies whose round has come."""

    def expects_enemies(self, state: StateT, /) -> bool:
        """Whether some wait for a round."""
        return False

    def reserves(self, state: StateT, /) -> list[Marker]:
        """Where those who wait will come onto the board. It is for the GM alone."""
        return []

    def is_hidden(self, state: StateT, seat: Seat, /) -> bool:
        """Whether the players have yet to learn that there is such a fighter."""
        return False

    def encounter_of(self, state: StateT, /) -> Encounter:
        """A running scene as it stands, so that another can begin from it. The fallen are left out."""
        return Encounter()

    def enemy_at(self, state: StateT, seat: Seat, /) -> Enemy | None:
        """The GM's fighter that the seat is asked about, as it was prepared. None if it was not."""
        return None

    @abstractmethod
    def standings(self, state: StateT, /) -> list[Standing]:
        """How each seat stands now, for a battle that the GM ends."""

    @abstractmethod
    def edits(self, state: StateT) -> list[Option]:
        """The edits that a GM may make now, each with its `usage`."""

    def edit_lacks(self, state: StateT, name: str, /) -> Phrase | None:
        """What this battle lacks for that edit, or for some of its uses, and how to get it in the next."""
        return None

    @abstractmethod
    def edit(self, state: StateT, action: Action, context: ActionContext) -> Amendment:
        """Makes an edit that was checked against `edits`, or raises a Refusal first."""

    @abstractmethod
    def charge(self, state: StateT, seat: Seat, cost: int, context: ActionContext) -> None:
        """Takes a cost from the prompt's budget, for something that the GM let the seat attempt."""

    @abstractmethod
    def kick(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        """Like `resign`, but without a word of it, for the referee announces it."""


AnyRuleset = Ruleset[Any, Any]
