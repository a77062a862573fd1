"""The answers of Roll and Keep to the ruleset contract."""

from operator import attrgetter

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.ruleset import TallyingRuleset
from engine.rulesets.rollkeep import ahead, computer, journal, turns
from engine.rulesets.rollkeep.actions import ACTIONS
from engine.rulesets.rollkeep.blows import blows_in
from engine.rulesets.rollkeep.catalogue import catalogue_of
from engine.rulesets.rollkeep.content import Content
from engine.rulesets.rollkeep.decisions import HeroTurn, decision_of
from engine.rulesets.rollkeep.edits import EDITS
from engine.rulesets.rollkeep.enemies import ENEMIES
from engine.rulesets.rollkeep.knowledge import Knowledge, knowledge_of
from engine.rulesets.rollkeep.lessons import LESSON
from engine.rulesets.rollkeep.opening import open_battle
from engine.rulesets.rollkeep.outcome import outcome_of, standings_of
from engine.rulesets.rollkeep.plan import Plan
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.sheets import RollKeepSheets
from engine.rulesets.rollkeep.state import State
from engine.rulesets.rollkeep.view import scene_of


class RollKeep(TallyingRuleset[Content, State, Knowledge]):
    id = "rollkeep"
    version = 1
    revision = ENEMIES.since
    content_type = Content
    state_type = State
    actions = ACTIONS
    gm_edits = EDITS
    enemy_rules = ENEMIES
    lesson = LESSON
    sheets_type = RollKeepSheets
    die_sides = SIDES

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(turns.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    plan = staticmethod(Plan)
    decide = staticmethod(computer.decide)
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)
    blows_in = staticmethod(blows_in)
    seats = staticmethod(attrgetter("seats"))
    in_the_dark = staticmethod(attrgetter("in_the_dark"))
    untold = staticmethod(attrgetter("unpublished"))

    def waiting(self, state: State) -> dict[Seat, int]:
        return dict.fromkeys(state.awaited, state.run)

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        for fighter in state.band(seat):
            fighter.out_in = fighter.out_in or state.shown_round
        state.left.append(seat)
        if key:
            journal.tell(state, context, phrase(key, name=state.band(seat)[0].name))

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """Takes attack dice for an attempt. With none left, the turn is over."""
        turn = decision_of(state, seat)
        if isinstance(turn, HeroTurn) and state.turn:
            state.turn.spent = turn.spent + cost
            state.turn.draft = []
            if cost >= turn.caps["attack"]:
                ACTIONS.carry_out(state, context, seat, Action("pass"))
                turns.settle(state, context)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        text = phrase("gm-public-kick", name=state.band(seat)[0].name)
        journal.hold_back(state, state.in_the_dark - {seat}, text)
        super().kick(state, seat, context)
