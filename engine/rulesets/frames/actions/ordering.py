"""The actions that leave orders for a player's frames, withdraw them, and set them going."""

from functools import lru_cache

from msgspec.structs import replace

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.slate import Row, Slate
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rulesets.frames.actions.aiming import GOAL, way_param
from engine.rulesets.frames.actions.base import ActionRule, Args, offer
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.frame_turn import AT_WILL, WAYS, Aim
from engine.rulesets.frames.journal import range_name
from engine.rulesets.frames.orders import next_order
from engine.rulesets.frames.state import Habits, Order, Position, State
from engine.rulesets.frames.systems import SLOTS

_AT_WILL = Choice(value=AT_WILL, label=phrase("frames-range-free"), hint=phrase("frames-range-free-hint"))
_ALL = Choice(value="all", label=phrase("frames-all-orders"))
_SLOT_NAMES = {slot: phrase(f"frames-best-die-{slot}") for slot in SLOTS}
_BEST_DIE = params.choice("best_die", "frames-param-dice", _SLOT_NAMES, optional=True)


class Follow(ActionRule):
    """Orders given while their owner is being asked wait for this, so that all can be given first."""

    name = "follow"
    icon = "flag"
    is_primary = True

    def is_offered(self, decision: Decision) -> bool:
        return next_order(decision.position, decision.habits) is not None

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        state.habits[decision.seat].drafted_in = None


def give_order(state: State, context: ActionContext, seat: Seat, args: Args) -> None:
    """It takes the place of the frame's last one, unless that is being carried out."""
    position = state.position
    habits = state.habits[seat]
    order = Order(
        args["frame"], args.get("target"), args.get("range"), args.get("goal"), args.get("best_die")
    )
    if order.goal and order.goal not in position.field:
        raise Refusal("frames-refusal-off-the-field")
    if order.way in WAYS and order.target is None:
        raise Refusal("frames-refusal-no-target")
    habits.orders = [*(other for other in habits.orders if other.begun or other.tag != order.tag), order]
    if (question := position.question) and question.seat == seat:
        habits.drafted_in = question.run
    text = phrase("frames-log-order", frame=position.frame(order.tag).name, order=_worded(position, order))
    context.tell([seat], Line(text=text))


def recall_orders(state: State, context: ActionContext, seat: Seat, args: Args) -> None:
    habits = state.habits[seat]
    named = args.get("frame", _ALL.value)
    tags = sorted({order.tag for order in habits.orders if named in (order.tag, _ALL.value)})
    habits.orders = [order for order in habits.orders if order.tag not in tags]
    names = Series([state.position.frame(tag).name for tag in tags])
    context.tell([seat], Line(text=phrase("frames-log-recalled", frames=names)))


def order_options(position: Position, seat: Seat, habits: Habits) -> list[Option]:
    own = tuple(frame.tag for frame in position.living(seat))
    if position.placings or not own:
        return []
    enemies = tuple(enemy.tag for enemy in position.enemies(seat))
    options = [_order_option(own, enemies, position.companies[seat].rockets)]
    if ordered := sorted({order.tag for order in habits.orders}):
        which = Param(
            "frame", "unit", phrase("frames-param-frame"), [_ALL, *ordered], optional=True, default=_ALL.value
        )
        options.append(offer("recall", "undo", which))
    return options


def order_slates(position: Position, habits: Habits) -> list[Slate]:
    rows = []
    for order in habits.orders:
        frame = position.frame(order.tag)
        note = _worded(position, order)
        if frame.acted and not order.begun and not _is_called(position, order.tag):
            note = phrase("frames-order-next-round", order=note)
        side = position.side_of(frame.seat)
        rows.append(Row(frame.name, side, frame.tag, note, state="active" if order.begun else "plain"))
    return [Slate(id="orders", title=phrase("frames-slate-orders"), rows=rows)] if rows else []


def _is_called(position: Position, tag: str) -> bool:
    return any(turn.tag == tag and turn.step == "aim" for turn in position.turns)


@lru_cache(maxsize=1024)
def _order_option(own: tuple[str, ...], enemies: tuple[str, ...], rockets: int) -> Option:
    frame = Param("frame", "unit", phrase("frames-param-frame"), own)
    target = Param("target", "unit", phrase("frames-param-target"), enemies, optional=True)
    way = way_param(rockets)
    attack = [target, replace(way, choices=[_AT_WILL, *(way.choices or [])])] if enemies else []
    return offer("order", "flag", frame, *attack, _BEST_DIE, GOAL, primary=True)


def _worded(position: Position, order: Order) -> Text:
    parts: list[Text] = []
    if order.target:
        parts.append(phrase("frames-order-target", tag=order.target))
    if order.way:
        parts.append(_AT_WILL.label if order.way == AT_WILL else range_name(Aim("", *WAYS[order.way])))
    parts = parts or [phrase("frames-note-no-target")]
    if order.goal:
        parts.append(phrase("frames-order-goal", cell=CellName(order.goal)))
    if order.best_die:
        parts.append(phrase("frames-order-best-die", slot=_SLOT_NAMES[order.best_die]))
    return Series(parts)
