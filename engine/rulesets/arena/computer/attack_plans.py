"""The best use of some action points on weapons: which attacks, and when to draw, reload or switch."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.knowledge import Knowledge

Reach = Literal["none", "line", "beside"]

_ROUNDS_COUNTED = 5
"""More than a turn is likely to fire, and few enough to try every order of actions."""
_NEXT_TURN = 0.4
"""What harm in the next turn counts for, since there may be no target by then, or no next turn."""
_HEADSHOTS = 1 / 6


class AttackPlan(NamedTuple):
    harm: float
    """The damage to expect, and some credit for being ready for the next turn."""
    first: str | None = None
    """The action to begin with."""
    gun: int = 0
    """Which one to draw."""


class _Use(NamedTuple):
    action: Attack
    cost: int
    harm: float


class _Arms(NamedTuple):
    shots: tuple[tuple[_Use, ...], ...]
    """By gun."""
    magazines: tuple[int, ...]
    knife: _Use
    draw: int
    switch: int
    reload: int
    allowance: int


_Rounds = tuple[int, ...]


class Arsenal:
    """The viewer's weapons as they are now, against an enemy with about so much health."""

    def __init__(self, known: Knowledge, health: int) -> None:
        me, terms, numbers = known.me, known.terms, known.terms.numbers
        costs, aimed, snap = numbers.costs, terms.odds("aimed_shot"), terms.odds("snap_shot")
        shots = []
        for gun in me.guns:
            body = min(gun.damage, health)
            head = min(numbers.headshot_damage, health) if gun.head else body
            careful = _Use("aimed_shot", costs.aimed_shot, aimed * (body + (head - body) * _HEADSHOTS))
            shots.append((careful, _Use("snap_shot", costs.snap_shot, snap * body)))
        self._arms = _Arms(
            shots=tuple(shots),
            magazines=tuple(min(gun.magazine, _ROUNDS_COUNTED) for gun in me.guns),
            knife=_Use("knife", costs.knife, terms.odds("knife") * min(me.knife, health)),
            draw=costs.draw,
            switch=costs.switch,
            reload=costs.reload,
            allowance=me.allowance(terms),
        )
        self._hand, self._rounds = me.hand, tuple(min(gun.rounds, _ROUNDS_COUNTED) for gun in me.guns)

    def plan(self, ap: int, reach: Reach) -> AttackPlan:
        return _best(self._arms, ap, self._hand, self._rounds, reach, True)

    def harm_now(self, ap: int, reach: Reach = "line") -> float:
        """With no thought for the next turn."""
        return _best(self._arms, ap, self._hand, self._rounds, reach, False).harm


@lru_cache(maxsize=32768)
def _best(
    arms: _Arms, ap: int, hand: int | None, rounds: _Rounds, reach: Reach, look_ahead: bool
) -> AttackPlan:
    best = AttackPlan(
        _NEXT_TURN * _best(arms, arms.allowance, hand, rounds, "line", False).harm if look_ahead else 0
    )
    for action, cost, harm, held, left in _uses(arms, hand, rounds, reach):
        if cost <= ap:
            total = harm + _best(arms, ap - cost, held, left, reach, look_ahead).harm
            # Of equal plans it keeps the first, whatever the rounding.
            if total > best.harm + 1e-6:
                best = AttackPlan(total, action, held)
    return best


def _uses(
    arms: _Arms, hand: int | None, rounds: _Rounds, reach: Reach
) -> Iterator[tuple[str, int, float, int, _Rounds]]:
    """Each with its cost, its harm, and the gun in hand and the rounds after it. Attacks come first."""
    if hand is None:
        yield from (("draw", arms.draw, 0, gun, rounds) for gun in range(len(rounds)))
        return

    def holding(count: int) -> _Rounds:
        return (*rounds[:hand], count, *rounds[hand + 1 :])

    if reach != "none" and rounds[hand]:
        yield from ((*shot, hand, holding(rounds[hand] - 1)) for shot in arms.shots[hand])
    if reach == "beside":
        yield *arms.knife, hand, rounds
    if rounds[hand] < arms.magazines[hand]:
        yield "reload", arms.reload, 0, hand, holding(arms.magazines[hand])
    yield "switch", arms.switch, 0, 1 - hand, rounds
