"""What a player's plans are made from while it is not their turn."""

from msgspec.structs import replace

from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import Hero, are_foes
from engine.rulesets.rollkeep.knowledge import Aware, Knowledge


def next_turn(known: Knowledge) -> Knowledge | None:
    if not isinstance(known, Aware):
        return None
    fight = known.fight
    standing = [fighter for fighter in fight.lineup if not fighter.out]
    hero = next((one for one in standing if isinstance(one, Hero) and one.seat == known.viewer), None)
    if hero is None:
        return None
    foes = [other for other in standing if are_foes(hero.side, other.side, fight.mob)]
    defended = fight.round == 1 and not hero.acted
    turn = HeroTurn(hero, foes, fight.spoiled_tn, defended, all_out=defended and hero.all_out)
    return replace(known, decision=turn, fight=replace(fight, awaited=[known.viewer], mover=hero.id))
