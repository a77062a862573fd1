"""The answers of Initiative Stack to the ruleset contract."""

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rules.toolkit.time_outs import warn_or_forfeit
from engine.rulesets.stack import actions, ahead, clashes, computer, preview
from engine.rulesets.stack.catalogue import catalogue_of
from engine.rulesets.stack.content import Content, shipped_content
from engine.rulesets.stack.gm.edits import EDITS
from engine.rulesets.stack.knowledge import Knowledge, knowledge_of
from engine.rulesets.stack.movement import put_out
from engine.rulesets.stack.opening import open_battle
from engine.rulesets.stack.outcome import outcome_of, standings_of
from engine.rulesets.stack.state import State
from engine.rulesets.stack.turns import settle
from engine.rulesets.stack.view import scene_of


class Stack(StandardRuleset[Content, State, Knowledge]):
    id = "stack"
    version = 1
    state_type = State
    action_names = actions.NAMES
    gm_edits = EDITS

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    exchange = staticmethod(ahead.exchange)
    preview = staticmethod(preview.preview)
    decide = staticmethod(computer.decide)
    standings = staticmethod(standings_of)

    def start(self, setup: Setup, context: ActionContext) -> State:
        state = open_battle(self.content, setup, context)
        settle(state, context)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.melee.question
        return {question.seat: state.run} if question else {}

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        actions.carry_out(state, context, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
        if warn_or_forfeit(
            "stack", context, seat, state.time_outs[seat], state.melee.terms.numbers.time_outs
        ):
            self.take_out(state, seat, context, "stack-log-forfeit")
            return
        known = knowledge_of(state, seat)
        assert known.question
        actions.carry_out(state, context, actions.default_of(known, known.question))

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        fighter = state.melee.fighters[seat]
        put_out(state, context, fighter, "left", phrase(key, name=fighter.name) if key else None)
        settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.melee.over else None

    def seats(self, state: State) -> int:
        return len(state.melee.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """What the GM allowed is the margin's one effect."""
        known = knowledge_of(state, seat)
        if known.question and known.margin:
            clashes.spend(state, context, "ruled", min(cost, known.margin))
            settle(state, context)
