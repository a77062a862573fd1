"""Carries out a player's answers, and answers for one whose time has run out."""

from typing import Any

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation, deployment, rounds, wounds
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.frame_turn import Aim
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.prompts.dice import DIE_ACTIONS, NO_DIE
from engine.rulesets.frames.prompts.picking import WAYS
from engine.rulesets.frames.prompts.questions import prompt_for
from engine.rulesets.frames.state import Position, State
from engine.rulesets.frames.turns import leave, settle


def carry_out(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    habits = state.habits[seat]
    if action.action in ("losses", "doomsday"):
        _set_habit(state, context, seat, action)
    else:
        _answer(state, context, seat, action)
        habits.time_outs = 0
    settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    """The whole run is answered, since all of it was on the one clock."""
    position, habits = state.position, state.habits[seat]
    habits.time_outs += 1
    if habits.time_outs >= state.time_outs:
        leave(position, context, seat, phrase("frames-log-forfeit", name=position.companies[seat].name))
        settle(state, context)
        return
    warning = phrase("frames-log-time-out", left=state.time_outs - habits.time_outs)
    context.tell([seat], Line(text=warning, tone="alert"))
    late = position.question
    while late and (question := position.question) and question[1:] == late[1:]:
        prompt = prompt_for(position)
        _answer(state, context, seat, checked(prompt.default, prompt.options))
        settle(state, context)


def named(position: Position, args: dict[str, Any]) -> tuple[Frame, Aim | None]:
    """The frame that is to act, and its target."""
    frame = position.frame(position.turn.tag if position.turns else args["frame"])
    if "goal" in args and args["goal"] not in position.field:
        raise Refusal("frames-refusal-off-the-field")
    target = args.get("target", args.get("cell"))
    if target is None:
        return frame, None
    return frame, Aim(target, *WAYS[args["range"]]) if "range" in args else AimPlanner(
        position, frame
    ).aim_at(target)


def reshape(position: Position, action: Action) -> None:
    """Changes how a frame means to use its dice."""
    if action.action == "spot":
        position.turn.watch = action.args["target"]
    else:
        die = action.args["die"]
        activation.assign(position.turn, DIE_ACTIONS[action.action], None if die == NO_DIE else int(die))


def _answer(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    position, args = state.position, action.args
    match action.action:
        case "place":
            deployment.place(position, context, args["cell"], args.get("frame"))
        case "deploy":
            state.habits[seat].hurried = True
        case "attack" | "demolish" | "activate":
            activation.activate(position, context, *named(position, args), args.get("goal"))
        case "pass":
            rounds.pass_turn(position, context, seat)
        case "accept":
            _accept(position, context)
        case "move":
            first = position.turn.step == "dice" and activation.fires_first(position, args["path"][-1])
            activation.commit(position, context, args["path"], first)
        case "fire":
            activation.commit(position, context, None, attack_first=True)
        case "stay":
            activation.commit(position, context, [], attack_first=True)
        case "lose":
            wounds.lose(position, context, [args["system"]])
        case "step":
            wounds.give_ground(position, context, args["cell"])
        case "suffer":
            wounds.suffer(position, context, "ask")
        case "hasten" | "wait":
            rounds.vote(position, context, action.action == "hasten")
        case _:
            reshape(position, action)


def _accept(position: Position, context: ActionContext) -> None:
    if position.turn.step == "guard":
        activation.set_guard(position, context)
        return
    plan = activation.offered_plan(position)
    stays = plan.cell == position.frame(position.turn.tag).cell
    activation.commit(position, context, [] if stays else [plan.cell], plan.fires_first)


def _set_habit(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    answer = action.args["answer"]
    if action.action == "losses":
        state.habits[seat].losses = answer
        text = phrase("frames-log-habit-losses", answer=phrase(f"frames-losses-{answer}"))
    else:
        state.habits[seat].clock = answer
        text = phrase("frames-log-habit-clock", answer=phrase(f"frames-hastening-{answer}"))
    context.tell([seat], Line(text=text))
