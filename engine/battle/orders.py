"""An order: several actions given at once, checked whole, and carried out until something stops them."""

from collections.abc import Sequence

from engine.battle import effects, prose
from engine.battle.order_forms import opening_steps
from engine.battle.referee import Referee
from engine.battle.state import NO_STORY, Story
from engine.protocol.codec import to_plain
from engine.protocol.events import Seat, Viewer
from engine.protocol.order import Order
from engine.protocol.prompt import Action, Prompt
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text
from engine.rules.contract import REST, Rest


def check(referee: Referee, viewer: Viewer, actions: Sequence[Action], seq: int | None) -> Prompt:
    prompt = referee.prompt_answered(viewer, seq)
    if reason := referee.preview(viewer, actions).refusal:
        raise Refusal(reason.key, **reason.args)
    return prompt


def question_before(referee: Referee, viewer: Viewer, order: Order, seq: int | None) -> Text | None:
    """What a front end asks before it gives an order. The later steps of a plan stop by themselves."""
    prompt = referee.prompt_answered(viewer, seq)
    actions = [step.as_action() for step in opening_steps(order, prompt)]
    ending = [prompt.default] if order.whole_turn and order.is_plain else []
    return referee.preview(viewer, [*actions, *ending]).confirm if actions else None


def carry_out(
    referee: Referee,
    viewer: Viewer,
    actions: Sequence[Action],
    now: float,
    seq: int | None = None,
    whole_turn: bool = False,
    story: Story = NO_STORY,
) -> int:
    """Says how many of the actions, counted from the last, were dropped.

    With `whole_turn`, an order that nothing stopped also ends the seat's run, as an order by post does.
    It stops short of harm to its author that no preview of it could have shown.
    """
    prompt, seat = check(referee, viewer, actions, seq), referee.seat_of(viewer)
    prose.record(referee, seat, story.prose, story.aloud, now)
    run, ending = referee.run_of(seat), [prompt.default] if whole_turn else []
    whole = [*actions, *ending]
    was_foreseen = len(whole) > 1 and referee.preview(viewer, whole).confirm is not None

    def harms_unforeseen(action: Action) -> bool:
        return not was_foreseen and referee.preview(viewer, [action]).confirm is not None

    for done, action in enumerate(actions):
        if _handed_over(referee, viewer, seat, [*actions[done:], *ending], now):
            return 0
        if referee.run_of(seat) != run:
            ended = referee.rules.outcome(referee.state) is not None
            return 0 if ended or [*actions[done:]] == [prompt.default] else len(actions) - done
        if done and harms_unforeseen(action):
            return len(actions) - done
        try:
            interrupted = referee.act(viewer, action, now)
        except Refusal:
            if done == 0:
                raise
            # What came first has changed things: the target has fallen, say.
            return len(actions) - done
        if interrupted:
            return len(actions) - done - 1
    if ending and _handed_over(referee, viewer, seat, ending, now):
        return 0
    while whole_turn and referee.run_of(seat) == run:
        default = referee.prompt_answered(viewer).default
        if actions and harms_unforeseen(default):
            break
        referee.act(viewer, default, now)
    return 0


def withdraw(referee: Referee, viewer: Viewer) -> None:
    """Takes back a plan. Like keeping one, it is not logged."""
    plan = referee.battle.plans.get(viewer)
    if plan is None or plan.status != "waiting":
        raise Refusal("plan-none")
    if plan.held:
        raise Refusal("refusal-held")
    del referee.battle.plans[viewer]
    referee.count_changes()


def _handed_over(referee: Referee, viewer: Viewer, seat: Seat, rest: list[Action], now: float) -> bool:
    """The rest goes into the log and the state, so it outlives a restart and an undo takes it back."""
    if not referee.rules.takes_over(referee.state, seat, rest):
        return False
    action, context = Action(action=REST, args=to_plain(Rest(actions=rest))), referee.context()
    effects.apply(referee.rules, referee.state, seat, action, context)
    referee.write(seat, action, context, now, answered=viewer)
    return True
