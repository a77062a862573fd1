"""Energy's answers to the ruleset contract."""

from collections.abc import Sequence

from engine.protocol.codec import from_plain
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.context import ActionContext
from engine.rules.contract import REST, Rest
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.energy import ahead, computer, orders
from engine.rulesets.energy.actions import ACTIONS
from engine.rulesets.energy.blows import blows_in
from engine.rulesets.energy.catalogue import catalogue_of
from engine.rulesets.energy.content import MAP_FORMAT, Content
from engine.rulesets.energy.edits import EDITS
from engine.rulesets.energy.enemies import ENEMIES
from engine.rulesets.energy.health import put_out
from engine.rulesets.energy.knowledge import Knowledge, knowledge_of
from engine.rulesets.energy.lessons import LESSON
from engine.rulesets.energy.opening import open_battle
from engine.rulesets.energy.outcome import outcome_of, standings_of
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.sheets import EnergySheets
from engine.rulesets.energy.state import State
from engine.rulesets.energy.view import scene_of


class Energy(StandardRuleset[Content, State, Knowledge]):
    id = "energy"
    version = 1
    revision = ENEMIES.since
    content_type = Content
    state_type = State
    actions = ACTIONS
    gm_edits = EDITS
    enemy_rules = ENEMIES
    lesson = LESSON
    sheets_type = EnergySheets
    map_format = MAP_FORMAT

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(orders.settle)
    knowledge = staticmethod(knowledge_of)
    describe = staticmethod(scene_of)
    next_turn = staticmethod(ahead.next_turn)
    exchange = staticmethod(ahead.exchange)
    decide = staticmethod(computer.decide)
    decide_ahead = staticmethod(computer.decide_ahead)
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)
    blows_in = staticmethod(blows_in)

    def waiting(self, state: State) -> dict[Seat, int]:
        """Turns have the even runs, and each dodge question an odd one of its own."""
        if state.awaited is None:
            return {}
        return {state.awaited: 2 * state.attacks_made + 1 if state.threat else 2 * state.turn}

    def plan(self, known: Knowledge) -> Plan:
        return Plan(known.battle)

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        if action.action == REST:
            state.rest = from_plain(action.args, Rest).actions
        else:
            ACTIONS.carry_out(state, context, seat, action)
        state.fighters[seat].time_outs = 0
        orders.settle(state, context)

    def takes_over(self, state: State, seat: Seat, rest: Sequence[Action]) -> bool:
        if seat != state.moving or state.awaited is None:
            return False
        if state.threat or state.house.strict == "off":
            return state.threat is not None
        plan = Plan(state)
        plan.follow(ACTIONS, rest)
        return plan.after_overrun is not None

    def count_time_out(self, state: State, seat: Seat) -> int:
        if state.threat:
            state.absent.append(seat)
        state.fighters[seat].time_outs += 1
        return state.numbers.time_outs - state.fighters[seat].time_outs

    def take_out(self, state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
        put_out(context, state.fighters[seat], "left", key)

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        fighter = state.fighters[seat]
        fighter.tp -= min(cost, fighter.tp)
        orders.settle(state, context)
