"""The Arena's answers to the ruleset contract."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from operator import attrgetter
from typing import Any

from engine.protocol.events import GM, Seat
from engine.protocol.prompt import Action, Option
from engine.protocol.scene import Preview, Scene
from engine.protocol.text import Phrase
from engine.rules.computer import Level, RandomSource
from engine.rules.content import MONSTERS, NUMBERS, Sections
from engine.rules.context import ActionContext
from engine.rules.toolkit.actions import Actions, phrase_if
from engine.rules.toolkit.ruleset import StandardRuleset
from engine.rulesets.arena import ahead, computer, turns
from engine.rulesets.arena.actions import CLOSING, actions_with
from engine.rulesets.arena.blows import blows_in
from engine.rulesets.arena.catalogue import KIT_SETS, catalogue_of
from engine.rulesets.arena.computer import duty
from engine.rulesets.arena.conditions import GEARED_SCENES, supplies_of
from engine.rulesets.arena.content import MAP_FORMAT, Content
from engine.rulesets.arena.edits import EDITS
from engine.rulesets.arena.enemies import ENEMIES, as_it_bears
from engine.rulesets.arena.gear_edits import GEAR_EDITS
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.lessons import LESSON
from engine.rulesets.arena.opening import open_battle
from engine.rulesets.arena.outcome import outcome_of, standings_of
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.sheets import ArenaSheets
from engine.rulesets.arena.state import State
from engine.rulesets.arena.unfogging import FIXTURES, unfogged
from engine.rulesets.arena.view import scene_of


class Arena(StandardRuleset[Content, State, Knowledge]):
    id = "arena"
    version = 1
    revision = GEARED_SCENES
    content_type = Content
    state_type = State
    kit_sets = KIT_SETS
    gm_edits = GEAR_EDITS
    enemy_rules = ENEMIES
    lesson = LESSON
    sheets_type = ArenaSheets
    map_format = MAP_FORMAT
    fixtures = FIXTURES
    ends_rounds_cleanly = True

    catalogue_of = staticmethod(catalogue_of)
    open_battle = staticmethod(open_battle)
    settle = staticmethod(turns.settle)
    count_time_out = staticmethod(turns.count_time_out)
    time_out = staticmethod(turns.time_out)
    take_out = staticmethod(turns.take_out)
    knowledge = staticmethod(knowledge_of)
    unfogged = staticmethod(unfogged)
    next_turn = staticmethod(ahead.next_turn)
    plan = staticmethod(Plan)
    ways_to_watch = staticmethod(duty.watch)
    hide = staticmethod(computer.hide)
    untold = staticmethod(attrgetter("turn.unpublished"))
    outcome = staticmethod(outcome_of)
    standings = staticmethod(standings_of)
    blows_in = staticmethod(blows_in)

    @cached_property
    def actions(self) -> Actions[State]:  # type: ignore[override]
        return actions_with(supplies_of(self.content))

    def content_for(self, map_id: str, is_scene: bool = False) -> Sections:
        """Pinned content is saved with every action, so a battle without gear keeps none."""
        gear: dict[str, Any] = {"items": True, "loot": True, "noise": True, NUMBERS: {"gear"}}
        unused = {} if is_scene or self.content.has_gear_on(map_id) else gear
        return self.content.model_dump(
            mode="json", exclude=unused | ({} if self.content.monsters else {MONSTERS: True})
        )

    def edits(self, state: State) -> list[Option]:
        return (GEAR_EDITS if state.terms.supplies else EDITS).options(self.content, state)

    def edit_lacks(self, state: State, name: str) -> Phrase | None:
        return phrase_if(
            GEAR_EDITS.adds_to(EDITS, name) and not state.terms.supplies, "arena-refusal-no-gear"
        )

    def describe(self, known: Knowledge) -> Scene:
        return scene_of(known, self.content.kits)

    def waiting(self, state: State) -> dict[Seat, int]:
        if state.awaited is None:
            return {}
        waiting = {state.turn.seat: state.turn.number}
        return waiting | {GM: state.turn.round} if state.enemies and state.is_gms_turn else waiting

    def act(self, state: State, seat: Seat, action: Action, context: ActionContext) -> None:
        if seat == GM:
            turns.end_gms_turn(state, context)
        else:
            self.actions.carry_out(state, context, seat, action)
            turns.settle(state, context)

    def preview(self, known: Knowledge, actions: Sequence[Action]) -> Preview:
        if known.viewer != GM:
            return Plan(known).preview(self.actions, actions)
        ends = [*takewhile(lambda action: action == CLOSING.default, actions)]
        refusal = phrase_if(len(ends) < len(actions), "arena-refusal-all-have-acted")
        return Preview(costs=[0] * len(ends), refusal=refusal)

    def decide(self, known: Knowledge, level: Level, rng: RandomSource) -> Action:
        if known.viewer == GM:
            return CLOSING.default
        known = as_it_bears(known)
        return duty.prowl(known, level, rng) or computer.decide(known, level, rng)

    def is_roused(self, known: Knowledge, scene: Scene) -> bool:
        return duty.is_roused(known)

    def is_hidden(self, state: State, seat: Seat) -> bool:
        return state.fighters[seat].hidden

    def seats(self, state: State) -> int:
        return len(state.fighters)

    def charge(self, state: State, seat: Seat, cost: int, context: ActionContext) -> None:
        state.turn.pay(min(cost, state.turn.ap))
        turns.settle(state, context)
