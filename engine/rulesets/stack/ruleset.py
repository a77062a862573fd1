"""The answers of Initiative Stack to the ruleset contract."""

from collections.abc import Sequence
from typing import cast

from engine.protocol.events import Line, Seat, Viewer
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Outcome, Preview, Standing
from engine.protocol.text import phrase
from engine.rules.computer import Level, Whim
from engine.rules.context import Table
from engine.rules.contract import Amendment, Ruleset
from engine.rules.setup import Setup
from engine.rulesets.stack import clashes, computer, declaring, plans
from engine.rulesets.stack.catalogue import catalogue_of
from engine.rulesets.stack.comings import put_out
from engine.rulesets.stack.content import Content, shipped_content
from engine.rulesets.stack.gm.desk import edits_for
from engine.rulesets.stack.gm.edits import amend
from engine.rulesets.stack.knowledge import knowledge_of
from engine.rulesets.stack.margins import price_of
from engine.rulesets.stack.melee import Spending
from engine.rulesets.stack.opening import open_battle
from engine.rulesets.stack.outcome import outcome_of, standings_of
from engine.rulesets.stack.rounds import settle
from engine.rulesets.stack.scene import StackScene, scene_of
from engine.rulesets.stack.state import State


class Stack(Ruleset[State, StackScene]):
    id = "stack"
    version = 1
    state_type = State
    content: Content

    def __init__(self, content: Content | None = None) -> None:
        self.content = content or shipped_content()
        self.catalogue = catalogue_of(self.content)

    def start(self, setup: Setup, table: Table) -> State:
        state = open_battle(self.content, setup, table)
        settle(state, table)
        return state

    def waiting(self, state: State) -> dict[Seat, int]:
        question = state.melee.question
        return {question.seat: state.run} if question else {}

    def scene(self, state: State, viewer: Viewer) -> StackScene:
        return scene_of(knowledge_of(state, viewer))

    def preview(self, scene: StackScene, actions: Sequence[Action]) -> Preview:
        return plans.preview(scene.known, scene.prompt, actions)

    def decide(self, scene: StackScene, level: Level, whim: Whim) -> Action:
        return computer.decide(scene, level, whim)

    def act(self, state: State, seat: Seat, action: Action, table: Table) -> None:
        state.time_outs.pop(seat, None)
        _answer(state, table, action)

    def time_out(self, state: State, seat: Seat, table: Table) -> None:
        fighter, prompt = state.melee.fighters[seat], plans.prompt_for(knowledge_of(state, seat))
        assert prompt
        state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
        if left := state.melee.terms.numbers.time_outs - state.time_outs[seat]:
            table.tell([seat], Line(text=phrase("stack-log-time-out", left=left), tone="alert"))
            _answer(state, table, prompt.default)
        else:
            put_out(state, table, fighter, "left", phrase("stack-log-forfeit", name=fighter.name))
            settle(state, table)

    def resign(self, state: State, seat: Seat, table: Table) -> None:
        fighter = state.melee.fighters[seat]
        put_out(state, table, fighter, "left", phrase("stack-log-resign", name=fighter.name))
        settle(state, table)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.melee.over else None

    def seats(self, state: State) -> int:
        return len(state.melee.fighters)

    def standings(self, state: State) -> list[Standing]:
        return standings_of(state)

    def edits(self, state: State) -> list[Option]:
        return edits_for(self.content, state)

    def edit(self, state: State, action: Action, table: Table) -> Amendment:
        amendment = amend(self.content, state, table, action)
        settle(state, table)
        return amendment

    def charge(self, state: State, seat: Seat, cost: int, table: Table) -> None:
        """What the GM allowed is the margin's one effect."""
        known = knowledge_of(state, seat)
        if known.question and known.margin:
            clashes.spend(state, table, "ruled", min(cost, known.margin))
            settle(state, table)

    def kick(self, state: State, seat: Seat, table: Table) -> None:
        put_out(state, table, state.melee.fighters[seat], "left", None)
        settle(state, table)


def _answer(state: State, table: Table, action: Action) -> None:
    melee, question = state.melee, state.melee.question
    assert question
    if question.kind == "spend":
        place = int(action.args["place"]) if "place" in action.args else None
        clashes.spend(state, table, cast(Spending, action.action), price_of(melee, action.action), place)
    else:
        declaring.answer(state, table, question, action)
    melee.question = None
    settle(state, table)
