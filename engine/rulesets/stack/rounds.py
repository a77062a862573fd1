"""The course of a round: whom to ask next, what needs no asking, and what waits for the round's end."""

from msgspec.structs import replace

from engine.protocol.events import Line
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack import clashes, journal
from engine.rulesets.stack.comings import go_to, put_out
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.lines import added_up
from engine.rulesets.stack.melee import Melee, Question, Round
from engine.rulesets.stack.names import place_name
from engine.rulesets.stack.state import State


def settle(state: State, context: ActionContext) -> None:
    """Follows every change, and goes on until somebody must be asked. Each question is a run of its own."""
    melee, question = state.melee, None
    journal.catch_up(state, context)
    while not melee.over and question is None:
        if len(melee.sides_standing) < 2 and not melee.terms.against_gm:
            _close_the_books(state, context)
            melee.over = True
        elif not melee.sides_standing:
            break
        elif (question := _next_question(melee)) is not None:
            state.run += question != melee.question
        elif melee.round.due:
            clashes.fight(state, context)
        else:
            _end_round(state, context)
    melee.question = question


def _next_question(melee: Melee) -> Question | None:
    now = melee.round
    if now.fought and (last := now.fought[-1]).spent_on is None and last.winner is not None:
        return Question(kind="spend", seat=last.winner, about=last.loser)
    called = [clash for clash in now.due if clash.sought not in now.declared]
    # A waiter who is attacked has no choice but to declare.
    listening = set(now.waiters).difference(clash.sought for clash in called)
    now.hearings = [(waiter, heard) for waiter, heard in now.hearings if waiter in listening]
    if now.hearings:
        return Question(kind="interrupt", seat=now.hearings[0][0], about=now.hearings[0][1])
    if called:
        return Question(kind="answer", seat=called[0].sought, about=called[0].seeker)
    if now.due or not (undeclared := melee.undeclared):
        return None
    fresh = [fighter for fighter in undeclared if fighter.seat not in now.waiters]
    return Question(kind="declare" if fresh else "last", seat=(fresh or undeclared)[0].seat)


def _end_round(state: State, context: ActionContext) -> None:
    melee, now = state.melee, state.melee.round
    _close_the_books(state, context)
    distracted = False
    for fighter in melee.stack:
        deed = now.declared[fighter.seat].deed
        if fighter.seat in now.moves:
            _make_move(state, context, fighter)
        if deed == "pick_up":
            fighter.disarmed = False
            journal.announce(context, phrase("stack-log-picked-up", name=fighter.name))
        elif deed == "distract":
            distracted |= _distracts(state, context, fighter)
    is_decided = len(melee.sides_standing) < 2 and not melee.terms.against_gm
    if is_decided or now.number == melee.terms.last_round:
        melee.over = True
    else:
        _begin_round(state, context, distracted)


def _close_the_books(state: State, context: ActionContext) -> None:
    journal.tell_all(state, context)
    for fighter in state.melee.fighters:
        state.enter_wounds(fighter.seat)


def _make_move(state: State, context: ActionContext, mover: Fighter) -> None:
    melee, place = state.melee, state.melee.round.moves[mover.seat]
    if mover.rooted or melee.round.is_stopped(mover.seat):
        journal.announce(context, phrase("stack-log-hindered", name=mover.name))
    elif place is None:
        put_out(state, context, mover, "fled", phrase("stack-log-fled", name=mover.name))
    else:
        journal.announce(
            context, phrase("stack-log-moved", name=mover.name, place=place_name(melee.terms, place))
        )
        go_to(melee, context, mover, place)


def _distracts(state: State, context: ActionContext, fighter: Fighter) -> bool:
    needed = state.melee.terms.numbers.distract
    attempt = added_up(fighter.name, state.rolls[fighter.seat].dice, {"wits": fighter.kit.wits})
    works = attempt.total >= needed
    key = "stack-log-distracts" if works else "stack-log-fails-to-distract"
    text = phrase(key, name=fighter.name, total=attempt.total, needed=needed)
    context.tell(context.everyone, Line(text=text, sums=[replace(attempt, wins=works)], tone="journal"))
    return works


def _begin_round(state: State, context: ActionContext, distracted: bool) -> None:
    melee, last = state.melee, state.melee.round
    for fighter in melee.fighters:
        fighter.down, fighter.falling = fighter.falling, False
        fighter.carried = {
            clash.other(fighter.seat): reckoning.margin
            for clash, reckoning in state.clashes
            if clash.winner == fighter.seat and clash.spent_on == "carry"
        }
    order = roll_initiative(context, melee.fighters) if distracted and melee.stack else last.next_order
    melee.round = Round(number=last.number + 1, order=order, may_defend=bool(last.fought))
    melee.question, state.rolls, state.reckonings = None, {}, []
    key = "stack-log-round" if last.fought else "stack-log-round-after-lull"
    journal.announce(context, phrase(key, round=melee.round.number))
    if melee.round.number == melee.terms.last_round:
        journal.announce(context, phrase("stack-log-last-round"))
