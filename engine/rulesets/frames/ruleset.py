"""The answers of Frames to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome, Preview, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.frames import actions, ahead, computer, preview, turns
from engine.rulesets.frames.catalogue import catalogue_of
from engine.rulesets.frames.content import MAP_FORMAT, Content, shipped_content
from engine.rulesets.frames.gm.edits import EDITS
from engine.rulesets.frames.kit_builder import CompanyBuilder
from engine.rulesets.frames.knowledge import Knowledge, knowledge_of
from engine.rulesets.frames.opening import open_battle
from engine.rulesets.frames.outcome import outcome_of, standings_of
from engine.rulesets.frames.state import State
from engine.rulesets.frames.view import scene_of


class Frames(StandardRuleset[Content, State, Knowledge]):
    id = "frames"
    version = 1
    state_type = State
    action_names = actions.NAMES
    gm_edits = EDITS
    map_format = MAP_FORMAT
    die_sides = 8

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(turns.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    exchange = staticmethod(ahead.exchange)

    def __init__(self, content: Content | None = None) -> None:
        super().__init__(content)
        self.kit_builder = CompanyBuilder(self.content)

    def start(self, setup: Setup, context: ActionContext) -> State:
        state = open_battle(self.content, setup, context)
        turns.settle(state, context)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.position.question
        return {question.seat: question.run} if question else {}

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return preview.preview(known, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known, level, rng)

    def decide_ahead(self, known: Knowledge, level: Level, rng: RandomSource) -> list[Action]:
        return computer.decide_ahead(known)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        actions.carry_out(state, context, seat, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        actions.time_out(state, context, seat)

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        name = state.position.companies[seat].name
        turns.leave(state.position, context, seat, phrase(key, name=name) if key else None)
        turns.settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state.position) if state.position.over else None

    def seats(self, state: State) -> int:
        return len(state.position.companies)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state.position)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """No prompt has a budget, so an attempt is always free."""
