"""The answers of Frames to the ruleset contract."""

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.context import ActionContext
from engine.rules.encounter import Enemy
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.frames import ahead, computer, turns
from engine.rulesets.frames.actions import ACTIONS
from engine.rulesets.frames.actions.ahead import ANYTIME
from engine.rulesets.frames.blows import blows_in
from engine.rulesets.frames.catalogue import catalogue_of
from engine.rulesets.frames.content import MAP_FORMAT, Content
from engine.rulesets.frames.edits import EDITS
from engine.rulesets.frames.enemies import ENEMIES
from engine.rulesets.frames.kit_builder import CompanyBuilder
from engine.rulesets.frames.knowledge import Knowledge, knowledge_of
from engine.rulesets.frames.lessons import LESSON
from engine.rulesets.frames.opening import open_battle
from engine.rulesets.frames.outcome import outcome_of, standings_of
from engine.rulesets.frames.plan import Plan
from engine.rulesets.frames.sheets import FramesSheets
from engine.rulesets.frames.state import State
from engine.rulesets.frames.view import scene_of


class Frames(StandardRuleset[Content, State, Knowledge]):
    id = "frames"
    version = 1
    revision = ENEMIES.since
    content_type = Content
    state_type = State
    actions = ACTIONS
    gm_edits = EDITS
    enemy_rules = ENEMIES
    lesson = LESSON
    sheets_type = FramesSheets
    map_format = MAP_FORMAT
    fixtures = ("base", "barricade")
    die_sides = 8

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(turns.settle)
    take_out = staticmethod(turns.take_out)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    exchange = staticmethod(ahead.exchange)
    plan = staticmethod(Plan)
    decide = staticmethod(computer.decide)
    decide_ahead = staticmethod(computer.decide_ahead)
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)
    blows_in = staticmethod(blows_in)

    def ways_to_watch(self, known: Knowledge, role: Enemy) -> list[Action]:
        """A frame that holds its ground still fires at whatever is in range."""
        return [Action("stay")]

    def __init__(self, content: Content | None = None) -> None:
        super().__init__(content)
        self.kit_builder = CompanyBuilder(self.content)

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.position.question
        return {question.seat: question.run} if question else {}

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        super().act(state, seat, action, context)
        if ACTIONS.by_name[action.action] not in ANYTIME:
            state.habits[seat].time_outs = 0

    def count_time_out(self, state: State, seat: Seat) -> int:
        state.habits[seat].time_outs += 1
        return state.time_outs - state.habits[seat].time_outs

    def seats(self, state: State) -> int:
        return len(state.position.companies)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """No prompt has a budget, so an attempt is always free."""
