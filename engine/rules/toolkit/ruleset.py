"""The part of the ruleset contract that every ruleset answers in the same way."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any, Generic

from engine.protocol.catalogue import Catalogue
from engine.protocol.events import Seat
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.scene import Marker, Preview, Scene
from engine.protocol.text import Text
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, KnowledgeT, Ruleset, StateT
from engine.rules.encounter import Encounter, Enemy
from engine.rules.setup import Setup
from engine.rules.sheets import Sheets
from engine.rules.toolkit import conduct, exits
from engine.rules.toolkit.actions import Actions, Plan
from engine.rules.toolkit.edits import Editing, Edits
from engine.rules.toolkit.enemies import EnemyRules
from engine.rules.toolkit.shipped import ContentT, read_shipped
from engine.rules.toolkit.time_outs import warn_or_forfeit


class StandardRuleset(Ruleset[StateT, KnowledgeT], Generic[ContentT, StateT, KnowledgeT]):
    """A function whose signature is a method's can stand for it: `describe = staticmethod(scene_of)`."""

    content_type: type[ContentT]
    """The shipped content is read from ID.toml, beside this model."""
    content: ContentT
    actions: Actions[StateT]
    gm_edits: Edits[ContentT, StateT]
    enemy_rules: EnemyRules[ContentT, StateT]
    sheets_type: type[Sheets[ContentT, StateT]]

    def __init__(self, content: ContentT | None = None) -> None:
        self.content = content or read_shipped(self.content_type, f"{self.id}.toml")
        self.catalogue = self.catalogue_of(self.content)
        self.edit_names = self.gm_edits.names
        self.sheets = self.sheets_type(self.content)

    @property
    def action_names(self) -> Collection[str]:
        return self.actions.by_name.keys()

    @property
    def anytime_names(self) -> Collection[str]:
        return self.actions.anytime_names

    @abstractmethod
    def catalogue_of(self, content: ContentT, /) -> Catalogue: ...

    @abstractmethod
    def open_battle(self, content: ContentT, setup: Setup, context: ActionContext, /) -> StateT:
        """A new battle, in which somebody is asked already."""

    @abstractmethod
    def plan(self, known: KnowledgeT, /) -> Plan:
        """An empty order of the viewer's."""

    @abstractmethod
    def settle(self, state: StateT, context: ActionContext, /) -> None:
        """Carries the battle on after a change, until somebody must be asked or it has ended."""

    @abstractmethod
    def take_out(self, state: StateT, seat: Seat, context: ActionContext, key: str | None, /) -> None:
        """Takes a seat out of the battle. `key` words the news, and is given `name`."""

    @abstractmethod
    def count_time_out(self, state: StateT, seat: Seat, /) -> int:
        """Adds one to the seat's time-outs in a row, and says how many are left before it forfeits."""

    def start(self, setup: Setup, context: ActionContext) -> StateT:
        state = self.open_battle(self.content, setup, context)
        self.enemy_rules.prepare(state, setup)
        self.follow_up(state, context)
        return state

    @property
    def cast(self) -> Mapping[str, Text]:
        return self.enemy_rules.cast(self.content)

    def follow_up(self, state: Any, context: ActionContext) -> None:
        while state.enemies and self.enemy_rules.catch_up(Editing(self.content, state, context, False)):
            self.settle(state, context)

    def decide_as(self, known: KnowledgeT, role: Enemy, level: Level, rng: RandomSource) -> Action:
        scene = self.describe(known)
        if role.conduct in (None, "hunt") or self.is_roused(known, scene):
            return self.decide(known, level, rng)
        assert scene.prompt
        duties = chain(conduct.walks_of_duty(scene, role), self.ways_to_watch(known, role))
        sound = (action for action in duties if conduct.is_sound(self.preview(known, [action])))
        return next(sound, scene.prompt.default)

    def is_roused(self, known: KnowledgeT, scene: Scene) -> bool:
        """Whether a guard or a patrol leaves its duty to fight."""
        return self.exchange(known).attacker is not None or conduct.is_hurt_or_approached(scene)

    def ways_to_watch(self, known: KnowledgeT, role: Enemy) -> list[Action]:
        """What it might do with nowhere to walk, the best first."""
        return []

    def expects_enemies(self, state: Any) -> bool:
        return bool(state.enemies and state.enemies.are_due)

    def reserves(self, state: Any) -> list[Marker]:
        return self.enemy_rules.markers(self.content, state) if state.enemies and self.marks else []

    def encounter_of(self, state: Any) -> Encounter:
        return self.enemy_rules.encounter_of(state) if state.enemies else Encounter()

    def enemy_at(self, state: Any, seat: Seat) -> Enemy | None:
        return state.enemies.roles.get(self.enemy_rules.key_at(state, seat)) if state.enemies else None

    def preview(self, known: KnowledgeT, actions: Sequence[Action]) -> Preview:
        return self.plan(known).preview(self.actions, actions)

    def act(self, state: StateT, seat: Seat, action: Action, context: ActionContext) -> None:
        self.actions.carry_out(state, context, seat, action)
        self.settle(state, context)

    def time_out(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        """The whole run is answered by default, since all of it was on the one clock."""
        ruleset, run = self.id, self.waiting(state)[seat]
        if warn_or_forfeit(ruleset, context, seat, self.count_time_out(state, seat)):
            self._remove(state, seat, context, f"{ruleset}-log-forfeit", exits.TIMED_OUT)
            return
        while self.waiting(state).get(seat) == run and (prompt := self.scene(state, seat).prompt):
            self.actions.carry_out(state, context, seat, checked(prompt.default, prompt.options))
            self.settle(state, context)

    def resign(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        ruleset = self.id
        self._remove(state, seat, context, f"{ruleset}-log-resign", exits.RESIGNED)

    def kick(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        self._remove(state, seat, context, None, exits.REMOVED)

    def edits(self, state: StateT) -> list[Option]:
        return self.gm_edits.options(self.content, state)

    def edit(self, state: StateT, action: Action, context: ActionContext) -> Amendment:
        amendment = self.gm_edits.apply(self.content, state, action, context)
        self.settle(state, context)
        return amendment

    def _remove(self, state: Any, seat: Seat, context: ActionContext, key: str | None, how: Text) -> None:
        self.take_out(state, seat, context, key)
        state.exits[seat] = how
        self.settle(state, context)


class TallyingRuleset(StandardRuleset[ContentT, StateT, KnowledgeT]):
    """One whose state has `time_outs`, each seat's count in a row. Any action of the seat's clears it."""

    def act(self, state: Any, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        super().act(state, seat, action, context)

    def count_time_out(self, state: Any, seat: Seat) -> int:
        content: Any = self.content
        state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
        return int(content.numbers.time_outs - state.time_outs[seat])
