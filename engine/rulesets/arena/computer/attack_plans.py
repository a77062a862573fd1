"""The best use of some action points on weapons: which attacks, and when to draw, reload or switch."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from engine.board.grid import Cell, are_neighbours
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.knowledge import Knowledge

_ROUNDS_COUNTED = 5
"""More than a turn is likely to fire singly, and few enough to try every order of actions."""
_BURSTS_COUNTED = 2
_NEXT_TURN = 0.4
"""What harm in the next turn counts for, since there may be no target by then, or no next turn."""
_LEFT_AFTER_SEARCH = (1, 2 / 3, 1 / 3)
"""The shares of the next turn that may be left when a target is found."""
_HEADSHOTS = 1 / 6


class Reach(NamedTuple):
    """Which weapons would reach the target."""

    guns: tuple[bool, ...]
    knife: bool = False


NO_REACH, IN_LINE = Reach((False, False)), Reach((True, True))


def reach_along(me: Fighter, origin: Cell, target: Cell) -> Reach:
    """For a line that is clear."""
    return Reach(tuple([gun.reaches(origin, target) for gun in me.guns]), are_neighbours(origin, target))


class AttackPlan(NamedTuple):
    harm: float
    """The damage to expect, and some credit for being ready for the next turn."""
    first: str | None = None
    """The action to begin with."""
    gun: int = 0
    """Which one to draw."""


class _Attack(NamedTuple):
    action: str
    cost: int
    harm: float
    """Of each round."""
    rounds: int = 1


class _Arms(NamedTuple):
    shots: tuple[tuple[_Attack, ...], ...]
    """By gun."""
    magazines: tuple[int, ...]
    knife: _Attack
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
        shots, magazines = [], []
        for gun in me.guns:
            body = min(gun.damage, health)
            head = min(numbers.headshot_damage, health) if gun.head else body
            attacks = [
                _Attack("aimed_shot", costs.aimed_shot, aimed * (body + (head - body) * _HEADSHOTS)),
                _Attack("snap_shot", costs.snap_shot, snap * body),
            ]
            if gun.burst:
                each = min(snap * body, health * (1 - (1 - snap) ** gun.burst) / gun.burst)
                attacks.append(_Attack("burst", terms.gear.numbers.costs.burst, each, gun.burst))
            shots.append(tuple(attacks))
            magazines.append(min(gun.magazine, max(_ROUNDS_COUNTED, _BURSTS_COUNTED * (gun.burst or 0))))
        self._arms = _Arms(
            shots=tuple(shots),
            magazines=tuple(magazines),
            knife=_Attack("knife", costs.knife, terms.odds("knife") * min(me.knife, health)),
            draw=costs.draw,
            switch=costs.switch,
            reload=costs.reload,
            allowance=me.allowance(terms),
        )
        self._hand = me.hand
        self._rounds = tuple(min(gun.rounds, most) for gun, most in zip(me.guns, magazines, strict=True))

    def plan(self, ap: int, reach: Reach) -> AttackPlan:
        return _best(self._arms, ap, self._hand, self._rounds, reach, True)

    def harm_now(self, ap: int, reach: Reach = IN_LINE) -> float:
        """With no thought for the next turn."""
        return _best(self._arms, ap, self._hand, self._rounds, reach, False).harm


@lru_cache(maxsize=32768)
def _best(
    arms: _Arms, ap: int, hand: int | None, rounds: _Rounds, reach: Reach, look_ahead: bool
) -> AttackPlan:
    best = AttackPlan(_NEXT_TURN * _readiness(arms, hand, rounds) if look_ahead else 0)
    for action, cost, harm, held, left in _choices(arms, hand, rounds, reach):
        if cost <= ap:
            total = harm + _best(arms, ap - cost, held, left, reach, look_ahead).harm
            # Of equal plans it keeps the first, whatever the rounding.
            if total > best.harm + 1e-6:
                best = AttackPlan(total, action, held)
    return best


def _readiness(arms: _Arms, hand: int | None, rounds: _Rounds) -> float:
    budgets = [ceil(arms.allowance * share) for share in _LEFT_AFTER_SEARCH]
    return sum(_best(arms, ap, hand, rounds, IN_LINE, False).harm for ap in budgets) / len(budgets)


def _choices(
    arms: _Arms, hand: int | None, rounds: _Rounds, reach: Reach
) -> Iterator[tuple[str, int, float, int, _Rounds]]:
    """Each with its cost, its harm, and the gun in hand and the rounds after it. Attacks come first."""
    if hand is None:
        yield from (("draw", arms.draw, 0, gun, rounds) for gun in range(len(rounds)))
        return

    def holding(count: int) -> _Rounds:
        return (*rounds[:hand], count, *rounds[hand + 1 :])

    for shot in arms.shots[hand] if reach.guns[hand] and rounds[hand] else ():
        fired = min(shot.rounds, rounds[hand])
        yield shot.action, shot.cost, shot.harm * fired, hand, holding(rounds[hand] - fired)
    if reach.knife:
        yield "knife", arms.knife.cost, arms.knife.harm, hand, rounds
    if rounds[hand] < arms.magazines[hand]:
        yield "reload", arms.reload, 0, hand, holding(arms.magazines[hand])
    yield "switch", arms.switch, 0, 1 - hand, rounds
