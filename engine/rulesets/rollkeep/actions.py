"""Carries out what a seat has chosen, and what is done for one that does not choose."""

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.text import Text, phrase
from engine.rules.context import Table
from engine.rulesets.rollkeep import blows, drafts, journal, rounds
from engine.rulesets.rollkeep.defence import DEFENCES, defend, stance_of, usual_stance
from engine.rulesets.rollkeep.fighters import Hero
from engine.rulesets.rollkeep.hand import Charge, Hand, Muster, decision_of
from engine.rulesets.rollkeep.options import ENDINGS, default_of
from engine.rulesets.rollkeep.state import Part, Stance, State


def carry_out(state: State, table: Table, seat: Seat, action: Action) -> None:
    match decision_of(state, seat):
        case Muster(hero):
            state.declared[seat] = stance_of(hero, action)
            if state.awaited:
                table.tell([seat], Line(text=phrase("rollkeep-log-declared")))
        case Charge(squad):
            if action.action == "charge":
                blows.charge(state, table, squad, state.fighter(action.args["target"]))
            else:
                journal.tell(state, table, phrase("rollkeep-log-pass", name=squad.name))
            rounds.end_turn(state)
        case Hand() as hand:
            _play(state, table, hand, action)
    rounds.settle(state, table)


def time_out(state: State, table: Table, seat: Seat) -> None:
    """The whole run is played by default, for it had one clock."""
    missed, run = state.time_outs.get(seat, 0) + 1, state.run
    state.time_outs[seat] = missed
    if missed >= state.numbers.time_outs:
        leave(state, table, seat, phrase("rollkeep-log-forfeit", name=state.band(seat)[0].name))
        return
    warning = phrase("rollkeep-log-time-out", left=state.numbers.time_outs - missed)
    table.tell([seat], Line(text=warning, tone="alert"))
    while state.run == run and (decision := decision_of(state, seat)):
        carry_out(state, table, seat, default_of(decision))


def leave(state: State, table: Table, seat: Seat, text: Text | None) -> None:
    for fighter in state.band(seat):
        fighter.out_in = fighter.out_in or state.shown_round
    state.left.append(seat)
    if text:
        journal.tell(state, table, text)
    rounds.settle(state, table)


def spend(state: State, table: Table, seat: Seat, dice: int) -> None:
    """Takes attack dice for an attempt. With none left, the turn is over."""
    hand = decision_of(state, seat)
    if isinstance(hand, Hand) and state.turn:
        state.turn.spent, state.turn.draft = hand.spent + dice, []
        if dice >= hand.caps["attack"]:
            carry_out(state, table, seat, Action(action="pass"))


def _play(state: State, table: Table, hand: Hand, action: Action) -> None:
    assert state.turn
    name, hero = action.action, hand.hero
    if name in DEFENCES:
        _defend(state, table, hero, stance_of(hero, action))
    elif name not in ENDINGS:
        state.turn.draft = list(drafts.reshaped(hand, action).draft)
    else:
        if not hand.defended:
            _defend(state, table, hero, usual_stance(hero))
        _finish(state, table, hand, action)
        rounds.end_turn(state)


def _defend(state: State, table: Table, hero: Hero, stance: Stance) -> None:
    assert state.turn
    state.turn.defended, hero.spoiled = True, []
    defend(state, table, hero, stance)


def _finish(state: State, table: Table, hand: Hand, action: Action) -> None:
    hero = hand.hero
    match action.action:
        case "attack":
            blows.attack(state, table, hand.drafting(Part(skill="attack", target=action.args["target"])))
        case "roll":
            blows.attack(state, table, drafts.on_show(hand))
        case "pick_up":
            hero.disarmed, hero.wary = False, blows.WARY_TURNS
            journal.tell(state, table, phrase("rollkeep-log-pick-up", name=hero.name))
        case _:
            journal.tell(state, table, phrase("rollkeep-log-pass", name=hero.name))
