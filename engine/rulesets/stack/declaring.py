"""Takes a declaration: the roll, the drop in the stack, the clashes that it calls for, and who hears it."""

from typing import cast

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack import journal
from engine.rulesets.stack.fighter import Fighter, seat_of
from engine.rulesets.stack.initiative import throw
from engine.rulesets.stack.movement import go_to
from engine.rulesets.stack.names import place_name
from engine.rulesets.stack.position import DEFENCES, MOVES, Clash, Declaration, Deed, Position, Question
from engine.rulesets.stack.state import Roll, State


def answer(state: State, context: ActionContext, question: Question, action: Action) -> None:
    position, fighter = state.melee, state.melee.fighters[question.seat]
    if action.action == "wait":
        position.round.waiters.append(fighter.seat)
        context.tell(context.everyone, Line(text=phrase("stack-log-wait", name=fighter.name)))
    elif action.action == "let_pass":
        position.round.hearings.pop(0)
        context.tell(context.everyone, Line(text=phrase("stack-log-let-pass", name=fighter.name)))
    else:
        position.round.closing |= question.kind == "last"
        _declare(state, context, fighter, declaration_of(position, question, action))


def declaration_of(position: Position, question: Question, action: Action) -> Declaration:
    deed, args = cast(Deed, action.action), action.args
    return Declaration(
        deed=deed,
        stance=args.get("stance", position.terms.numbers.stance) if deed in ("attack", *DEFENCES) else 0,
        target=seat_of(args["target"]) if deed == "attack" else None,
        place=int(args["place"]) if deed == "move" else None,
        interrupts=question.about if question.kind == "interrupt" else None,
    )


def _declare(state: State, context: ActionContext, fighter: Fighter, declaration: Declaration) -> None:
    position, seat, now = state.melee, fighter.seat, state.melee.round
    now.declared[seat] = declaration
    now.waiters = [waiter for waiter in now.waiters if waiter != seat]
    state.rolls[seat] = Roll(dice=throw(context))
    journal.catch_up(state, context)
    journal.tell_declaration(state, context, seat)
    if declaration.interrupts is not None:
        mover = position.fighters[declaration.interrupts]
        if position.can_hinder(fighter, mover):
            _seek(position, seat, mover)
    if declaration.target is not None:
        _attack(position, context, fighter, position.fighters[declaration.target])
    elif declaration.deed in MOVES:
        now.moves[seat] = declaration.place
    fighter.has_distracted |= declaration.deed == "distract"
    if declaration.interrupts is None and not now.closing:
        now.hearings += [(waiter, seat) for waiter in now.order if waiter in now.waiters]


def _attack(position: Position, context: ActionContext, attacker: Fighter, target: Fighter) -> None:
    order = position.round.order
    if order.index(attacker.seat) < order.index(target.seat):
        order.remove(attacker.seat)
        order.insert(order.index(target.seat), attacker.seat)
    if attacker.place != target.place:
        place = place_name(position.terms, target.place)
        context.tell(context.everyone, Line(text=phrase("stack-log-enters", name=attacker.name, place=place)))
        go_to(position, context, attacker, target.place)
    _seek(position, attacker.seat, target)


def _seek(position: Position, seeker: Seat, sought: Fighter) -> None:
    """A pair clashes once a round."""
    now = position.round
    if all({seeker, sought.seat} != {*clash.pair} for clash in (*now.fought, *now.due)):
        now.due.append(Clash(seeker=seeker, sought=sought.seat, place=sought.place))
