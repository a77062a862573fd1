"""Refereed play: an order waits for the GM, who sees what the rules would make of it before anyone else does.

Nothing of a held order has happened yet. The GM amends it by editing the battle, and it is worked out afresh.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.battle import effects, orders
from engine.battle.gm.desk import ATTEMPT
from engine.battle.gm.trial import Trial
from engine.battle.gm.whispers import whisper
from engine.battle.log import Override
from engine.battle.plan_course import carry_out_held
from engine.battle.plan_state import Plan
from engine.battle.referee import Referee
from engine.battle.state import NO_STORY, Held, Story
from engine.battle.views import WITHDRAW
from engine.battle.wording import worded
from engine.protocol.codec import without_defaults
from engine.protocol.events import GM, Line, Seat, Viewer
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import PlayerName, Series, Text, phrase
from engine.protocol.view import View
from engine.rules.context import ActionContext


def act(referee: Referee, viewer: Viewer, action: Action, now: float, seq: int | None = None) -> None:
    """Takes one action, as the Mini App and the buttons send them."""
    if referee.battle.paused_until is not None and _is_standing_answer(referee, viewer, action):
        raise Refusal("refusal-paused")
    if action.action == ATTEMPT.action:
        attempt(referee, viewer, action, now)
    elif action.action == WITHDRAW.action:
        orders.withdraw(referee, viewer)
    elif _is_refereed(referee, viewer) and _needs_ruling(referee.view(viewer), action):
        _check_tap(referee, viewer, action, now, seq)
        give_order(referee, viewer, [action], now, seq)
    else:
        with minding_held(referee, now):
            referee.act(viewer, action, now, seq)


def give_order(
    referee: Referee,
    viewer: Viewer,
    actions: Sequence[Action],
    now: float,
    seq: int | None = None,
    whole_turn: bool = False,
    story: Story = NO_STORY,
) -> int:
    """Holds an order, or carries it out. Says how many of its last actions were dropped."""
    if not _is_refereed(referee, viewer):
        return orders.carry_out(referee, viewer, actions, now, seq, whole_turn, story)
    said = _in_words(referee, viewer, actions, orders.check(referee, viewer, actions, seq).options)
    _hold(referee, viewer, said, now, actions=actions, whole_turn=whole_turn, story=story)
    return 0


def hold_plan(referee: Referee, plan: Plan, first: Action, now: float) -> None:
    """The GM rules on it whole, with its conditions, once in each turn that it acts in."""
    plan.held = True
    _hold(referee, plan.seat, plan.said, now, actions=[first])


def attempt(referee: Referee, viewer: Viewer, action: Action, now: float) -> None:
    if not _is_refereed(referee, viewer):
        raise Refusal("refusal-not-refereed")
    referee.prompt_answered(viewer)
    words = checked(action, [ATTEMPT]).args["words"]
    _hold(referee, viewer, phrase("gm-attempt", words=words), now, words=words)


@contextmanager
def minding_held(referee: Referee, now: float) -> Iterator[None]:
    """For whatever may change a held order's outcome, or end the turn that it was given in."""
    before = [*referee.battle.held]
    yield
    for held in before:
        if all(held is not other for other in referee.battle.held):
            _finish(referee, held, phrase("gm-order-void"), now)
    review(referee, now)


def review(referee: Referee, now: float) -> None:
    """Works out, on a copy, what the first held order would do as things stand."""
    held = next(iter(referee.battle.held), None)
    if held is None or not held.actions:
        return
    trial = Trial(referee, now)
    try:
        held.outcome = trial.outcome_of(held, now)
    except Refusal as refusal:
        held.outcome = [Line(text=phrase("gm-order-impossible", reason=refusal.reason))]
    held.dice_seen = max(held.dice_seen, trial.battle.dice.rolled)
    referee.count_changes()


