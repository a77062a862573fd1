"""What a player's plans are made from while it is not their turn."""

from engine.rules.contract import Exchange
from engine.rulesets.energy.knowledge import Knowledge


def next_turn(known: Knowledge) -> Knowledge | None:
    battle = known.battle.copied()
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
