"""The actions that say which frame acts, and against whom."""

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation, rounds
from engine.rulesets.frames.actions.base import ActionRule, Args, enemy_param, why_no_enemy
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.frame_turn import WAYS, Aim
from engine.rulesets.frames.journal import range_name
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.ranges import bands_around, ray_from
from engine.rulesets.frames.state import State
from engine.rulesets.frames.systems import RANGES

GOAL = Param(name="goal", kind="cell", label=phrase("frames-param-goal"), optional=True)
_WAY_CHOICES = [
    Choice(
        value=name,
        label=range_name(Aim("", reach, rockets)),
        hint=phrase("frames-range-hint", range=reach, rockets=rockets),
    )
    for name, (reach, rockets) in WAYS.items()
]


class Activation(ActionRule):
    """Begins a frame's turn, and rolls its dice."""

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        frame, aim = _frame_and_aim(decision, args)
        activation.activate(state.position, context, frame, aim, args.get("goal"))

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        position = trial.position
        frame, aim = _frame_and_aim(decision, args)
        trial.shown["overlays"] = bands_around(position, frame.cell)
        if aim:
            odds = AimPlanner(position, frame).of(aim).forecast.damage
            trial.shown |= {"odds": odds, "rays": ray_from(position, frame, aim, frame.cell)}
            trial.shown["warning"] = None if odds else phrase("frames-warning-hopeless")
        trial.is_open = decision.kind == "pick"
        trial.has_real_dice = False
        activation.activate(position, trial.context, frame, aim, args.get("goal"))
        if trial.is_open:
            for slot in ("move", "attack"):
                # One white die may stand in both, since either might get it.
                if places := position.turn.candidates(slot):
                    position.turn.slots[slot] = places[0]


class Attack(Activation):
    name = "attack"
    icon = "target"
    is_primary = True

    def params(self, decision: Decision) -> list[Param]:
        return [_frame_param(decision), enemy_param(decision), way_param(decision.rockets)]

    def why_not(self, decision: Decision) -> Phrase | None:
        return why_no_enemy(decision)


class Activate(Activation):
    name = "activate"
    icon = "move"

    def params(self, decision: Decision) -> list[Param]:
        return [_frame_param(decision), GOAL]


class Demolish(Activation):
    name = "demolish"
    icon = "barricade"

    def params(self, decision: Decision) -> list[Param]:
        barricades = list(decision.position.ground.strengths)
        cell = Param(name="cell", kind="cell", label=phrase("frames-param-barricade"), choices=barricades)
        return [_frame_param(decision), cell, way_param(decision.rockets)]

    def why_not(self, decision: Decision) -> Phrase | None:
        return None if decision.position.ground.strengths else phrase("frames-refusal-no-barricades")


class Pass(ActionRule):
    name = "pass"
    icon = "wait"
    is_primary = True

    def why_not(self, decision: Decision) -> Phrase | None:
        return rounds.why_not_pass(decision.position, decision.seat)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        rounds.pass_turn(state.position, context, decision.seat)


def activating(frame: Frame, aim: Aim | None) -> Action:
    """The answer that has a frame act against another, or against nobody."""
    if aim is None:
        return Action(action="activate", args={"frame": frame.tag})
    way = f"rockets{aim.rockets}" if aim.rockets else aim.reach
    return Action(action="attack", args={"frame": frame.tag, "target": aim.target, "range": way})


def _frame_param(decision: Decision) -> Param:
    tags = [frame.tag for frame in decision.candidates]
    param = Param(name="frame", kind="unit", label=phrase("frames-param-frame"), choices=tags)
    return replace(param, optional=True, default=tags[0]) if decision.kind == "aim" else param


def way_param(rockets: int) -> Param:
    ways = _WAY_CHOICES[: len(RANGES) + rockets]
    return Param(name="range", kind="choice", label=phrase("frames-param-range"), choices=ways, optional=True)


def _frame_and_aim(decision: Decision, args: Args) -> tuple[Frame, Aim | None]:
    position = decision.position
    frame = decision.frame if decision.kind == "aim" else position.frame(args["frame"])
    if "goal" in args and args["goal"] not in position.field:
        raise Refusal("frames-refusal-off-the-field")
    target = args.get("target", args.get("cell"))
    if target is None:
        return frame, None
    if "range" in args:
        return frame, Aim(target, *WAYS[args["range"]])
    return frame, AimPlanner(position, frame).aim_at(target)
