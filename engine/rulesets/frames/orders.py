"""Answers a frame's questions from what its owner left: an order for its turn, or standing answers."""

from engine.protocol.events import Line
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.advice.dice import shared_out
from engine.rulesets.frames.combat import odds_from
from engine.rulesets.frames.pieces import Aim, Order
from engine.rulesets.frames.stakes import KEPT_ATTACKS, WARY_ANSWERS, could_harm, stakes_of
from engine.rulesets.frames.state import Habits, Position, State
from engine.rulesets.frames.systems import AT_WILL


def next_order(position: Position, habits: Habits) -> Order | None:
    """The one that would answer its owner's present question, of which frame acts or at what it aims."""
    for order in habits.orders:
        frame = position.frame(order.tag)
        is_due = frame is position.actor if position.turns else not frame.acted
        if is_due and not (order.begun or order.dropped):
            return order
    return None


def answer(state: State, context: ActionContext) -> bool:
    """Says whether the open question was answered, or an order for it dropped."""
    position = state.position
    question = position.question
    if question is None:
        return False
    habits = state.habits[question.seat]
    if question.kind not in ("pick", "aim"):
        return _go_on(position, context, habits)
    if order := next_order(position, habits):
        return question.run != habits.drafted_in and _begin(position, context, order)
    if question.kind == "pick" or habits.attacked == "ask":
        return False
    frame = position.actor
    habits.drop_orders([frame.tag])
    target = position.turns[0].tag if habits.attacked == "return" else None
    way = None if habits.attacked == "defend" else AT_WILL
    activation.activate(position, context, frame, _aim_of(position, Order(frame.tag, target, way)), None)
    return True


def _begin(position: Position, context: ActionContext, order: Order) -> bool:
    frame = position.frame(order.tag)
    try:
        aim = _aim_of(position, order)
    except Refusal as refusal:
        order.dropped = refusal.reason
        notice = phrase("frames-log-order-dropped", frame=frame.name, why=refusal.reason)
        context.tell([frame.seat], Line(notice, tone="alert"))
    else:
        order.begun = True
        activation.activate(position, context, frame, aim, order.goal)
    return True


def _aim_of(position: Position, order: Order) -> Aim | None:
    """Refuses an attack that was named and can come to nothing, lest it waste a turn or a rocket."""
    frame = position.frame(order.tag)
    planner = AimPlanner(position, frame)
    if order.way == AT_WILL:
        aims = [rated.aim for rated in planner.rated_aims(with_rockets=False)]
        return min(aims, key=lambda aim: aim.target != order.target, default=None)
    if order.target is None:
        return None
    if not position.frame(order.target).whites:
        raise Refusal("frames-dropped-target")
    aim = planner.aim_at(order.target, order.way)
    if aim.rockets > position.companies[frame.seat].rockets:
        raise Refusal("frames-dropped-rockets")
    if not planner.of(aim).forecast.damage:
        raise Refusal("frames-dropped-hopeless")
    return aim


def _go_on(position: Position, context: ActionContext, habits: Habits) -> bool:
    """Sets the defence of a frame that has rolled, or finishes its turn."""
    turn = position.turn
    if turn.referred:
        return False
    order = next((order for order in habits.orders if order.begun and order.tag == turn.tag), None)
    if order:
        best_die = order.best_die
    elif turn.step == "guard" and habits.attacked != "ask":
        best_die = "defence" if habits.attacked == "defend" else None
    elif turn.step != "guard" and turn.tag in position.cascade[1:] and habits.afterwards != "ask":
        best_die = None
    else:
        return False
    if best_die:
        turn.slots = shared_out(position, best_die=best_die)
    if turn.step != "guard":
        habits.orders = [other for other in habits.orders if other is not order]
    is_by_habit = turn.step != "guard" and order is None
    stays = is_by_habit and habits.afterwards == "stay"
    if order and _would_waste_attack(position, order):
        return _refer(position, context, "frames-log-order-asks")
    if is_by_habit and _is_asked_about(position, stays):
        return _refer(position, context, "frames-log-answer-asks")
    if stays:
        activation.commit(position, context, [], attack_first=True)
    else:
        activation.accept(position, context)
    return True


def _would_waste_attack(position: Position, order: Order) -> bool:
    """Whether the offered move does no harm to a target that was named, though another move could."""
    is_named = order.target is not None and order.way != AT_WILL
    if not is_named or position.turn.step != "dice" or position.revision < KEPT_ATTACKS:
        return False
    move = activation.offered_move(position)
    odds = odds_from(position, position.actor.cell if move.fires_first else move.cell)
    return not odds and could_harm(position)


def _is_asked_about(position: Position, stays: bool) -> bool:
    """Whether the key that a standing answer stands for, "Stay" or "Accept", would ask first."""
    if position.revision < WARY_ANSWERS:
        return False
    end = origin = position.actor.cell
    if not stays:
        move = activation.offered_move(position)
        end, origin = move.cell, origin if move.fires_first else move.cell
    return stakes_of(position, end, odds_from(position, origin)).confirm is not None


def _refer(position: Position, context: ActionContext, key: str) -> bool:
    """Leaves the turn to its owner, and tells them why."""
    position.turn.referred = position.revision >= WARY_ANSWERS
    context.tell([position.actor.seat], Line(phrase(key, frame=position.actor.name), tone="alert"))
    return False
