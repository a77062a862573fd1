"""The stack as it stands beside the stack as it will, and the row of places."""

from typing import Literal

from engine.protocol.slate import Row, Slate
from engine.protocol.text import Phrase, phrase
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.melee import Melee, Terms
from engine.rulesets.stack.names import particulars, place_name


def slates_of(melee: Melee) -> list[Slate]:
    stack = melee.stack
    now = [_row(it, doing(melee, it), _progress(melee, it)) for it in stack]
    slates = [Slate(id="stack", title=phrase("stack-slate-now"), rows=now, narrow=True), _next(melee, stack)]
    return [*slates, _places(melee.terms)] if len(melee.terms.stage.places) > 1 else slates


def doing(melee: Melee, fighter: Fighter) -> Phrase | None:
    if declaration := melee.round.declared.get(fighter.seat):
        return phrase(f"stack-doing-{declaration.deed}", **particulars(melee, declaration))
    return phrase("stack-waiting") if fighter.seat in melee.round.waiters else None


def _row(
    fighter: Fighter, note: Phrase | None, state: Literal["plain", "active", "waiting", "done"] = "plain"
) -> Row:
    return Row(name=fighter.name, side=fighter.side, unit=fighter.unit, note=note, state=state)


def _progress(melee: Melee, fighter: Fighter) -> Literal["plain", "active", "waiting", "done"]:
    if melee.question and melee.question.seat == fighter.seat:
        return "active"
    if fighter.seat in melee.round.declared:
        return "done"
    return "waiting" if fighter.seat in melee.round.waiters else "plain"


def _next(melee: Melee, stack: list[Fighter]) -> Slate:
    was = {fighter.seat: height for height, fighter in enumerate(stack)}
    rows = []
    for height, seat in enumerate(seat for seat in melee.round.next_order if seat in was):
        rise = was[seat] - height
        note = phrase("stack-rises" if rise > 0 else "stack-sinks", steps=abs(rise)) if rise else None
        rows.append(_row(melee.fighters[seat], note))
    return Slate(id="next", title=phrase("stack-slate-next"), rows=rows, narrow=True)


def _places(terms: Terms) -> Slate:
    """Only how they lie, since the cards say who is where."""
    names = [place_name(terms, place) for place in range(1, len(terms.stage.places) + 1)]
    names[terms.stage.exit - 1] = phrase("stack-exit-place", place=names[terms.stage.exit - 1])
    rows = [Row(name=name) for name in names]
    return Slate(id="places", title=phrase("stack-slate-places"), rows=rows, narrow=True)
