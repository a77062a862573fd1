"""An order: several actions given at once, checked whole, and carried out until something stops them."""

from collections.abc import Sequence

from engine.battle import effects, prose
from engine.battle.referee import Referee
from engine.battle.state import NO_STORY, Story
from engine.protocol.codec import to_plain
from engine.protocol.events import Seat, Viewer
from engine.protocol.prompt import Action, Prompt
from engine.protocol.refusal import Refusal
from engine.rules.contract import REST, Rest


def check(referee: Referee, viewer: Viewer, actions: Sequence[Action], seq: int | None) -> Prompt:
    prompt = referee.prompt_answered(viewer, seq)
    if reason := referee.preview(viewer, actions).refusal:
        raise Refusal(reason.key, **reason.args)
    return prompt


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
    """
    prompt, seat = check(referee, viewer, actions, seq), referee.seat_of(viewer)
    prose.record(referee, seat, story.prose, story.aloud, now)
    run, ending = referee.run_of(seat), [prompt.default] if whole_turn else []
    for done, action in enumerate(actions):
        if _handed_over(referee, viewer, seat, [*actions[done:], *ending], now):
            return 0
        if referee.run_of(seat) != run:
            ended = referee.rules.outcome(referee.state) is not None
            return 0 if ended or [*actions[done:]] == [prompt.default] else len(actions) - done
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
        referee.act(viewer, referee.prompt_answered(viewer).default, now)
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
