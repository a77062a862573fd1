"""Moves play on until somebody has to be asked: tactical order, the end of a round, and the clock."""

from copy import copy

from engine.protocol.events import Seat
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation, deployment, orders, wounds
from engine.rulesets.frames.scores import leads, ranking, review_bases
from engine.rulesets.frames.state import Position, State


def settle(state: State, context: ActionContext) -> None:
    """Follows every change."""
    position = state.position
    while not _is_decided(position) and _advance(state, context):
        pass
    position.over |= _is_decided(position)
    for habits in state.habits:
        habits.drop_orders([frame.tag for frame in position.frames if not frame.whites])


def take_out(state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
    """Its frames are gone, and its bases are there for the taking."""
    position = state.position
    position.companies[seat].left = True
    if position.scene:
        position.companies[seat].withdrawn = [copy(frame) for frame in position.frames if frame.seat == seat]
    for frame in position.living(seat):
        wounds.remove(position, frame)
    for base in position.bases:
        base.owner = None if base.owner == seat else base.owner
    if position.placings and position.placings[0][0] == seat:
        position.run = position.new_run()
    position.placings = [placing for placing in position.placings if placing[0] != seat]
    if key:
        context.announce(phrase(key, name=position.companies[seat].name), "journal")
    review_bases(position, context)


def _is_decided(position: Position) -> bool:
    sides = {position.companies[frame.seat].side for frame in position.frames if frame.whites}
    return not position.scene and (len(sides) <= 1 or not position.clock)


def _advance(state: State, context: ActionContext) -> bool:
    """Does the next thing that needs no answer, and says whether there was one."""
    position = state.position
    if position.wounds:
        return _answer_hits(state, context)
    if position.placings:
        if hurried := state.habits[position.placings[0][0]].hurried:
            deployment.place(position, context, deployment.sensible_cell(position))
        return hurried
    if position.turns:
        went_on = activation.go_on(position, context)
        if not position.turns and not _is_decided(position):
            _hand_on(position, context)
        return went_on or orders.answer(state, context)
    if position.voters:
        return _answer_clock(state, context)
    if not position.fielded:
        position.mover = None
    elif not position.round:
        _begin_round(position, context)
    elif position.mover is None or not position.ready(position.mover):
        _hand_on(position, context)
        return True
    return orders.answer(state, context)


def _answer_hits(state: State, context: ActionContext) -> bool:
    position = state.position
    keeping = state.habits[position.wounded.seat].losses
    if keeping == "ask" and wounds.leaves_a_choice(position):
        return False
    wounds.suffer(position, context, keeping)
    return True


def _answer_clock(state: State, context: ActionContext) -> bool:
    position = state.position
    seat = position.voters[0]
    habit = state.habits[seat].doomsday
    if position.companies[seat].left:
        _next_voter(position, context)
    elif habit == "ask":
        return False
    else:
        vote(position, context, habit == "always" or (habit == "leading" and leads(position, seat)))
    return True


def _begin_round(position: Position, context: ActionContext) -> None:
    position.round += 1
    for frame in position.frames:
        frame.acted = False
        frame.defence = 0
        frame.spot = 0
    context.announce(phrase("frames-log-round", round=position.round), "journal")
    _begin_phase(position)


def _hand_on(position: Position, context: ActionContext) -> None:
    """Follows a pass, a frame's turn or a whole combat order."""
    if all(frame.acted for frame in position.fielded):
        _end_round(position, context)
    elif position.cascade or position.mover is None:
        _begin_phase(position)
    else:
        place = position.order.index(position.mover) + 1
        _offer(position, position.order[place:] + position.order[:place])


def why_not_pass(position: Position, seat: Seat) -> Phrase | None:
    others = {frame.seat for frame in position.fielded if not frame.acted} - {seat}
    if not others:
        return phrase("frames-refusal-only-you")
    return phrase("frames-refusal-all-passed") if others <= set(position.passed) else None


def pass_turn(position: Position, context: ActionContext, seat: Seat) -> None:
    position.passed.append(seat)
    context.announce(phrase("frames-log-pass", name=position.companies[seat].name))
    _hand_on(position, context)


def vote(position: Position, context: ActionContext, drops: bool) -> None:
    name = position.companies[position.voters[0]].name
    if drops:
        position.clock -= 1
        context.announce(phrase("frames-log-hastens", name=name, clock=position.clock), "journal")
    else:
        context.announce(phrase("frames-log-waits", name=name))
    _next_voter(position, context)


def _next_voter(position: Position, context: ActionContext) -> None:
    position.voters = position.voters[1:]
    position.run = position.new_run()
    if position.clock and not position.voters:
        _begin_round(position, context)


def _begin_phase(position: Position) -> None:
    position.order = ranking(position)
    position.cascade = []
    position.passed = []
    _offer(position, position.order)


def _offer(position: Position, seats: list[Seat]) -> None:
    position.mover = next((seat for seat in seats if position.ready(seat)), None)
    position.run = position.new_run()


def _end_round(position: Position, context: ActionContext) -> None:
    position.mover = None
    position.cascade = []
    if position.scene:
        _begin_round(position, context)
        return
    position.clock -= 1
    context.announce(phrase("frames-log-round-over", round=position.round, clock=position.clock), "journal")
    position.order = ranking(position)
    position.run = position.new_run()
    players = (position.companies[seat] for seat in position.order)
    position.voters = [company.seat for company in players if not (company.left or company.of_gm)]
    if position.clock and not position.voters:
        _begin_round(position, context)
