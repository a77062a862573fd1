"""The actions that answer ahead, at any time: orders for a player's frames, and standing answers."""

from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Choice, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, phrase
from engine.rules.toolkit import actions, params, standing
from engine.rulesets.frames.actions.aiming import GOAL, check_goal, way_param
from engine.rulesets.frames.actions.base import Act, Rule
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.names import BEST_DIE_NAMES, order_words, way_name
from engine.rulesets.frames.pieces import Order
from engine.rulesets.frames.state import Habits, Position, State
from engine.rulesets.frames.systems import AT_WILL, WAYS

_AT_WILL = Choice(AT_WILL, way_name(AT_WILL), hint=phrase("frames-range-free-hint"))
_ALL = Choice("all", phrase("frames-all-orders"))
_REST = Choice("rest", phrase("frames-the-rest"))
_BEST_DIE = params.choice("best_die", "frames-param-dice", BEST_DIE_NAMES, optional=True)


class Follow(Rule):
    """Orders given while their owner is being asked wait for this, so that all can be given first."""

    def offer(self, decision: Decision) -> Option | None:
        return self.option() if decision.has_order else None

    def carry_out(self, act: Act) -> None:
        act.state.habits[act.seat].drafted_in = None


class AnytimeRule(actions.Rule[State, Knowledge, None]):
    ruleset = "frames"


class GiveOrder(AnytimeRule):
    """It takes the place of the frame's last one, unless that is being carried out."""

    def offer(self, known: Knowledge) -> Option | None:
        position, seat, _ = known
        own = tuple(frame.tag for frame in position.living(seat))
        if position.placings or not own:
            return None
        enemies = tuple(enemy.tag for enemy in position.enemies(seat))
        return _order_option(self, own, enemies, position.companies[seat].rockets)

    def carry_out(self, act: Act) -> None:
        state, context, seat, args = act
        position = state.position
        habits = state.habits[seat]
        check_goal(position, args)
        if args.get("range") in WAYS and "target" not in args:
            raise Refusal("frames-refusal-no-target")
        tags = _without_orders(position, seat, habits) if args["frame"] == _REST.value else [args["frame"]]
        if not tags:
            # No refusal, for it may be the last of a round's orders, which are given one by one.
            context.tell([seat], Line(phrase("frames-log-all-ordered")))
            return
        for tag in tags:
            order = Order(tag, args.get("target"), args.get("range"), args.get("goal"), args.get("best_die"))
            habits.orders = [*(other for other in habits.orders if other.begun or other.tag != tag), order]
        if (question := position.question) and question.seat == seat:
            habits.drafted_in = question.run
        names = Series([position.frame(tag).name for tag in tags])
        context.tell([seat], Line(phrase("frames-log-order", frame=names, order=order_words(order))))


class Recall(AnytimeRule):
    def offer(self, known: Knowledge) -> Option | None:
        if not known.habits.orders:
            return None
        choices: list[str | Choice] = [_ALL, *sorted({order.tag for order in known.habits.orders})]
        frame = params.unit("frame", "frames-param-frame", choices, optional=True, default=_ALL.value)
        return self.option(frame)

    def carry_out(self, act: Act) -> None:
        habits = act.state.habits[act.seat]
        named = act.args.get("frame", _ALL.value)
        tags = sorted({order.tag for order in habits.orders if named in (order.tag, _ALL.value)})
        habits.drop_orders(tags)
        names = Series([act.state.position.frame(tag).name for tag in tags])
        act.context.tell([act.seat], Line(phrase("frames-log-recalled", frames=names)))


class StandingAnswer(standing.StandingAnswer):
    """It is kept in the field of Habits that has its name, and its owner is told of it."""

    def carry_out(self, act: Act) -> None:
        answer = act.args["answer"]
        setattr(act.state.habits[act.seat], self.name, answer)
        # The keys of these lines are in stored logs.
        habit, words = ("clock", "hastening") if self is _DOOMSDAY else (self.name, self.name)
        text = phrase(f"frames-log-habit-{habit}", answer=phrase(f"frames-{words}-{answer}"))
        act.context.tell([act.seat], Line(text))


_DOOMSDAY = StandingAnswer("frames", "doomsday", "clock", ("leading", "always", "never"))
_STANDING = [
    StandingAnswer("frames", "attacked", "target", ("return", "best", "defend")),
    StandingAnswer("frames", "afterwards", "move", ("advance", "stay")),
    StandingAnswer("frames", "losses", "shield", ("weapons", "defence", "movement")),
    _DOOMSDAY,
]
_ORDERING = [GiveOrder("order", "flag", primary=True), Recall("recall", "undo")]
ANYTIME: list[actions.Rule[State, Any, None]] = [*_ORDERING, *_STANDING]


def anytime_options(known: Knowledge) -> list[Option]:
    answers = asdict(known.habits)
    settings = [rule for rule in _STANDING if not (rule is _DOOMSDAY and known.position.scene)]
    orders = [option for rule in _ORDERING if (option := rule.offer(known))]
    return [*orders, *(rule.offer(answers) for rule in settings)]


def _without_orders(position: Position, seat: Seat, habits: Habits) -> list[str]:
    """Of the frames that have yet to act this round, or failing any, of all."""
    ordered = {order.tag for order in habits.orders if not order.dropped}
    frames = position.yet_to_aim(seat) or position.living(seat)
    return [frame.tag for frame in frames if frame.tag not in ordered]


@lru_cache(maxsize=1024)
def _order_option(rule: GiveOrder, own: tuple[str, ...], enemies: tuple[str, ...], rockets: int) -> Option:
    target = params.unit("target", "frames-param-target", enemies, optional=True)
    attack = (
        [target, replace(way_param(rockets, _AT_WILL), label=phrase("frames-param-range"))] if enemies else []
    )
    frame = params.unit("frame", "frames-param-frame", [*own, _REST])
    hint = Series([rule.hint, phrase("frames-rockets-left", rockets=rockets)], " ")
    return rule.option(frame, *attack, _BEST_DIE, GOAL, hint=hint)
