"""Who holds each base, what each company is worth, and who ranks above whom."""

from collections.abc import Sequence

from engine.board.grid import distance
from engine.protocol.events import Seat
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.pieces import Base, Company
from engine.rulesets.frames.state import Position


def points_per_asset(sizes: Sequence[tuple[int, int]], usual: int) -> list[int]:
    """From each company's count of frames and of systems."""
    points = [usual] * len(sizes)
    for counts in zip(*sizes, strict=True):
        for seat, own in enumerate(counts):
            if own == min(counts):
                points[seat] += 1
            if own == max(counts):
                points[seat] -= 1
    return points


def bases_held(position: Position, seat: Seat) -> int:
    """Those that it has yet to deploy included."""
    undeployed = position.placings.count((seat, "base")) + position.placings.count((seat, "outpost"))
    return undeployed + [base.owner for base in position.bases].count(seat)


def score(position: Position, seat: Seat) -> int:
    return (len(position.living(seat)) + bases_held(position, seat)) * position.companies[seat].points


def ranking(position: Position) -> list[Seat]:
    """The highest score first, and those who have left last."""
    return sorted(
        position.precedence, key=lambda seat: (position.companies[seat].left, -score(position, seat))
    )


def leader(position: Position) -> Company:
    return position.companies[ranking(position)[0]]


def leads(position: Position, seat: Seat) -> bool:
    return ranking(position)[0] == seat


def review_bases(position: Position, context: ActionContext) -> None:
    frames = position.fielded
    for base in position.bases:
        present = [frame.seat for frame in frames if distance(frame.cell, base.cell) <= 1]
        owner = _holder(position, base, present)
        if owner == base.owner:
            continue
        base.owner = owner
        cell = CellName(base.cell)
        if owner is None:
            text = phrase("frames-log-contested", cell=cell)
        else:
            text = phrase("frames-log-captured", name=position.companies[owner].name, cell=cell)
        context.announce(text, "journal")


def _holder(position: Position, base: Base, present: list[Seat]) -> Seat | None:
    sides = {position.side_of(seat) for seat in present}
    if not sides or position.side_of(base.owner) in sides:
        return base.owner
    return present[0] if len(sides) == 1 else None
