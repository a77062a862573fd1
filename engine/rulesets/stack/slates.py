"""The stack as it stands beside the stack as it will, and the row of places."""

from typing import Literal

from engine.protocol.slate import Row, Slate
from engine.protocol.text import Phrase, phrase
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.names import particulars, place_name
from engine.rulesets.stack.position import Position, Terms


def slates_of(position: Position) -> list[Slate]:
    stack = position.stack
    now = [_row(fighter, doing(position, fighter), _progress(position, fighter)) for fighter in stack]
    this_round = Slate(id="stack", title=phrase("stack-slate-now"), rows=now, narrow=True)
    slates = [this_round, _next(position, stack)]
    return [*slates, _places(position.terms)] if len(position.terms.stage.places) > 1 else slates


def doing(position: Position, fighter: Fighter) -> Phrase | None:
    if declaration := position.round.declared.get(fighter.seat):
        return phrase(f"stack-doing-{declaration.deed}", **particulars(position, declaration))
    return phrase("stack-waiting") if fighter.seat in position.round.waiters else None


def _row(
    fighter: Fighter, note: Phrase | None, state: Literal["plain", "active", "waiting", "done"] = "plain"
) -> Row:
    return Row(name=fighter.name, side=fighter.side, unit=fighter.id, note=note, state=state)


def _progress(position: Position, fighter: Fighter) -> Literal["plain", "active", "waiting", "done"]:
    if position.question and position.question.seat == fighter.seat:
        return "active"
    if fighter.seat in position.round.declared:
        return "done"
    return "waiting" if fighter.seat in position.round.waiters else "plain"


def _next(position: Position, stack: list[Fighter]) -> Slate:
    was = {fighter.seat: height for height, fighter in enumerate(stack)}
    rows = []
    for height, seat in enumerate(seat for seat in position.round.next_order if seat in was):
        rise = was[seat] - height
        note = phrase("stack-rises" if rise > 0 else "stack-sinks", steps=abs(rise)) if rise else None
        rows.append(_row(position.fighters[seat], note))
    return Slate(id="next", title=phrase("stack-slate-next"), rows=rows, narrow=True)


def _places(terms: Terms) -> Slate:
    """Only how they lie, since the cards say who is where."""
    names = [place_name(terms, place) for place in range(1, len(terms.stage.places) + 1)]
    names[terms.stage.exit - 1] = phrase("stack-exit-place", place=names[terms.stage.exit - 1])
    rows = [Row(name=name) for name in names]
    return Slate(id="places", title=phrase("stack-slate-places"), rows=rows, narrow=True)
