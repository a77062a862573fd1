"""What a fighter's kit and condition allow and cost, which several actions have to know."""

from typing import cast

from engine.board.grid import are_neighbours
from engine.rulesets.energy.content.numbers import ATTACKS, REMEDIES, SPELLS, Deed, Remedy
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import PublicState


def remedy_of(action: str) -> Remedy:
    """A herb is a medicine that grows on the field."""
    return "medicine" if action == "herb" else cast(Remedy, action)


def deed_of(battle: PublicState, action: str) -> Deed:
    numbers = battle.numbers
    return numbers.attacks[action] if action in ATTACKS else numbers.remedies[remedy_of(action)]


def tp_of(battle: PublicState, action: str) -> int:
    """Of one of the mover's actions. A move's is that of one step."""
    return deed_of(battle, action).tp if action in (*ATTACKS, *REMEDIES, "herb") else int(action == "move")


def knows(fighter: Fighter, action: str) -> bool:
    if action == "weapon_attack":
        return fighter.kit.weapon is not None
    return action not in SPELLS or action in fighter.kit.magic


def is_tired(battle: PublicState, fighter: Fighter) -> bool:
    return fighter.energy <= battle.numbers.tired and not fighter.licensed


def armour_of(battle: PublicState, fighter: Fighter) -> int:
    return 0 if fighter.kit.armour == "none" else battle.numbers.armour


def drain_of(battle: PublicState, fighter: Fighter) -> int:
    return battle.numbers.heavy_armour_drain if fighter.kit.armour == "heavy" else 0


def would_rest(battle: PublicState) -> bool:
    """Whether the mover's turn, if it ended now, was one without an opponent."""
    me = battle.mover
    return not me.engaged and not any(are_neighbours(me.cell, foe.cell) for foe in battle.foes_of(me))


def armour_would_fell(battle: PublicState) -> bool:
    """Whether the mover, ending the turn now, would faint under their armour as the next begins."""
    me, numbers = battle.mover, battle.numbers
    left = me.energy - drain_of(battle, me)
    if left <= numbers.exhausted and would_rest(battle):
        left += numbers.rest
    return left <= numbers.exhausted
