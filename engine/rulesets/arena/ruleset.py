"""The Arena's answers to the ruleset contract."""

from functools import cached_property
from typing import Any

from engine.protocol.events import Seat
from engine.protocol.prompt import Option
from engine.protocol.scene import Scene
from engine.rules.content import NUMBERS, Sections
from engine.rules.context import ActionContext
from engine.rules.toolkit.actions import Actions
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.arena import ahead, computer, turns
from engine.rulesets.arena.actions import actions_with
from engine.rulesets.arena.catalogue import KIT_SETS, catalogue_of
from engine.rulesets.arena.conditions import FREE_STANDING, supplies_of
from engine.rulesets.arena.content import MAP_FORMAT, Content
from engine.rulesets.arena.edits import EDITS
from engine.rulesets.arena.gear_edits import GEAR_EDITS
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.lessons import LESSON
from engine.rulesets.arena.opening import open_battle
from engine.rulesets.arena.outcome import outcome_of, standings_of
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.sheets import ArenaSheets
from engine.rulesets.arena.state import State
from engine.rulesets.arena.view import scene_of


class Arena(StandardRuleset[Content, State, Knowledge]):
    id = "arena"
    version = 1
    revision = FREE_STANDING
    content_type = Content
    state_type = State
    kit_sets = KIT_SETS
    gm_edits = GEAR_EDITS
    lesson = LESSON
    sheets_type = ArenaSheets
    map_format = MAP_FORMAT

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(turns.settle)
    count_time_out = staticmethod(turns.count_time_out)
    time_out = staticmethod(turns.time_out)
    take_out = staticmethod(turns.take_out)
    knowledge = staticmethod(knowledge_of)
    next_turn = staticmethod(ahead.next_turn)
    plan = staticmethod(Plan)
    decide = staticmethod(computer.decide)
    hide = staticmethod(computer.hide)
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)

    @cached_property
    def actions(self) -> Actions[State]:  # type: ignore[override]
        return actions_with(supplies_of(self.content))

    def content_for(self, map_id: str) -> Sections:
        """Pinned content is saved with every action, so a battle without gear keeps none."""
        gear: dict[str, Any] = {"items": True, "loot": True, "noise": True, NUMBERS: {"gear"}}
        return self.content.model_dump(
            mode="json", exclude=None if self.content.has_gear_on(map_id) else gear
        )

    def edits(self, state: State) -> list[Option]:
        return (GEAR_EDITS if state.terms.supplies else EDITS).options(self.content, state)

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known, self.content.kits)

    def waiting(self, state: State) -> dict[Seat, int]:
        return {} if state.awaited is None else {state.turn.seat: state.turn.number}

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        state.turn.pay(min(cost, state.turn.ap))
        turns.settle(state, context)
