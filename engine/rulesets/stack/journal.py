"""Tells each viewer what happens, and the figures behind it as soon as they may know the rolls."""

from collections.abc import Iterable

from engine.protocol.events import Cue, Line, Seat, Viewer
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack.lines import clash_line, declaration_line, spending_line, veiled_clash_line
from engine.rulesets.stack.position import Clash
from engine.rulesets.stack.state import Reckoning, State


def tell_declaration(state: State, context: ActionContext, seat: Seat) -> None:
    _open_rolls(state)
    roll = state.rolls[seat]
    knowing, roll.untold = _parted(state, context.everyone, seat)
    context.tell(knowing, declaration_line(state.melee, seat, roll.dice))
    context.tell(roll.untold, declaration_line(state.melee, seat))


def tell_clash(state: State, context: ActionContext, clash: Clash, reckoning: Reckoning) -> None:
    knowing, reckoning.untold = _parted(state, context.everyone, *clash.pair)
    _tell_working(state, context, knowing, clash, reckoning)
    if reckoning.untold:
        context.tell(reckoning.untold, veiled_clash_line(state.melee, clash))


def tell_spending(state: State, context: ActionContext, clash: Clash, reckoning: Reckoning) -> None:
    _tell_blow(state, context, context.everyone.difference(reckoning.untold), clash, reckoning)
    if reckoning.untold:
        context.tell(reckoning.untold, spending_line(state.melee, clash, None))


def catch_up(state: State, context: ActionContext) -> None:
    """Gives the figures of earlier clashes to those who have since come to know the rolls."""
    _open_rolls(state)
    for clash, reckoning in state.clashes:
        knowing, reckoning.untold = _parted(state, reckoning.untold, *clash.pair)
        if knowing:
            _tell_working(state, context, knowing, clash, reckoning)
            if clash.spent_on not in (None, "nothing"):
                _tell_blow(state, context, knowing, clash, reckoning)


def tell_all(state: State, context: ActionContext) -> None:
    """When the rolls stand no longer."""
    for roll in state.rolls.values():
        roll.open = True
    catch_up(state, context)
    for seat, roll in state.rolls.items():
        if roll.untold:
            text = phrase("stack-log-roll", name=state.melee.fighters[seat].name, roll=roll.total)
            context.tell(roll.untold, Line(text=text, dice=roll.dice))
            roll.untold = []


def _open_rolls(state: State) -> None:
    sides = {fighter.side for fighter in state.melee.undeclared}
    for seat, roll in state.rolls.items():
        roll.open |= sides <= {state.melee.fighters[seat].side}


def _parted(state: State, viewers: Iterable[Viewer], *rollers: Seat) -> tuple[list[Viewer], list[Viewer]]:
    """Those who may know these rolls, and those who may not."""
    knowing = [viewer for viewer in viewers if state.knows(viewer, *rollers)]
    return knowing, sorted(set(viewers).difference(knowing))


def _tell_working(
    state: State, context: ActionContext, viewers: list[Viewer], clash: Clash, reckoning: Reckoning
) -> None:
    rolls = {seat: state.rolls[seat] for seat in clash.pair}
    context.tell(
        viewers, clash_line(state.melee, clash, reckoning, {seat: roll.dice for seat, roll in rolls.items()})
    )
    for roll in rolls.values():
        roll.untold = [viewer for viewer in roll.untold if viewer not in viewers]


def _tell_blow(
    state: State, context: ActionContext, viewers: Iterable[Viewer], clash: Clash, reckoning: Reckoning
) -> None:
    assert clash.winner is not None
    winner, loser = (state.melee.fighters[seat] for seat in (clash.winner, clash.other(clash.winner)))
    cue = Cue(kind="strike", unit=winner.id, target=loser.id, amount=reckoning.damage)
    context.tell(viewers, spending_line(state.melee, clash, reckoning), cue if reckoning.damage else None)
