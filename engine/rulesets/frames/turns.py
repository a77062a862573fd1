"""Runs a battle on until somebody has to be asked, and sees to those who leave it."""

from engine.protocol.events import Seat
from engine.protocol.text import Text
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation, deployment, journal, orders, rounds, wounds
from engine.rulesets.frames.advice.places import sensible_cell
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.scores import leads
from engine.rulesets.frames.state import Position, State


def settle(state: State, context: ActionContext) -> None:
    """Follows every change."""
    position = state.position
    while not _is_decided(position) and _advance(state, context):
        pass
    position.over |= _is_decided(position)
    orders.forget_the_fallen(state)


def leave(position: Position, context: ActionContext, seat: Seat, text: Text | None) -> None:
    """Its frames are gone, and its bases are there for the taking."""
    position.companies[seat].left = True
    for frame in position.living(seat):
        wounds.remove(position, frame)
    for base in position.bases:
        base.owner = None if base.owner == seat else base.owner
    if position.placings and position.placings[0][0] == seat:
        position.run = position.new_run()
    position.placings = [placing for placing in position.placings if placing[0] != seat]
    if text:
        journal.announce(context, text)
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
            deployment.place(position, context, sensible_cell(position))
        return hurried
    if position.turns:
        went_on = activation.go_on(position, context)
        if not position.turns and not _is_decided(position):
            rounds.hand_on(position, context)
        return went_on or orders.answer(state, context)
    if position.voters:
        return _answer_clock(state, context)
    if not position.fielded:
        position.mover = None
    elif not position.round:
        rounds.begin_round(position, context)
    elif position.mover is None or not position.ready(position.mover):
        rounds.hand_on(position, context)
        return True
    return orders.answer(state, context)


def _answer_hits(state: State, context: ActionContext) -> bool:
    position = state.position
    keeping = state.habits[position.frame(position.wounds[0].tag).seat].losses
    if keeping == "ask" and wounds.leaves_a_choice(position, position.wounds[0]):
        return False
    wounds.suffer(position, context, keeping)
    return True


def _answer_clock(state: State, context: ActionContext) -> bool:
    position = state.position
    seat = position.voters[0]
    habit = state.habits[seat].clock
    if position.companies[seat].left:
        rounds.next_voter(position, context)
    elif habit == "ask":
        return False
    else:
        rounds.vote(position, context, habit == "always" or (habit == "leading" and leads(position, seat)))
    return True
