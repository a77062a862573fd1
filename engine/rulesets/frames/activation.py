"""One frame's turn, from naming a target to spotting, with the pauses of a combat order."""

from engine.board.grid import Cell
from engine.protocol.events import Cue, Line
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.advice.dice import shared_out, spot_target
from engine.rulesets.frames.advice.moves import MovePlanner, Plan
from engine.rulesets.frames.attacks import possible_shot, strike
from engine.rulesets.frames.frame_turn import Aim, Rolled, Turn
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Slot, pool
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
    (reach, rockets) = aim[1:] if aim else (None, 0)
    position.companies[frame.seat].rockets -= rockets
    dice = pool(frame.systems, frame.whites, reach, rockets)
    turn.dice = [Rolled(colour, sides, context.roll(sides)) for colour, sides in dice]
    turn.aim = aim
    turn.systems = frame.systems
    turn.step = "guard" if len(position.turns) > 1 else "dice"
    turn.goal = goal
    turn.slots = shared_out(position, turn)
    if aim:
        target = journal.target_name(position, aim)
        manner = journal.range_name(aim)
        text = phrase("frames-log-aims", frame=frame.name, target=target, range=manner)
    else:
        text = phrase("frames-log-acts", frame=frame.name)
    context.tell(context.everyone, Line(text=text, dice=[die.shown for die in turn.dice]))
    if turn.step == "guard" and turn.dice[turn.candidates("defence")[0]].colour == "blue":
        # No white die beats it, so there is nothing to ask.
        set_guard(position, context)


def assign(turn: Turn, slot: Slot, place: int | None) -> None:
    """A slot that loses its die to another takes the best one that is left."""
    robbed = next((other for other, used in turn.slots.items() if used == place and other != slot), None)
    turn.slots = {other: used for other, used in turn.slots.items() if other not in (slot, robbed)}
    if place is not None:
        turn.slots[slot] = place
    if robbed and (spare := [die for die in turn.candidates(robbed) if die not in turn.slots.values()]):
        turn.slots[robbed] = spare[0]


def set_guard(position: Position, context: ActionContext) -> None:
    turn = position.turn
    frame = position.frame(turn.tag)
    frame.defence = turn.value("defence")
    turn.guarded = True
    turn.step = "dice"
    journal.say(context, phrase("frames-log-guard", frame=frame.name, defence=frame.defence))


def offered_plan(position: Position) -> Plan:
    turn = position.turn
    return MovePlanner(position, turn).best(turn.value("move"), turn.value("attack"))


def follow(position: Position, context: ActionContext, plan: Plan) -> None:
    stays = plan.cell == position.frame(position.turn.tag).cell
    commit(position, context, [] if stays else [plan.cell], plan.fires_first)


def fires_first(position: Position, end: Cell) -> bool:
    """A move comes before the attack, unless it would take the frame out of range."""
    turn = position.turn
    here = position.frame(turn.tag).cell
    return bool(possible_shot(position, turn, here)) and not possible_shot(position, turn, end)


def commit(
    position: Position, context: ActionContext, waypoints: list[Cell] | None, attack_first: bool
) -> None:
    """Accepts the dice. No waypoints is no move, and None leaves the move to be asked after the attack."""
    turn = position.turn
    frame = position.frame(turn.tag)
    steps = route(position, turn, waypoints) if waypoints else []
    if not turn.guarded:
        frame.defence = turn.value("defence")
        turn.guarded = True
    if steps and not attack_first:
        walk(position, context, frame, steps)
    turn.moved = waypoints is not None and not (steps and attack_first)
    turn.route = None if turn.moved else waypoints
    turn.step = "end" if turn.step == "move" else "attack"


def go_on(position: Position, context: ActionContext) -> bool:
    """Takes the present turn one step further, unless that is for its owner to do."""
    turn = position.turn
    frame = position.frame(turn.tag)
    if fallen := [pending for pending in position.turns if not position.frame(pending.tag).whites]:
        _finish(position, fallen[0])
    elif turn.step == "attack":
        _attack(position, context, turn, frame)
    elif turn.step == "move" and turn.route:
        _follow_route(position, context, turn, frame, turn.route)
    elif turn.step == "end" or (turn.step == "move" and not destinations(position, turn)):
        _spot(position, context, turn, frame)
        _finish(position, turn)
    else:
        return False
    return True


def _attack(position: Position, context: ActionContext, turn: Turn, frame: Frame) -> None:
    shot = possible_shot(position, turn, frame.cell)
    if shot and shot.victim and not shot.victim.acted:
        victim = shot.victim
        victim.acted = True
        position.turns.append(Turn(tag=victim.tag, run=position.new_run()))
        position.cascade = [*(position.cascade or [frame.tag]), victim.tag]
        text = phrase("frames-log-combat", frame=frame.name, target=victim.name)
        context.tell(context.everyone, Line(text=text, tone="alert"))
        return
    if shot:
        strike(position, context, frame, shot, turn.value("attack"))
    elif turn.aim:
        journal.say(context, phrase("frames-log-attack-lost", frame=frame.name))
    turn.step = "end" if turn.moved else "move"


def _follow_route(
    position: Position, context: ActionContext, turn: Turn, frame: Frame, waypoints: list[Cell]
) -> None:
    turn.route = None
    try:
        steps = route(position, turn, waypoints)
    except Refusal:
        # The target has given ground into the way, so the owner is asked again, on a fresh clock.
        turn.run = position.new_run()
    else:
        walk(position, context, frame, steps)
        turn.step = "end"


def _spot(position: Position, context: ActionContext, turn: Turn, frame: Frame) -> None:
    if target := spot_target(position, turn, frame.cell, turn.value("spot")):
        target.spot = turn.value("spot")
        cue = Cue(kind="spot", unit=target.tag, cells=[target.cell])
        journal.say(
            context, phrase("frames-log-spot", frame=frame.name, target=target.name, spot=target.spot), cue
        )


def _finish(position: Position, turn: Turn) -> None:
    position.turns.remove(turn)
    if position.turns and (paused := position.turn).step == "dice":
        paused.run = position.new_run()
        paused.slots = shared_out(position, paused)
