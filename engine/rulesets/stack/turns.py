"""The course of a round: whom to ask next, what needs no asking, and what waits for the round's end."""

from msgspec.structs import replace

from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack import combat, journal
from engine.rulesets.stack.actions import ACTIONS, default_of
from engine.rulesets.stack.actions.standing import answers_by_habit
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.knowledge import knowledge_of
from engine.rulesets.stack.lines import added_up
from engine.rulesets.stack.movement import go_to, put_out
from engine.rulesets.stack.names import place_name
from engine.rulesets.stack.position import Position, Question, Round
from engine.rulesets.stack.state import State


def settle(state: State, context: ActionContext) -> None:
    """Follows every change, and goes on until somebody must be asked. Each question is a run of its own."""
    position = state.melee
    question = None
    journal.catch_up(state, context)
    while not position.over and question is None:
        if position.is_decided:
            _reveal_rolls(state, context)
            position.over = True
        elif not position.sides_standing:
            break
        elif (question := _next_question(position)) is not None:
            if question != position.question:
                state.run += 1
            position.question = question
            if question.seat in state.habits and _answered_by_habit(state, context, question):
                question = None
        elif position.round.due:
            combat.fight(state, context)
        else:
            _end_round(state, context)
    position.question = question


def _answered_by_habit(state: State, context: ActionContext, question: Question) -> bool:
    decision = Decision(knowledge_of(state, question.seat), question)
    if answer := ACTIONS.first_open(decision, answers_by_habit(decision, default_of(decision))):
        ACTIONS.carry_out(state, context, question.seat, answer)
        journal.catch_up(state, context)
    return answer is not None


def _next_question(position: Position) -> Question | None:
    now = position.round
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
    if now.due or not (undeclared := position.undeclared):
        return None
    fresh = [fighter for fighter in undeclared if fighter.seat not in now.waiters]
    return Question(kind="declare" if fresh else "last", seat=(fresh or undeclared)[0].seat)


def _end_round(state: State, context: ActionContext) -> None:
    position = state.melee
    now = state.melee.round
    _reveal_rolls(state, context)
    distracted = False
    for fighter in position.stack:
        deed = now.declared[fighter.seat].deed
        if fighter.seat in now.moves:
            _make_move(state, context, fighter)
        if deed == "pick_up":
            fighter.disarmed = False
            context.announce(phrase("stack-log-picked-up", name=fighter.name), "journal")
        elif deed == "distract":
            distracted |= _distracts(state, context, fighter)
    if position.is_decided or now.number == position.terms.last_round:
        position.over = True
    else:
        _begin_round(state, context, distracted)


def _reveal_rolls(state: State, context: ActionContext) -> None:
    journal.tell_all(state, context)
    for fighter in state.melee.fighters:
        state.enter_wounds(fighter.seat)


def _make_move(state: State, context: ActionContext, mover: Fighter) -> None:
    position = state.melee
    place = state.melee.round.moves[mover.seat]
    if mover.rooted or position.round.is_stopped(mover.seat):
        context.announce(phrase("stack-log-hindered", name=mover.name), "journal")
    elif place is None:
        put_out(state, context, mover, "fled", "stack-log-fled")
    else:
        context.announce(
            phrase("stack-log-moved", name=mover.name, place=place_name(position.terms, place)), "journal"
        )
        go_to(position, context, mover, place)


def _distracts(state: State, context: ActionContext, fighter: Fighter) -> bool:
    needed = state.melee.terms.numbers.distract
    attempt = added_up(fighter.name, state.rolls[fighter.seat].dice, {"wits": fighter.kit.wits})
    works = attempt.total >= needed
    key = "stack-log-distracts" if works else "stack-log-fails-to-distract"
    text = phrase(key, name=fighter.name, total=attempt.total, needed=needed)
    context.announce(text, "journal", sums=[replace(attempt, wins=works)])
    return works


def _begin_round(state: State, context: ActionContext, distracted: bool) -> None:
    position = state.melee
    last = state.melee.round
    for fighter in position.fighters:
        fighter.down = fighter.falling
        fighter.falling = False
        fighter.carried = {
            clash.other(fighter.seat): reckoning.margin
            for clash, reckoning in state.clashes
            if clash.winner == fighter.seat and clash.spent_on == "carry"
        }
    order = roll_initiative(context, position.fighters) if distracted and position.stack else last.next_order
    position.round = Round(
        number=last.number + 1, order=order, may_defend=bool(last.fought), last_attacks=last.attacks_declared
    )
    position.question = None
    state.rolls = {}
    state.reckonings = []
    key = "stack-log-round" if last.fought else "stack-log-round-after-lull"
    context.announce(phrase(key, round=position.round.number), "journal")
    if position.round.number == position.terms.last_round:
        context.announce(phrase("stack-log-last-round"), "journal")
