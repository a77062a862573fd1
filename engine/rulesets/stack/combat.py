"""Fights a clash, and spends its margin."""

from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import felled_by
from engine.rulesets.stack import journal
from engine.rulesets.stack.arithmetic import bonuses, damage_of, margin_terms, skill_against
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.movement import break_free, fall
from engine.rulesets.stack.position import Spending
from engine.rulesets.stack.state import Reckoning, State


def fight(state: State, context: ActionContext) -> None:
    """The first that is due."""
    position = state.melee
    now = position.round
    clash = now.due.pop(0)
    seeker, sought = (position.fighters[seat] for seat in clash.pair)
    seekers, soughts = (
        bonuses(position, one, skill_against(one, now.declared[one.seat], other), other, clash.place)
        for one, other in ((seeker, sought), (sought, seeker))
    )
    lead = state.rolls[seeker.seat].total + sum(seekers.values())
    lead -= state.rolls[sought.seat].total + sum(soughts.values())
    winner, loser = (seeker, sought) if lead > 0 else (sought, seeker)
    reckoning = Reckoning(bonuses=(seekers, soughts))
    if lead:
        clash.winner = winner.seat
        reckoning.margin_terms = margin_terms(position, winner, loser, abs(lead))
        now.drops.append((loser.seat, winner.seat))
    if not reckoning.margin:
        clash.spent_on = "nothing"
    now.fought.append(clash)
    state.reckonings.append(reckoning)
    journal.tell_clash(state, context, clash, reckoning)
    if lead and clash.spent_on:
        _shake_off(context, winner, loser)


def spend(state: State, context: ActionContext, on: Spending, price: int = 0) -> None:
    """Spends the margin of the last clash. Unless it is carried, all but the price is damage."""
    clash, reckoning = state.clashes[-1]
    assert clash.winner is not None
    winner = state.melee.fighters[clash.winner]
    loser = state.melee.fighters[clash.other(clash.winner)]
    clash.spent_on = on
    loser.falling |= on == "knockdown"
    loser.disarmed |= on == "disarm"
    if on == "grapple":
        loser.held_by = winner.seat
    if on != "carry":
        reckoning.damage = damage_of(reckoning.margin - price, winner, loser)
        reckoning.wound = min(reckoning.damage, state.health(loser.seat))
        state.dealt[winner.seat] = state.dealt.get(winner.seat, 0) + reckoning.wound
    journal.tell_spending(state, context, clash, reckoning)
    if not state.health(loser.seat):
        fall(state, context, loser, felled_by(winner.name))
    _shake_off(context, winner, loser)


def _shake_off(context: ActionContext, winner: Fighter, loser: Fighter) -> None:
    """Only once the margin is spent, since the clash that frees them was fought unarmed."""
    if winner.held_by == loser.seat:
        break_free(context, winner)
