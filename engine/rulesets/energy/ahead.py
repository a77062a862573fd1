"""What a player's plans are made from while it is not their turn."""

from engine.rules.contract import Exchange
from engine.rulesets.energy.knowledge import Knowledge
from engine.rulesets.energy.prices import drain_of


def next_turn(known: Knowledge) -> Knowledge | None:
    battle = known.battle.copied()
    me, is_paused = battle.fighters[known.viewer], battle.moving == known.viewer
    if not is_paused:
        # One whom it would fell may yet be given energy, and their order be of use.
        me.energy = max(me.energy - drain_of(battle, me), min(me.energy, battle.numbers.exhausted + 1))
    battle.moving = known.viewer
    battle.threat = None
    battle.ruled_damage = None
    battle.mover.tp = battle.numbers.allowance(battle.mover.level)
    return known._replace(battle=battle) if battle.awaited == known.viewer else None


def exchange(known: Knowledge) -> Exchange:
    battle, threat = known.battle, known.battle.threat
    return Exchange(
        attacker=battle.mover.id if threat and threat.target == known.viewer else None,
        mid_turn=threat is not None and battle.moving == known.viewer,
        spared=tuple(fighter.id for fighter in battle.fighters if not fighter.conscious),
    )
