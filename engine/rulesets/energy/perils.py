"""The ways in which a fighter brings about their own defeat, each with its warning and its question."""

from typing import NamedTuple

from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import Dodge
from engine.rulesets.energy.dodging import dodge_would_fell, harm_range
from engine.rulesets.energy.outcome import leader_on_points
from engine.rulesets.energy.prices import armour_would_fell, drain_of, would_rest
from engine.rulesets.energy.state import PublicState, Threat

FAINT = phrase("energy-warning-faint")


class Peril(NamedTuple):
    """Named as the fields of an Option are."""

    warning: Phrase | None = None
    confirm: Phrase | None = None


def peril_of_fatigue(battle: PublicState, cost: int = 0) -> Peril:
    """Of the mover's paying so much more energy."""
    energy, mark = battle.mover.energy - cost, battle.numbers.exhausted
    return (
        Peril(FAINT, phrase("energy-confirm-faint", energy=energy, mark=mark)) if energy <= mark else Peril()
    )


def peril_of_ending(battle: PublicState) -> Peril:
    """Of the mover's turn ending now."""
    if battle.round != battle.last_round:
        question = phrase("energy-confirm-armour", drain=drain_of(battle, battle.mover))
        return Peril(FAINT, question) if armour_would_fell(battle) else Peril()
    later = battle.order[battle.order.index(battle.moving) + 1 :]
    if any(battle.fighters[seat].conscious for seat in later) or not _is_behind(battle):
        return Peril()
    return Peril(phrase("energy-warning-points"), phrase("energy-confirm-points"))


def peril_of_dodging(battle: PublicState, dodge: Dodge) -> Peril:
    if not dodge_would_fell(battle, battle.asked, dodge):
        return Peril()
    return Peril(FAINT, phrase("energy-confirm-dodge", drain=drain_of(battle, battle.asked)))


def peril_of_hit(battle: PublicState, threat: Threat) -> Peril:
    """One that may or may not fell them has a warning, but no question."""
    least, most = harm_range(battle, threat)
    to_spare = battle.asked.hp - battle.critical
    if least >= to_spare:
        return Peril(FAINT, phrase("energy-confirm-hit"))
    return Peril(phrase("energy-warning-may-faint")) if most >= to_spare else Peril()


def _is_behind(battle: PublicState) -> bool:
    """On points, once the mover has had what the end of their turn gives back."""
    battle = battle.copied()
    me, numbers = battle.mover, battle.numbers
    if would_rest(battle):
        me.energy = min(me.energy + numbers.rest, numbers.energy)
    if not me.gravely_hurt and me.calm_turns + 1 >= numbers.healing_turns:
        me.hp = me.most_hp or numbers.health
    return leader_on_points(battle) not in (None, me.side)
