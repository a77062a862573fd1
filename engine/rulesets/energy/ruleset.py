"""Energy's answers to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Preview
from engine.rules.computer import Level, RandomSource
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.energy import ahead, computer, orders
from engine.rulesets.energy.actions import ACTIONS, ANSWERS
from engine.rulesets.energy.actions.answers import STANDING_ANSWER
from engine.rulesets.energy.catalogue import catalogue_of
from engine.rulesets.energy.content import MAP_FORMAT, Content, shipped_content
from engine.rulesets.energy.gm.edits import EDITS
from engine.rulesets.energy.knowledge import Knowledge, knowledge_of
from engine.rulesets.energy.opening import open_battle
from engine.rulesets.energy.outcome import outcome_of, standings_of
from engine.rulesets.energy.preview import overruns, preview_of
from engine.rulesets.energy.state import State
from engine.rulesets.energy.view import scene_of


class Energy(StandardRuleset[Content, State, Knowledge]):
    id = "energy"
    version = 1
    state_type = State
    action_names = (*ACTIONS, *ANSWERS, STANDING_ANSWER)
    gm_edits = EDITS
    map_format = MAP_FORMAT

    shipped_content = staticmethod(shipped_content)
    catalogue_of = staticmethod(catalogue_of)
    settle = staticmethod(orders.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    exchange = staticmethod(ahead.exchange)
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)

    def start(self, setup: Setup, context: ActionContext) -> State:
        return open_battle(self.content, setup, context)

    def waiting(self, state: State) -> dict[Seat, int]:
        """Turns have the even runs, and each dodge question an odd one of its own."""
        if state.awaited is None:
            return {}
        return {state.awaited: 2 * state.attacks_made + 1 if state.threat else 2 * state.turn}

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        return preview_of(known.battle, actions)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        return computer.decide(known.battle, level, rng)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        orders.act(state, context, seat, action)

    def takes_over(self, state: State, seat: Seat, rest: Sequence[Action]) -> bool:
        if seat != state.moving or state.awaited is None:
            return False
        return state.threat is not None or (state.house.strict == "on" and overruns(state, rest))

    def time_out(self, state: State, seat: Seat, context: ActionContext) -> None:
        orders.time_out(state, context, seat)

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        orders.leave(state, context, state.fighters[seat], key)

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        fighter = state.fighters[seat]
        fighter.tp -= min(cost, fighter.tp)
        orders.settle(state, context)
