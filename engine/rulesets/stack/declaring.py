"""Takes a declaration: the roll, the drop in the stack, the clashes that it calls for, and who hears it."""

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack import journal
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.initiative import throw
from engine.rulesets.stack.movement import go_to
from engine.rulesets.stack.names import place_name
from engine.rulesets.stack.position import Clash, Declaration, Position
from engine.rulesets.stack.state import Roll, State


def declare(state: State, context: ActionContext, declaration: Declaration) -> None:
    position, question = state.melee, state.melee.question
    assert question
    now = position.round
    seat = question.seat
    fighter = position.fighters[seat]
    if question.kind == "last":
        now.closing = True
    if question.kind == "interrupt":
        declaration = replace(declaration, interrupts=question.about)
    now.declared[seat] = declaration
    if declaration.deed in ("move", "flee"):
        now.moves[seat] = declaration.place
    fighter.has_distracted |= declaration.deed == "distract"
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
    if declaration.interrupts is None and not now.closing:
        now.hearings += [(waiter, seat) for waiter in now.order if waiter in now.waiters]


def _attack(position: Position, context: ActionContext, attacker: Fighter, target: Fighter) -> None:
    order = position.round.order
    if order.index(attacker.seat) < order.index(target.seat):
        order.remove(attacker.seat)
        order.insert(order.index(target.seat), attacker.seat)
    if attacker.place != target.place:
        place = place_name(position.terms, target.place)
        context.announce(phrase("stack-log-enters", name=attacker.name, place=place))
        go_to(position, context, attacker, target.place)
    _seek(position, attacker.seat, target)


def _seek(position: Position, seeker: Seat, sought: Fighter) -> None:
    """A pair clashes once a round."""
    now = position.round
    if all({seeker, sought.seat} != {*clash.pair} for clash in (*now.fought, *now.due)):
        now.due.append(Clash(seeker=seeker, sought=sought.seat, place=sought.place))
