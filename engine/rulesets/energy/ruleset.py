"""Energy's answers to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Scene, Standing
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.energy import computer, course, plans
from engine.rulesets.energy.catalogue import catalogue_of
from engine.rulesets.energy.content import Content, shipped_content
from engine.rulesets.energy.content.ground import MARKS
from engine.rulesets.energy.gm.desk import edits_for
from engine.rulesets.energy.gm.edits import amend
from engine.rulesets.energy.knowledge import Knowledge, knowledge_of
from engine.rulesets.energy.opening import open_battle
from engine.rulesets.energy.outcome import outcome_of, standings_of
from engine.rulesets.energy.scene import scene_of
from engine.rulesets.energy.state import State


class Energy(Ruleset[State, Knowledge]):
    id = "energy"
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
        """Turns have the even runs, and each dodge question an odd one of its own."""
        if state.awaited is None:
            return {}
        return {state.awaited: 2 * state.attacks_made + 1 if state.threat else 2 * state.turn}

    def knowledge(self, state: State, viewer: Viewer) -> Knowledge:
        return knowledge_of(state, viewer)

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known)

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return plans.preview(known.bout, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known.bout, level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        course.act(state, context, seat, action)

    def takes_over(self, state: State, seat: Seat, rest: Sequence[Action]) -> bool:
        if seat != state.moving or state.awaited is None:
            return False
        return state.threat is not None or (state.house.strict == "on" and plans.overruns(state, rest))

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        course.time_out(state, context, seat)

    def resign(self, state: State, seat: Seat, context: ActionContext) -> None:
        course.leave(state, context, state.fighters[seat], "energy-log-resign")

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state)

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state)

    def edit(self, state: State, action: Action, context: ActionContext) -> Amendment:
        amendment = amend(self.content, state, context, action)
        course.settle(state, context)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        fighter = state.fighters[seat]
        fighter.tp -= min(cost, fighter.tp)
        course.settle(state, context)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        course.leave(state, context, state.fighters[seat], None)
