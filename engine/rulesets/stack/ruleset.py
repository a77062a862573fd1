"""The answers of Initiative Stack to the ruleset contract."""

from collections.abc import Sequence
from typing import cast

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome, Preview
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.stack import clashes, computer, declaring, previews
from engine.rulesets.stack.catalogue import catalogue_of
from engine.rulesets.stack.content import Content, shipped_content
from engine.rulesets.stack.gm.edits import EDITS
from engine.rulesets.stack.knowledge import Knowledge, knowledge_of
from engine.rulesets.stack.margins import price_of
from engine.rulesets.stack.movement import put_out
from engine.rulesets.stack.opening import open_battle
from engine.rulesets.stack.outcome import outcome_of, standings_of
from engine.rulesets.stack.position import Spending
from engine.rulesets.stack.state import State
from engine.rulesets.stack.turns import settle
from engine.rulesets.stack.view import scene_of

ACTION_NAMES = {"attack", "dodge", "block", "wait", "let_pass", "move", "flee", "distract", "pick_up"}
ACTION_NAMES |= {"stand", "carry", "damage", "knockdown", "grapple", "disarm", "withdraw"}


class Stack(StandardRuleset[Content, State, Knowledge]):
    id = "stack"
    version = 1
    state_type = State
    action_names = ACTION_NAMES
    gm_edits = EDITS

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    decide = staticmethod(computer.decide)
    standings = staticmethod(standings_of)

    def start(self, setup: Setup, context: ActionContext) -> State:
        state = open_battle(self.content, setup, context)
        settle(state, context)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.melee.question
        return {question.seat: state.run} if question else {}

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return previews.preview(known, previews.prompt_for(known), actions)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        _answer(state, context, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        fighter, prompt = state.melee.fighters[seat], previews.prompt_for(knowledge_of(state, seat))
        assert prompt
        state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
        if left := state.melee.terms.numbers.time_outs - state.time_outs[seat]:
            context.tell([seat], Line(text=phrase("stack-log-time-out", left=left), tone="alert"))
            _answer(state, context, prompt.default)
        else:
            put_out(state, context, fighter, "left", phrase("stack-log-forfeit", name=fighter.name))
            settle(state, context)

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


def _answer(state: State, context: ActionContext, action: Action) -> None:
    melee, question = state.melee, state.melee.question
    assert question
    if question.kind == "spend":
        place = int(action.args["place"]) if "place" in action.args else None
        clashes.spend(state, context, cast(Spending, action.action), price_of(melee, action.action), place)
    else:
        declaring.answer(state, context, question, action)
    melee.question = None
    settle(state, context)
