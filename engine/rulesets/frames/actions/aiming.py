"""The actions that say which frame acts, and against whom."""

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.frames import activation
from engine.rulesets.frames.actions.base import Act, Rule, enemy_param, why_no_enemy
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.names import way_name
from engine.rulesets.frames.overlays import bands_around, ray_from
from engine.rulesets.frames.pieces import Aim, Frame
from engine.rulesets.frames.plan import Plan
from engine.rulesets.frames.prospects import chance_of_damage
from engine.rulesets.frames.stakes import KEPT_ATTACKS
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import RANGES, WAYS

GOAL = Param("goal", "cell", phrase("frames-param-goal"), optional=True)
_WAY_CHOICES = [
    Choice(way, way_name(way), hint=phrase("frames-range-hint", range=reach, rockets=rockets))
    for way, (reach, rockets) in WAYS.items()
]


class Activation(Rule):
    """Begins a frame's turn, and rolls its dice."""

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        activation.activate(position, context, *_frame_and_aim(position, args), args.get("goal"))

    def carry_out(self, act: Act) -> None:
        """What its owner says now takes the place of any order that the frame had."""
        super().carry_out(act)
        act.state.habits[act.seat].drop_orders([act.state.position.turns[-1].tag])

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        position = plan.position
        frame, aim = _frame_and_aim(position, args)
        plan.show(overlays=bands_around(position, frame.cell))
        if aim:
            odds = chance_of_damage(position, frame, aim)
            warning = phrase_if(not odds, "frames-warning-hopeless")
            plan.show(odds=odds, rays=ray_from(position, frame, aim, frame.cell), warning=warning)
            plan.confirm = phrase_if(not odds and aim.target != decision.unmoved, "frames-confirm-hopeless")
        plan.is_open = decision.kind == "pick"
        plan.has_real_dice = False
        activation.activate(position, plan.context, frame, aim, args.get("goal"))
        if plan.is_open:
            for slot in ("move", "attack"):
                # One white die may stand in both, since either might get it.
                if places := position.turn.candidates(slot):
                    position.turn.slots[slot] = places[0]


class Attack(Activation):
    def offer(self, decision: Decision) -> Option:
        asked = _frame_param(decision), enemy_param(decision), way_param(decision.rockets)
        workable = [
            {"frame": [frame.tag], "target": [enemy], "range": ways}
            for frame, planner in decision.planners
            for enemy in decision.enemy_tags
            if (ways := planner.ways_to(None if enemy == decision.unmoved else enemy))
        ]
        is_futile = not workable and decision.kind == "pick" and decision.position.revision >= KEPT_ATTACKS
        why_not = why_no_enemy(decision) or phrase_if(is_futile, "frames-refusal-out-of-reach")
        return self.option(*asked, why_not=why_not, workable=workable)


class Activate(Activation):
    def offer(self, decision: Decision) -> Option:
        return self.option(_frame_param(decision), GOAL)


class Demolish(Activation):
    def offer(self, decision: Decision) -> Option:
        barricades = list(decision.position.ground.strengths)
        cell = Param("cell", "cell", phrase("frames-param-barricade"), barricades)
        why_not = phrase_if(not barricades, "frames-refusal-no-barricades")
        asked = _frame_param(decision), cell, way_param(decision.rockets)
        workable = [
            {"frame": [frame.tag], "range": planner.ways_to()} for frame, planner in decision.planners
        ]
        return self.option(*asked, why_not=why_not, workable=workable)


def way_param(rockets: int, *more: Choice) -> Param:
    ways = [*more, *_WAY_CHOICES[: len(RANGES) + rockets]]
    return Param("range", "choice", phrase("frames-param-way", rockets=rockets), ways, optional=True)


def check_goal(position: Position, args: Args) -> None:
    if "goal" in args and args["goal"] not in position.field:
        raise Refusal("frames-refusal-off-the-map")


def _frame_param(decision: Decision) -> Param:
    tags = [frame.tag for frame in decision.candidates]
    called = tags[0] if decision.kind == "aim" else None
    return params.unit("frame", "frames-param-frame", tags, optional=bool(called), default=called)


def _frame_and_aim(position: Position, args: Args) -> tuple[Frame, Aim | None]:
    check_goal(position, args)
    frame = position.actor if position.turns else position.frame(args["frame"])
    target = args.get("target", args.get("cell"))
    return frame, target and AimPlanner(position, frame).aim_at(target, args.get("range"))
