"""What `hard` sees beyond a clash: the winner spends the margin well, and that shapes the next round."""

from functools import cache, lru_cache
from math import atanh, tanh
from typing import NamedTuple

from engine.rulesets.stack.computer.duels import CHANCES, Duel, Guard, extremes
from engine.rulesets.stack.content import Numbers
from engine.rulesets.stack.fighter import FISTS

MOMENTUM = 1.5
"""One knockdown tends to pay for the next, so it is worth more than the one round that it lasts."""
CARRIED = 0.45
"""About how much of a carried margin is ever dealt."""
HEALTH_STEP = 6
"""Edges change slowly with health, so they are worked out once for each step of it."""


class _Edges(NamedTuple):
    """How far each tilts the next round, on the scale of `_log_odds`."""

    knockdown: float
    disarm: float
    lull: float


class Foresight:
    def __init__(self, duel: Duel, numbers: Numbers, foe_is_armed: bool, is_armed: bool) -> None:
        def best(duel: Duel, margin: int, tenths: int, may_disarm: bool) -> float:
            chances = uses_of(duel, numbers, margin, tenths)
            return max(chance for use, chance in chances.items() if may_disarm or use != "disarm")

        foes = Duel(duel.foe, duel.me, duel.foes_health, duel.my_health)
        self._won = cache(lambda margin, tenths: best(duel, margin, tenths, foe_is_armed))
        self._lost = cache(lambda margin, tenths: 1 - best(foes, margin, tenths, is_armed))

    def after(self, mine: Guard, theirs: Guard) -> float:
        """The chance once a clash has been fought, and its margin spent in the winner's best way."""
        total = 0.0
        for rolled, chance in CHANCES:
            lead = rolled + mine.bonus - theirs.bonus
            if lead >= 0:
                total += chance * self._won(mine.margin(lead, theirs), mine.tenths)
            else:
                total += chance * self._lost(theirs.margin(-lead, mine), theirs.tenths)
        return total


def uses_of(duel: Duel, numbers: Numbers, margin: int, tenths: int) -> dict[str, float]:
    """The winner's chance after each way to spend a margin."""
    edges, prices = _edges_in(duel, numbers), numbers.prices

    def chance(price: int, edge: float) -> float:
        left = duel.foes_health - max(margin - price - duel.foe.armour, 0) * tenths // 10
        return _tilted(duel._replace(foes_health=left), edge) if left > 0 else 1

    carried = min(CARRIED * margin * tenths / 10, duel.foes_health / 2)
    uses = {"damage": chance(0, 0), "carry": duel._replace(foes_health=duel.foes_health - carried).chance()}
    if margin >= prices.knockdown:
        uses["knockdown"] = chance(prices.knockdown, MOMENTUM * edges.knockdown)
    if margin >= prices.disarm:
        uses["disarm"] = chance(prices.disarm, edges.disarm)
    return uses


def after_a_lull(duel: Duel, numbers: Numbers) -> float:
    """The chance if this round has no clash, so that nobody may defend in the next."""
    return _tilted(duel, _edges_in(duel, numbers).lull)


def _edges_in(duel: Duel, numbers: Numbers) -> _Edges:
    mine, theirs = (health // HEALTH_STEP * HEALTH_STEP + HEALTH_STEP // 2 for health in duel[2:])
    return _edges(Duel(duel.me, duel.foe, mine, theirs), numbers.stance, numbers.knockdown_penalty)


@lru_cache(maxsize=4096)
def _edges(duel: Duel, stance: int, penalty: int) -> _Edges:
    def level(guards: list[Guard], answers: list[Guard]) -> float:
        return _log_odds(max(min(duel.after(guard, answer) for answer in answers) for guard in guards))

    me, foe = duel.me, duel.foe
    mine, theirs = extremes(me, stance, 0, me.tenths, 0), extremes(foe, stance, 0, foe.tenths, 0)
    usual = level(mine, theirs)
    return _Edges(
        knockdown=level(mine, extremes(foe, stance, penalty, foe.tenths, 0)) - usual,
        # The disarmed spend one round on picking the weapon up.
        disarm=level(mine, [Guard(foe.defence, 0, 0, FISTS.tenths)]) - usual,
        lull=level(mine[:2], theirs[:2]) - usual,
    )


def _log_odds(chance: float) -> float:
    return atanh(0.999 * (2 * chance - 1))


def _tilted(duel: Duel, edge: float) -> float:
    return (1 + tanh(_log_odds(duel.chance()) + edge)) / 2
