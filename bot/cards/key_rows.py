"""Gives each of a prompt's options a row of its own to stay in, whatever opens, closes or is reworded."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.protocol.prompt import Option

MOST_CLOSED = 2
"""So many rows may hold a closed option, to keep the others where they are."""


@dataclass(frozen=True, eq=False)
class Claim:
    """What an option asks of the keyboard."""

    option: Option
    merit: tuple[bool, ...] | None
    """None if it is not to be shown as open. Of two that want one row, the greater has it."""
    is_pressing: bool
    """It takes the row of one that is not, if it has lost its own."""
    is_narrow: bool
    """It can share a row."""


def rows_of(claims: Sequence[Claim], room: int) -> list[list[Option]]:
    """A key that has a row alone is as wide as the row, so it is still where a thumb last found it."""
    homes = _homes(claims, room)
    rows = [_tenants(home) for home in homes]
    displaced = [claim for claim in claims if claim.merit and not any(claim in row for row in rows)]
    for claim in _best_first(displaced):
        free = [row for row in rows if not row]
        if claim.is_pressing:
            free += [row for row in reversed(rows) if not any(other.is_pressing for other in row)]
        if free:
            free[0][:] = [claim]
    closed = ([claim for claim in home if not claim.option.enabled][:1] for home in homes)
    gaps = [(row, filler) for row, filler in zip(rows, closed, strict=True) if filler and not row]
    for row, filler in gaps[-MOST_CLOSED:]:
        row += filler
    return [[claim.option for claim in row] for row in rows if row]


def _homes(claims: Sequence[Claim], room: int) -> list[Sequence[Claim]]:
    """They follow from the list of options alone. A last one that ends the turn has the last row."""
    if len(claims) > room > 1 and claims[-1].option.primary:
        return [*_shared(claims[:-1], room - 1), claims[-1:]]
    return _shared(claims, room)


def _shared(claims: Sequence[Claim], room: int) -> list[Sequence[Claim]]:
    if len(claims) > 2 * room:
        # Options that are open together, such as attacks, are listed together.
        return [claims[row::room] for row in range(room)]
    alone = min(2 * room - len(claims), len(claims))
    pairs = (claims[first : first + 2] for first in range(alone, len(claims), 2))
    return [*([claim] for claim in claims[:alone]), *pairs]


def _tenants(home: Sequence[Claim]) -> list[Claim]:
    wanted = _best_first([claim for claim in home if claim.merit])
    chosen = (
        [claim for claim in wanted if claim.is_narrow][:2] if wanted and wanted[0].is_narrow else wanted[:1]
    )
    return [claim for claim in home if claim in chosen]


def _best_first(claims: list[Claim]) -> list[Claim]:
    return sorted(claims, key=lambda claim: claim.merit or (), reverse=True)
