"""Takes orders, keeps those that have to wait, and carries them out when their authors are asked.

A plan is not in the log: only what it does is, as ordinary actions. So keeping one moves nothing for others.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.battle import orders
from engine.battle.ahead import TurnAhead
from engine.battle.gm import rulings
from engine.battle.log import Entry
from engine.battle.order_forms import check_form, opening_steps, order_in_words
from engine.battle.plan_course import Course
from engine.battle.plan_state import Plan
from engine.battle.plan_watch import begin_watch
from engine.battle.referee import Referee
from engine.battle.state import Story
from engine.battle.views import is_out
from engine.protocol.events import GM, Seat, Viewer
from engine.protocol.order import GO_ON, Order
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.scene import Scene
from engine.protocol.text import phrase

MOST_AT_ONCE = 8
"""So many actions of plans go into one commit. The rest are due at once, but other battles come between."""


def give(referee: Referee, viewer: Viewer, order: Order, now: float, seq: int | None = None) -> int:
    """Takes an order at its author's prompt.

    A plain one is carried out here, and this says how many of its last steps were dropped. Any other
    becomes a plan, which `follow` carries out.
    """
    prompt, seat = referee.prompt_answered(viewer, seq), referee.seat_of(viewer)
    check_form(order, referee.rules, referee.scenes().seen_by(seat))
    if order.is_plain:
        actions = [step.as_action() for step in order.steps]
        story = Story(order.prose, order.aloud)
        return rulings.give_order(referee, viewer, actions, now, seq, bool(order.whole_turn), story)
    waiting = referee.battle.plans.get(viewer)
    if waiting and waiting.status == "waiting" and waiting.seat != seat:
        raise Refusal("plan-of-another-fighter", name=referee.names()[waiting.seat])
    opening = opening_steps(order, prompt)
    if opening:
        orders.check(referee, viewer, [step.as_action() for step in opening], seq)
    elif not (order.steps or order.on_attacked):
        raise Refusal("plan-no-steps")
    plan = _plan(referee, seat, order, referee.scenes().seen_by(seat), agreed=len(opening))
    if not order.steps:
        plan = _until_next_turn(referee, seat, order)
    elif Course(referee, viewer, plan).next_action() is None:
        raise Refusal("plan-impossible", reason=plan.reason or phrase("plan-not-offered"))
    referee.battle.plans[viewer] = plan
    referee.count_changes()
    return 0


def keep(referee: Referee, viewer: Viewer, order: Order, seq: int | None = None) -> None:
    """Keeps an order for its author's next prompt, in place of any that they have."""
    ahead, feed = TurnAhead(referee, viewer), referee.battle.feeds[viewer]
    # Whatever they have not seen yet could not count as news to the order.
    if seq not in (None, feed.seq):
        raise Stale("refusal-stale")
    outlook = ahead.outlook(order)
    feed.spend_free_action()
    plan = referee.battle.plans[viewer] = _plan(referee, viewer, order, ahead.scene, outlook.agreed)
    plan.kept = plan.unattended = True
    plan.warned = outlook.warning is not None
    referee.count_changes()


def follow(referee: Referee, now: float, earlier: Sequence[Entry] = ()) -> None:
    """Follows every change to a battle that has plans. `earlier` are entries of another referee's."""
    plans, left = referee.battle.plans, MOST_AT_ONCE
    for viewer, plan in [*plans.items()]:
        plan.due = None
        if plan.seat in referee.battle.clocks.running:
            plan.notice = None
        news = (entry for entry in (*earlier, *referee.written) if entry.n >= plan.watch.read)
        # What became of a plan is shown until its author next does something.
        if plan.settled and any(entry.seat == plan.seat for entry in news):
            del plans[viewer]
    while ready := _ready(referee, [*earlier, *referee.written]):
        if not left:
            for _, course, _ in ready:
                course.plan.due = now
            break
        _go_on(referee, *ready[0], now)
        left -= 1
    for viewer, plan in [*plans.items()]:
        if plan.status == "waiting":
            plan.unattended = plan.unattended or plan.due is None
        elif not plan.settled:
            _settle(referee, viewer, plan)
    referee.count_changes()


def _plan(referee: Referee, seat: Seat, order: Order, written_for: Scene, agreed: int) -> Plan:
    """`agreed` is how many of the first steps its author was shown the harm of, if they do any."""
    scene, exchange = referee.scenes().seen_by(seat), referee.rules.exchange(referee.knowledge(seat))
    steps = [replace(step, sure=True) if n < agreed else step for n, step in enumerate(order.steps)]
    return Plan(
        seat=seat,
        order=replace(order, steps=steps),
        said=order_in_words(order, referee.rules.id, written_for),
        watch=begin_watch(scene, exchange, referee.battle.entries),
    )


def _ready(referee: Referee, entries: Sequence[Entry]) -> list[tuple[Viewer, Course, Action]]:
    """Brings every plan up to date, and gives those that can act."""
    battle, ready = referee.battle, []
    has_ended = battle.over or battle.closes_at is not None
    for viewer, plan in sorted(battle.plans.items()):
        scenes = referee.scenes()
        if has_ended or not scenes.has(plan.seat) or is_out(scenes.seen_by(plan.seat), plan.seat):
            del battle.plans[viewer]
        elif plan.held and all(held.seat != plan.seat for held in battle.held):
            plan.end(phrase("plan-set-aside"))
        elif plan.status == "waiting":
            course = Course(referee, viewer, plan)
            course.look(entries)
            if action := course.next_action():
                ready.append((viewer, course, action))
    return ready


def _go_on(referee: Referee, viewer: Viewer, course: Course, action: Action, now: float) -> None:
    battle, plan = referee.battle, course.plan
    was_away = battle.clocks.is_away(plan.seat)
    if battle.is_refereed and viewer != GM and plan.ruled_run != referee.run_of(plan.seat):
        rulings.hold_plan(referee, plan, action, now)
    elif battle.held:
        with rulings.minding_held(referee, now):
            course.carry_out(action, now)
    else:
        course.carry_out(action, now)
    if was_away and plan.unattended:
        battle.clocks.note_old_answer(plan.seat)


def _settle(referee: Referee, viewer: Viewer, plan: Plan) -> None:
    """Decides what is left of a plan that has ended: a report, its "if attacked", or nothing."""
    battle, on_attacked = referee.battle, plan.order.on_attacked
    left: Plan | None = plan if plan.status == "dropped" or plan.unattended else None
    if plan.status == "done" and not plan.kept and on_attacked and on_attacked[0].action != GO_ON:
        left = _until_next_turn(
            referee, plan.seat, Order(on_attacked=on_attacked, whole_turn=plan.order.whole_turn)
        )
    plan.settled, plan.order, plan.watch.read = True, Order(), battle.entries
    if left is None:
        del battle.plans[viewer]
        return
    battle.plans[viewer] = left
    if plan.unattended and plan.seat not in battle.clocks.running:
        left.notice = battle.feeds[viewer].seq


def _until_next_turn(referee: Referee, seat: Seat, order: Order) -> Plan:
    plan = _plan(referee, seat, order, referee.scenes().seen_by(seat), agreed=0)
    plan.kept = plan.unattended = True
    plan.after_run = referee.run_of(seat)
    return plan
