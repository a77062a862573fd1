"""The answers of Frames to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Scene, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.frames import actions, computer, course, plans
from engine.rulesets.frames.catalogue import catalogue_of
from engine.rulesets.frames.content import MARKS, Content, shipped_content
from engine.rulesets.frames.gm.desk import edits_for
from engine.rulesets.frames.gm.edits import amend
from engine.rulesets.frames.kit_builder import Hangar
from engine.rulesets.frames.knowledge import Knowledge, knowledge_of
from engine.rulesets.frames.opening import open_battle
from engine.rulesets.frames.outcome import outcome_of, standings_of
from engine.rulesets.frames.prompts.questions import prompt_for
from engine.rulesets.frames.scene import scene_of
from engine.rulesets.frames.state import State


class Frames(Ruleset[State, Knowledge]):
    id = "frames"
    version = 1
    state_type = State
    content: Content
    marks = MARKS
    die_sides = 8

    def __init__(self, content: Content | None = None) -> None:
        self.content = content or shipped_content()
        self.catalogue = catalogue_of(self.content)
        self.kit_builder = Hangar(self.content)

    def start(self, setup: Setup, context: ActionContext) -> State:
        state = open_battle(self.content, setup, context)
        course.settle(state, context)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.position.question
        return {question.seat: question.run} if question else {}

    def knowledge(self, state: State, viewer: Viewer) -> Knowledge:
        return knowledge_of(state, viewer)

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known)

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return plans.preview(known.position, prompt_for(known.position), actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known.position, prompt_for(known.position), level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        actions.carry_out(state, context, seat, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        actions.time_out(state, context, seat)

    def resign(self, state: State, seat: Seat, context: ActionContext) -> None:
        name = state.position.companies[seat].name
        course.leave(state.position, context, seat, phrase("frames-log-resign", name=name))
        course.settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state.position) if state.position.over else None

    def seats(self, state: State) -> int:
        return len(state.position.companies)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state.position)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state.position)

    def edit(self, state: State, action: Action, context: ActionContext) -> Amendment:
        amendment = amend(self.content, state, context, action)
        course.settle(state, context)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """No prompt has a budget, so an attempt is always free."""

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        course.leave(state.position, context, seat, None)
        course.settle(state, context)
