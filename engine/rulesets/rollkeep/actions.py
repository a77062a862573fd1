"""Carries out what a seat has chosen, and what is done for one that does not choose."""

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import attacks, drafts, journal, turns
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, SquadTurn, decision_of
from engine.rulesets.rollkeep.defence import DEFENCES, defend, stance_of, usual_stance
from engine.rulesets.rollkeep.fighters import Hero
from engine.rulesets.rollkeep.options import ENDINGS, default_of
from engine.rulesets.rollkeep.state import Part, Stance, State


def carry_out(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    match decision_of(state, seat):
        case FirstDefence(hero):
            state.declared[seat] = stance_of(hero, action)
            if state.awaited:
                context.tell([seat], Line(text=phrase("rollkeep-log-declared")))
        case SquadTurn(squad):
            if action.action == "charge":
                attacks.charge(state, context, squad, state.fighter(action.args["target"]))
            else:
                journal.tell(state, context, phrase("rollkeep-log-pass", name=squad.name))
            turns.end_turn(state)
        case HeroTurn() as hand:
            _play(state, context, hand, action)
    turns.settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    """The whole run is played by default, for it had one clock."""
    missed, run = state.time_outs.get(seat, 0) + 1, state.run
    state.time_outs[seat] = missed
    if missed >= state.numbers.time_outs:
        leave(state, context, seat, phrase("rollkeep-log-forfeit", name=state.band(seat)[0].name))
        return
    warning = phrase("rollkeep-log-time-out", left=state.numbers.time_outs - missed)
    context.tell([seat], Line(text=warning, tone="alert"))
    while state.run == run and (decision := decision_of(state, seat)):
        carry_out(state, context, seat, default_of(decision))


def leave(state: State, context: ActionContext, seat: Seat, text: Text | None) -> None:
    for fighter in state.band(seat):
        fighter.out_in = fighter.out_in or state.shown_round
    state.left.append(seat)
    if text:
        journal.tell(state, context, text)
    turns.settle(state, context)


def spend(state: State, context: ActionContext, seat: Seat, dice: int) -> None:
    """Takes attack dice for an attempt. With none left, the turn is over."""
    hand = decision_of(state, seat)
    if isinstance(hand, HeroTurn) and state.turn:
        state.turn.spent, state.turn.draft = hand.spent + dice, []
        if dice >= hand.caps["attack"]:
            carry_out(state, context, seat, Action(action="pass"))


def _play(state: State, context: ActionContext, hand: HeroTurn, action: Action) -> None:
    assert state.turn
    name, hero = action.action, hand.hero
    if name in DEFENCES:
        _defend(state, context, hero, stance_of(hero, action))
    elif name not in ENDINGS:
        state.turn.draft = list(drafts.reshaped(hand, action).draft)
    else:
        if not hand.defended:
            _defend(state, context, hero, usual_stance(hero))
        _finish(state, context, hand, action)
        turns.end_turn(state)


def _defend(state: State, context: ActionContext, hero: Hero, stance: Stance) -> None:
    assert state.turn
    state.turn.defended, hero.spoiled = True, []
    defend(state, context, hero, stance)


def _finish(state: State, context: ActionContext, hand: HeroTurn, action: Action) -> None:
    hero = hand.hero
    match action.action:
        case "attack":
            attacks.attack(state, context, hand.drafting(Part(skill="attack", target=action.args["target"])))
        case "roll":
            attacks.attack(state, context, drafts.with_plain_attack(hand))
        case "pick_up":
            hero.disarmed, hero.wary = False, attacks.WARY_TURNS
            journal.tell(state, context, phrase("rollkeep-log-pick-up", name=hero.name))
        case _:
            journal.tell(state, context, phrase("rollkeep-log-pass", name=hero.name))
