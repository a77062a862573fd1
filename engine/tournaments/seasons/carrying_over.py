"""How one season seeds the next."""

from engine.tournaments import formats
from engine.tournaments.state import Tournament

_STEP = 100_000.0
"""More than any two ratings differ by."""


def follows(season: Tournament, earlier: Tournament) -> bool:
    plan, before = season.plan, earlier.plan
    return earlier.status == "over" and (before.ruleset, before.has_teams) == (plan.ruleset, plan.has_teams)


def head_starts(earlier: Tournament) -> dict[int, float]:
    """What each person's rating gains for the next season's seeding. Newcomers have none, so come last."""
    order = formats.next_order(earlier.draw) if earlier.draw else []
    return {
        player: _STEP * (len(order) - place)
        for place, seed in enumerate(order)
        for player in earlier.members_of(seed)
    }
