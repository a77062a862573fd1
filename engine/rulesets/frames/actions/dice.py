"""The actions that share out a frame's dice, and then move it or fire."""

from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import CellName, Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation
from engine.rulesets.frames.actions.base import ActionRule, Args, enemy_param, why_no_enemy
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.frame_turn import Turn
from engine.rulesets.frames.journal import die_name
from engine.rulesets.frames.state import State
from engine.rulesets.frames.systems import SLOTS, Slot

NO_DIE = "none"


class AcceptGuard(ActionRule):
    name = "accept"
    icon = "shield"
    is_primary = True

    def present(self, decision: Decision, option: Option) -> Option:
        label = phrase("frames-accept-guard", defence=decision.position.turn.value("defence"))
        return replace(option, label=label, hint=phrase("frames-hint-guard"))

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        activation.set_guard(state.position, context)


class AcceptPlan(ActionRule):
    name = "accept"
    icon = "dice"
    is_primary = True

    def present(self, decision: Decision, option: Option) -> Option:
        if self._path(decision):
            label = phrase("frames-accept-move", cell=CellName(cell=decision.plan.cell))
        else:
            label = phrase("frames-accept-here")
        return replace(option, label=label, odds=decision.odds_of_plan)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        activation.follow(state.position, context, decision.plan)

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        trial.move(self._path(decision) if trial.has_real_dice else [], decision.plan.fires_first)

    def _path(self, decision: Decision) -> list[Cell]:
        return [] if decision.plan.cell == decision.frame.cell else [decision.plan.cell]


class Move(ActionRule):
    name = "move"
    icon = "move"
    is_primary = True

    def params(self, decision: Decision) -> list[Param]:
        label = phrase("frames-param-path")
        return [
            Param(
                name="path", kind="path", label=label, choices=decision.destinations, unit=decision.frame.tag
            )
        ]

    def why_not(self, decision: Decision) -> Phrase | None:
        return None if decision.destinations else phrase("frames-refusal-stuck")

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        fires_first = decision.kind == "dice" and activation.fires_first(state.position, args["path"][-1])
        activation.commit(state.position, context, args["path"], fires_first)

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        trial.move(args["path"], activation.fires_first(trial.position, args["path"][-1]))


class Stay(ActionRule):
    name = "stay"
    icon = "end_turn"

    def present(self, decision: Decision, option: Option) -> Option:
        return replace(option, odds=decision.odds_here, primary=decision.plan.cell != decision.frame.cell)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        activation.commit(state.position, context, [], attack_first=True)

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        trial.move([], fires_first=True)


class Fire(ActionRule):
    """Attacks now, and leaves the move to be asked afterwards."""

    name = "fire"
    icon = "target"

    def why_not(self, decision: Decision) -> Phrase | None:
        return phrase("frames-refusal-no-shot") if decision.odds_here is None else None

    def present(self, decision: Decision, option: Option) -> Option:
        return replace(option, odds=decision.odds_here)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        activation.commit(state.position, context, None, attack_first=True)

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        trial.show_attack(decision.frame.cell, is_first=False)
        trial.position.turn.step = "move"


class Spot(ActionRule):
    name = "spot"
    icon = "eye"
    is_draft = True

    def params(self, decision: Decision) -> list[Param]:
        return [enemy_param(decision)]

    def why_not(self, decision: Decision) -> Phrase | None:
        return why_no_enemy(decision)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        state.position.turn.watch = args["target"]

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        trial.position.turn.watch = args["target"]


class AssignDie(ActionRule):
    icon = "dice"
    is_draft = True

    def __init__(self, slot: Slot) -> None:
        self.name = f"die_{slot}"
        self.slot = slot

    def is_offered(self, decision: Decision) -> bool:
        return bool(decision.position.turn.choices_for(self.slot))

    def params(self, decision: Decision) -> list[Param]:
        turn = decision.position.turn
        dice = [
            Choice(value=str(place), label=die_name(turn.dice[place]))
            for place in turn.choices_for(self.slot)
        ]
        choices = [*dice, Choice(value=NO_DIE, label=phrase("frames-no-die"))]
        chosen = str(turn.slots.get(self.slot, NO_DIE))
        return [
            Param(
                name="die", kind="choice", label=phrase("frames-param-die"), choices=choices, default=chosen
            )
        ]

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        self._assign(state.position.turn, args)

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        self._assign(trial.position.turn, args)

    def _assign(self, turn: Turn, args: Args) -> None:
        activation.assign(turn, self.slot, None if args["die"] == NO_DIE else int(args["die"]))


DIE_ASSIGNMENTS = [AssignDie(slot) for slot in SLOTS]
