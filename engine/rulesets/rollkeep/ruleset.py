"""The answers of Roll and Keep to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Event, Seat, Viewer
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome, Preview
from engine.protocol.text import phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.rollkeep import actions, ahead, computer, journal, preview, turns
from engine.rulesets.rollkeep.catalogue import catalogue_of
from engine.rulesets.rollkeep.content import Content, shipped_content
from engine.rulesets.rollkeep.gm.edits import EDITS
from engine.rulesets.rollkeep.knowledge import Knowledge, knowledge_of
from engine.rulesets.rollkeep.opening import open_battle
from engine.rulesets.rollkeep.outcome import outcome_of, standings_of
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.state import State
from engine.rulesets.rollkeep.view import scene_of


class RollKeep(StandardRuleset[Content, State, Knowledge]):
    id = "rollkeep"
    version = 1
    state_type = State
    action_names = actions.NAMES
    gm_edits = EDITS
    die_sides = SIDES

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(turns.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    standings = staticmethod(standings_of)

    def start(self, setup: Setup, context: ActionContext) -> State:
        return open_battle(self.content, setup, context)

    def waiting(self, state: State) -> dict[Seat, int]:
        return dict.fromkeys(state.awaited, state.run)

    def in_the_dark(self, state: State) -> set[Viewer]:
        return state.in_the_dark

    def untold(self, state: State) -> Sequence[Event]:
        return state.unpublished

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return preview.preview(known.decision, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        assert known.decision
        return computer.decide(known.decision, level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        actions.carry_out(state, context, seat, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        actions.time_out(state, context, seat)

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        actions.leave(state, context, seat, phrase(key, name=state.band(seat)[0].name) if key else None)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.over else None

    def seats(self, state: State) -> int:
        return state.seats

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        actions.spend(state, context, seat, cost)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        text = phrase("gm-public-kick", name=state.band(seat)[0].name)
        journal.hold_back(state, state.in_the_dark - {seat}, text)
        super().kick(state, seat, context)
