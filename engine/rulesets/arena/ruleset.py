"""The Arena's answers to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Scene, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Lesson, Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.arena import computer, plans, turns
from engine.rulesets.arena.actions import carry_out
from engine.rulesets.arena.catalogue import catalogue_of
from engine.rulesets.arena.content import Content, shipped_content
from engine.rulesets.arena.content.ground import MARKS
from engine.rulesets.arena.gm.desk import edits_for
from engine.rulesets.arena.gm.edits import amend
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.lessons import lessons_for
from engine.rulesets.arena.opening import open_battle
from engine.rulesets.arena.options import prompt_for
from engine.rulesets.arena.outcome import outcome_of, standings_of
from engine.rulesets.arena.scene import scene_of
from engine.rulesets.arena.state import State


class Arena(Ruleset[State, Knowledge]):
    id = "arena"
    version = 1
    state_type = State
    content: Content
    marks = MARKS

    def __init__(self, content: Content | None = None) -> None:
        self.content = content or shipped_content()
        self.catalogue = catalogue_of(self.content)

    def start(self, setup: Setup, context: ActionContext) -> State:
        return open_battle(self.content, setup, context)

    def waiting(self, state: State) -> dict[Seat, int]:
        return {} if state.awaited is None else {state.turn.seat: state.turn.number}

    def knowledge(self, state: State, viewer: Viewer) -> Knowledge:
        return knowledge_of(state, viewer)

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known)

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return plans.preview(known, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known, level, rng)

    def lessons(self, known: Knowledge) -> list[Lesson]:
        return lessons_for(known, prompt_for(known)) if known.mover == known.viewer else []

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        carry_out(state, context, action)
        turns.settle(state, context)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        turns.time_out(state, context)

    def resign(self, state: State, seat: Seat, context: ActionContext) -> None:
        fighter = state.fighters[seat]
        turns.leave(state, context, fighter, phrase("arena-log-resign", name=fighter.name))
        turns.settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.over else None

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state)

    def edit(self, state: State, action: Action, context: ActionContext) -> Amendment:
        amendment = amend(self.content, state, context, action)
        turns.settle(state, context)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        state.turn.pay(min(cost, state.turn.ap))
        turns.settle(state, context)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        turns.leave(state, context, state.fighters[seat], None)
        turns.settle(state, context)
