"""One frame's turn, from naming a target to spotting, with the pauses of a combat order."""

from engine.board.grid import Cell
from engine.protocol.events import Cue, Line
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.advice.dice import shared_out, spot_target
from engine.rulesets.frames.advice.moves import Move, MovePlanner
from engine.rulesets.frames.combat import possible_shot, strike
from engine.rulesets.frames.names import target_name, way_name
from engine.rulesets.frames.pieces import Aim, Frame, Rolled, Turn
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import pool
from engine.rulesets.frames.walking import destinations, route, walk


def activate(
    position: Position, context: ActionContext, frame: Frame, aim: Aim | None, goal: Cell | None
) -> None:
    """The frame is its owner's pick, or has been called upon to defend itself."""
    if not position.turns:
        position.turns = [Turn(tag=frame.tag, run=position.run)]
        position.passed = []
        frame.acted = True
    turn = position.turn
    reach, rockets = (aim.reach, aim.rockets) if aim else (None, 0)
    position.companies[frame.seat].rockets -= rockets
    dice = pool(frame.systems, frame.whites, reach, rockets)
    turn.dice = [Rolled(colour, sides, context.roll(sides)) for colour, sides in dice]
    turn.aim = aim
    turn.systems = frame.systems
    turn.step = "guard" if len(position.turns) > 1 else "dice"
    turn.goal = goal
    turn.slots = shared_out(position)
    if aim:
        text = phrase(
            "frames-log-aims", frame=frame.name, target=target_name(position, aim), range=way_name(aim.way)
        )
    else:
        text = phrase("frames-log-acts", frame=frame.name)
    context.tell(context.everyone, Line(text, dice=[die.shown for die in turn.dice]))
    if turn.step == "guard" and turn.dice[turn.candidates("defence")[0]].colour == "blue":
        # No white die beats it, so there is nothing to ask.
        accept(position, context)


def accept(position: Position, context: ActionContext) -> None:
    """Takes the dice as they lie: for the defence of a frame under attack, or else with the offered move."""
    turn = position.turn
    frame = position.actor
    if turn.step == "guard":
        _set_defence(turn, frame)
        turn.step = "dice"
        context.announce(phrase("frames-log-guard", frame=frame.name, defence=frame.defence))
    else:
        move = offered_move(position)
        commit(position, context, move.path, move.fires_first)


def offered_move(position: Position) -> Move:
    return MovePlanner(position).best(position.turn.value("move"), position.turn.value("attack"))


def fires_first(position: Position, end: Cell) -> bool:
    """A move comes before the attack, unless it would take the frame out of range."""
    return bool(possible_shot(position, position.actor.cell)) and not possible_shot(position, end)


def commit(
    position: Position, context: ActionContext, waypoints: list[Cell] | None, attack_first: bool
) -> None:
    """Accepts the dice. No waypoints is no move, and None leaves the move to be asked after the attack."""
    turn = position.turn
    steps = route(position, waypoints or [])
    if not turn.guarded:
        _set_defence(turn, position.actor)
    if steps and not attack_first:
        walk(position, context, position.actor, steps, "frames-log-move")
    turn.moved = waypoints is not None and not (steps and attack_first)
    turn.route = None if turn.moved else waypoints
    turn.step = "end" if turn.step == "move" else "attack"


def go_on(position: Position, context: ActionContext) -> bool:
    """Takes the present turn one step further, unless that is for its owner to do."""
    turn = position.turn
    if fallen := [pending for pending in position.turns if not position.frame(pending.tag).whites]:
        _finish(position, fallen[0])
    elif turn.step == "attack":
        _attack(position, context)
    elif turn.step == "move" and turn.route:
        _follow_route(position, context, turn.route)
    elif turn.step == "end" or (turn.step == "move" and not destinations(position)):
        _spot(position, context)
        _finish(position, turn)
    else:
        return False
    return True


def _set_defence(turn: Turn, frame: Frame) -> None:
    frame.defence = turn.value("defence")
    turn.guarded = True


def _attack(position: Position, context: ActionContext) -> None:
    turn = position.turn
    frame = position.actor
    shot = possible_shot(position, frame.cell)
    if shot and (victim := shot.victim) and not victim.acted:
        victim.acted = True
        position.turns.append(Turn(tag=victim.tag, run=position.new_run()))
        position.cascade = [*(position.cascade or [frame.tag]), victim.tag]
        context.announce(phrase("frames-log-combat", frame=frame.name, target=victim.name), "alert")
        return
    if shot:
        strike(position, context, shot)
    elif turn.aim:
        context.announce(phrase("frames-log-attack-lost", frame=frame.name))
    turn.step = "end" if turn.moved else "move"


def _follow_route(position: Position, context: ActionContext, waypoints: list[Cell]) -> None:
    turn = position.turn
    turn.route = None
    try:
        walk(position, context, position.actor, route(position, waypoints), "frames-log-move")
        turn.step = "end"
    except Refusal:
        # The target has given ground into the way, so the owner is asked again, on a fresh clock.
        turn.run = position.new_run()


def _spot(position: Position, context: ActionContext) -> None:
    frame = position.actor
    value = position.turn.value("spot")
    if target := spot_target(position, frame.cell, value):
        target.spot = value
        text = phrase("frames-log-spot", frame=frame.name, target=target.name, spot=value)
        context.announce(text, cue=Cue("spot", target.tag, cells=[target.cell]))


def _finish(position: Position, turn: Turn) -> None:
    position.turns.remove(turn)
    if position.turns and (paused := position.turn).step == "dice":
        paused.run = position.new_run()
        paused.slots = shared_out(position)
