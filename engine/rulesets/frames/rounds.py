"""Whose move it is: tactical order, the end of a round, and the Doomsday clock."""

from engine.protocol.events import Seat
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.scores import ranking
from engine.rulesets.frames.state import Position


def begin_round(position: Position, context: ActionContext) -> None:
    position.round += 1
    for frame in position.frames:
        frame.acted = False
        frame.defence = 0
        frame.spot = 0
    journal.announce(context, phrase("frames-log-round", round=position.round))
    _begin_phase(position)


def hand_on(position: Position, context: ActionContext) -> None:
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
    journal.say(context, phrase("frames-log-pass", name=position.companies[seat].name))
    hand_on(position, context)


def vote(position: Position, context: ActionContext, drops: bool) -> None:
    name = position.companies[position.voters[0]].name
    if drops:
        position.clock -= 1
        journal.announce(context, phrase("frames-log-hastens", name=name, clock=position.clock))
    else:
        journal.say(context, phrase("frames-log-waits", name=name))
    next_voter(position, context)


def next_voter(position: Position, context: ActionContext) -> None:
    position.voters = position.voters[1:]
    position.run = position.new_run()
    if position.clock and not position.voters:
        begin_round(position, context)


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
        begin_round(position, context)
        return
    position.clock -= 1
    journal.announce(context, phrase("frames-log-round-over", round=position.round, clock=position.clock))
    position.order = ranking(position)
    position.run = position.new_run()
    players = (position.companies[seat] for seat in position.order)
    position.voters = [company.seat for company in players if not (company.left or company.of_gm)]
    if position.clock and not position.voters:
        begin_round(position, context)
