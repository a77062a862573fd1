"""The answers of Initiative Stack to the ruleset contract."""

from collections.abc import Sequence
from typing import cast

from engine.protocol.events import Line, Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Scene, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.stack import clashes, computer, declaring, plans
from engine.rulesets.stack.catalogue import catalogue_of
from engine.rulesets.stack.comings import put_out
from engine.rulesets.stack.content import Content, shipped_content
from engine.rulesets.stack.gm.desk import edits_for
from engine.rulesets.stack.gm.edits import amend
from engine.rulesets.stack.knowledge import Knowledge, knowledge_of
from engine.rulesets.stack.margins import price_of
from engine.rulesets.stack.melee import Spending
from engine.rulesets.stack.opening import open_battle
from engine.rulesets.stack.outcome import outcome_of, standings_of
from engine.rulesets.stack.rounds import settle
from engine.rulesets.stack.scene import scene_of
from engine.rulesets.stack.state import State


class Stack(Ruleset[State, Knowledge]):
    id = "stack"
    version = 1
    state_type = State
    content: Content

    def __init__(self, content: Content | None = None) -> None:
        self.content = content or shipped_content()
        self.catalogue = catalogue_of(self.content)

    def start(self, setup: Setup, context: ActionContext) -> State:
        state = open_battle(self.content, setup, context)
        settle(state, context)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.melee.question
        return {question.seat: state.run} if question else {}

    def knowledge(self, state: State, viewer: Viewer) -> Knowledge:
        return knowledge_of(state, viewer)

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known)

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return plans.preview(known, plans.prompt_for(known), actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known, level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        state.time_outs.pop(seat, None)
        _answer(state, context, action)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        fighter, prompt = state.melee.fighters[seat], plans.prompt_for(knowledge_of(state, seat))
        assert prompt
        state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
        if left := state.melee.terms.numbers.time_outs - state.time_outs[seat]:
            context.tell([seat], Line(text=phrase("stack-log-time-out", left=left), tone="alert"))
            _answer(state, context, prompt.default)
        else:
            put_out(state, context, fighter, "left", phrase("stack-log-forfeit", name=fighter.name))
            settle(state, context)

    def resign(self, state: State, seat: Seat, context: ActionContext) -> None:
        fighter = state.melee.fighters[seat]
        put_out(state, context, fighter, "left", phrase("stack-log-resign", name=fighter.name))
        settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.melee.over else None

    def seats(self, state: State) -> int:
        return len(state.melee.fighters)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state)

    def edit(self, state: State, action: Action, context: ActionContext) -> Amendment:
        amendment = amend(self.content, state, context, action)
        settle(state, context)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        """What the GM allowed is the margin's one effect."""
        known = knowledge_of(state, seat)
        if known.question and known.margin:
            clashes.spend(state, context, "ruled", min(cost, known.margin))
            settle(state, context)

    def kick(self, state: State, seat: Seat, context: ActionContext) -> None:
        put_out(state, context, state.melee.fighters[seat], "left", None)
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