def rule(referee: Referee, action: Action, by: int | None, now: float, aloud: bool = False) -> None:
    """Approves or refuses the first held order. `by` is None when the GM's time has run out."""
    battle, context = referee.battle, referee.context()
    held, approved = battle.held.pop(0), action.action == "gm_approve"
    cost, words = action.args.get("cost", 0), action.args.get("words")
    if not approved or held.words:
        verdict = "refused" if not approved else "allowed" if by else "unanswered"
        context.note([held.seat], Line(text=phrase(f"gm-verdict-{verdict}", cost=cost), tone="alert"))
    if words:
        if aloud:
            context.note(context.everyone, Line(text=phrase("gm-says", words=words), tone="talk"))
        else:
            whisper(context, held.seat, words)
        action = Action(action=action.action, args={"cost": cost} if cost else {})
    effects.apply(referee.rules, referee.state, held.seat, action, context)
    vetoes_dice = not approved and held.dice_seen > battle.dice.rolled
    override = None
    if by and (cost or not approved):
        what = phrase(
            f"gm-ruling-{'allowed' if approved else 'refused'}",
            name=PlayerName(seat=held.seat),
            what=held.said,
            cost=cost,
        )
        override = Override(by=by, what=what, alters=bool(cost) or vetoes_dice)
        context.note([GM], Line(text=override.summary()))
    with minding_held(referee, now):
        referee.write(held.seat, action, context, now, answered=GM, override=override)
        _finish(referee, held, _carry_out(referee, held, now) if approved and held.actions else None, now)


def tick(referee: Referee, now: float) -> None:
    """After the GM's own deadline, the rules' answer stands."""
    battle = referee.battle
    while battle.held and battle.paused_until is None and battle.held[0].deadline <= now:
        rule(referee, Action(action="gm_approve"), None, now)
    review(referee, now)


def _is_refereed(referee: Referee, viewer: Viewer) -> bool:
    return referee.battle.is_refereed and viewer != GM


def _is_standing_answer(referee: Referee, viewer: Viewer, action: Action) -> bool:
    """One may answer an open question, and so move on a battle that the GM has stopped."""
    return any(
        option.action == action.action for option in referee.rules.scene(referee.state, viewer).anytime
    )


def _check_tap(referee: Referee, seat: Seat, action: Action, now: float, seq: int | None) -> None:
    """The rules may take over an order that they would refuse as a tap, and being held makes it no order."""
    referee.prompt_answered(seat, seq)
    if referee.rules.takes_over(referee.state, seat, [action]):
        Trial(referee, now).act(seat, action, now)


def _in_words(referee: Referee, seat: Seat, actions: Sequence[Action], options: list[Option]) -> Text:
    """An order may run on into a later prompt, which has options of its own."""
    view, words = referee.view(seat), []
    for place, action in enumerate(actions):
        if all(option.action != action.action for option in options):
            options = [*options, *referee.preview(seat, actions[:place]).then]
        words.append(worded(action, options, view))
    return Series(items=words, separator="; ")


def _needs_ruling(view: View, action: Action) -> bool:
    drafts = [option for option in view.prompt.options if option.draft] if view.prompt else []
    return all(option.action != action.action for option in (*view.anytime, *drafts))


def _hold(
    referee: Referee,
    seat: Seat,
    said: Text,
    now: float,
    actions: Sequence[Action] = (),
    whole_turn: bool = False,
    story: Story = NO_STORY,
    words: str | None = None,
) -> None:
    battle, context = referee.battle, referee.context()
    deadline = battle.ruling_deadline(now)
    held = Held(
        n=battle.entries,
        seat=seat,
        actions=[*actions],
        whole_turn=whole_turn,
        story=story,
        words=words,
        said=said,
        deadline=deadline,
    )
    battle.held.append(held)
    context.note([seat], Line(text=phrase("gm-sent", what=said)))
    args = {"words": words} if words else {"actions": without_defaults(held.actions)}
    referee.write(seat, Action(action="hold", args=args), context, now, answered=seat)
    review(referee, now)


def _carry_out(referee: Referee, held: Held, now: float) -> Text | None:
    """Gives what the mover must be told, if not all of it could be done."""
    try:
        dropped = carry_out_held(referee, held, now)
    except Refusal as refusal:
        return phrase("gm-order-impossible", reason=refusal.reason)
    return phrase("gm-rest-dropped") if dropped else None


def _finish(referee: Referee, held: Held, remark: Text | None, now: float) -> None:
    """Dice that the GM saw and the order did not use are thrown away, so that nobody knows the next."""
    if referee.battle.over:
        return
    context = ActionContext(referee.dice, referee.rules.seats(referee.state))
    for _ in range(held.dice_seen - referee.battle.dice.rolled):
        context.roll()
    if remark:
        context.note([held.seat], Line(text=remark, tone="alert"))
    if context.rolls or remark:
        referee.write(held.seat, Action(action="ruled"), context, now)
