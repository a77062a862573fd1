"""The answers of Initiative Stack to the ruleset contract."""

from engine.protocol.events import Seat
from engine.rules.context import ActionContext
from engine.rules.toolkit.ruleset import TallyingRuleset
from engine.rulesets.stack import ahead, combat, computer
from engine.rulesets.stack.actions import ACTIONS
from engine.rulesets.stack.blows import blows_in
from engine.rulesets.stack.catalogue import catalogue_of
from engine.rulesets.stack.content import Content
from engine.rulesets.stack.edits import EDITS
from engine.rulesets.stack.enemies import ENEMIES
from engine.rulesets.stack.knowledge import Knowledge, knowledge_of
from engine.rulesets.stack.lessons import LESSON
from engine.rulesets.stack.movement import put_out
from engine.rulesets.stack.opening import open_battle
from engine.rulesets.stack.outcome import outcome_of, standings_of
from engine.rulesets.stack.plan import Plan
from engine.rulesets.stack.sheets import StackSheets
from engine.rulesets.stack.state import State
from engine.rulesets.stack.turns import settle
from engine.rulesets.stack.view import scene_of


class Stack(TallyingRuleset[Content, State, Knowledge]):
    id = "stack"
    version = 1
    revision = ENEMIES.since
    content_type = Content
    state_type = State
    actions = ACTIONS
    gm_edits = EDITS
    enemy_rules = ENEMIES
    lesson = LESSON
    sheets_type = StackSheets

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(settle)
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

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.melee.question
        return {question.seat: state.run} if question else {}

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        put_out(state, context, state.melee.fighters[seat], "left", key)

    def seats(self, state: State) -> int:
        return len(state.melee.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """What the GM allowed is the margin's one effect."""
        known = knowledge_of(state, seat)
        if known.question and known.margin:
            combat.spend(state, context, "ruled", min(cost, known.margin))
            settle(state, context)
