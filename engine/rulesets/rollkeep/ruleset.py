"""The answers of Roll and Keep to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Event, Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Scene, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.rollkeep import actions, computer, journal, plans, rounds
from engine.rulesets.rollkeep.catalogue import catalogue_of
from engine.rulesets.rollkeep.content import Content, shipped_content
from engine.rulesets.rollkeep.gm.desk import edits_for
from engine.rulesets.rollkeep.gm.edits import amend
from engine.rulesets.rollkeep.knowledge import Knowledge, knowledge_of
from engine.rulesets.rollkeep.opening import open_battle
from engine.rulesets.rollkeep.outcome import outcome_of, standings_of
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.state import State


class RollKeep(Ruleset[State, Knowledge]):
    id = "rollkeep"
    version = 1
    state_type = State
    content: Content
    die_sides = SIDES

    def __init__(self, content: Content | None = None) -> None:
        self.content = content or shipped_content()
        self.catalogue = catalogue_of(self.content)

    def start(self, setup: Setup, context: ActionContext) -> State:
        return open_battle(self.content, setup, context)

    def waiting(self, state: State) -> dict[Seat, int]:
        return dict.fromkeys(state.awaited, state.run)

    def knowledge(self, state: State, viewer: Viewer) -> Knowledge:
        return knowledge_of(state, viewer)

    def describe(self, known: Knowledge) -> Scene:
        return known.scene

    def in_the_dark(self, state: State) -> set[Viewer]:
        return state.in_the_dark

    def untold(self, state: State) -> Sequence[Event]:
        return state.unpublished

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return plans.preview(known.decision, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        assert known.decision
        return computer.decide(known.decision, level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        actions.carry_out(state, context, seat, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        actions.time_out(state, context, seat)

    def resign(self, state: State, seat: Seat, context: ActionContext) -> None:
        actions.leave(state, context, seat, phrase("rollkeep-log-resign", name=state.band(seat)[0].name))

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.over else None

    def seats(self, state: State) -> int:
        return state.seats

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state)

    def edit(self, state: State, action: Action, context: ActionContext) -> Amendment:
        amendment = amend(self.content, state, context, action)
        rounds.settle(state, context)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        actions.spend(state, context, seat, cost)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        text = phrase("gm-public-kick", name=state.band(seat)[0].name)
        journal.hold_back(state, state.in_the_dark - {seat}, text)
        actions.leave(state, context, seat, None)
