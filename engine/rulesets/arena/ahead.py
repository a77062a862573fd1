"""What a player's plans are made from while it is not their turn."""

from msgspec.structs import replace

from engine.protocol.events import GM
from engine.rulesets.arena.knowledge import Knowledge


def next_turn(known: Knowledge) -> Knowledge | None:
    if known.mover is None:
        return None
    if known.mover == known.viewer:
        return known  # The turn has begun, and is paused.
    if known.viewer not in known.order:
        return None
    has_moved = known.mover == GM or known.order.index(known.viewer) < known.order.index(known.mover)
    # Only those who are in sight now are sure to be found when the turn begins.
    strangers = {
        seat: replace(stranger, trace=replace(stranger.trace, lost=True))
        if stranger.trace and not stranger.in_sight
        else stranger
        for seat, stranger in known.strangers.items()
    }
    terms, ap = known.terms, known.me.allowance(known.terms)
    may_gain = terms.supplies and not known.me.is_wounded(terms)
    return replace(
        known,
        mover=known.viewer,
        round=known.round + 1 if has_moved else known.round,
        strangers=strangers,
        ap=ap,
        ap_to_gain=known.me.most_ap(terms) - ap if may_gain else 0,
        fresh=True,
    )
