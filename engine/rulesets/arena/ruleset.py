"""The Arena's answers to the ruleset contract."""

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome
from engine.protocol.text import phrase
from engine.rules.computer import Lesson
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.arena import ahead, computer, turns
from engine.rulesets.arena.actions import ACTIONS, carry_out, prompt_for
from engine.rulesets.arena.catalogue import catalogue_of
from engine.rulesets.arena.content import MAP_FORMAT, Content, shipped_content
from engine.rulesets.arena.gm.edits import EDITS
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.lessons import lessons_for
from engine.rulesets.arena.opening import open_battle
from engine.rulesets.arena.outcome import outcome_of, standings_of
from engine.rulesets.arena.preview import preview_of
from engine.rulesets.arena.state import State
from engine.rulesets.arena.view import scene_of


class Arena(StandardRuleset[Content, State, Knowledge]):
    id = "arena"
    version = 1
    state_type = State
    action_names = ACTIONS.keys()
    gm_edits = EDITS
    map_format = MAP_FORMAT

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(turns.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    preview = staticmethod(preview_of)
    decide = staticmethod(computer.decide)
    standings = staticmethod(standings_of)

    def start(self, setup: Setup, context: ActionContext) -> State:
        return open_battle(self.content, setup, context)

    def waiting(self, state: State) -> dict[Seat, int]:
        return {} if state.awaited is None else {state.turn.seat: state.turn.number}

    def lessons(self, known: Knowledge) -> list[Lesson]:
        return lessons_for(known, prompt_for(known)) if known.mover == known.viewer else []

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        carry_out(state, context, action)
        turns.settle(state, context)

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        turns.time_out(state, context)

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        fighter = state.fighters[seat]
        turns.leave(state, context, fighter, phrase(key, name=fighter.name) if key else None)
        turns.settle(state, context)

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state) if state.over else None

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        state.turn.pay(min(cost, state.turn.ap))
        turns.settle(state, context)
