"""What each action of a turn costs, what bars it, and the paying for it."""

from typing import cast

from engine.board.grid import are_neighbours
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import ATTACKS, BLOWS, REMEDIES, SPELLS, Deed, Remedy
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import action_name
from engine.rulesets.energy.reach import targets_of
from engine.rulesets.energy.state import PublicState

DEEDS = (*ATTACKS, "herb", *REMEDIES)
"""The actions that have a target."""


def remedy_of(action: str) -> Remedy:
    """A herb is a medicine that grows on the field."""
    return cast(Remedy, "medicine" if action == "herb" else action)


def deed_of(battle: PublicState, action: str) -> Deed:
    numbers = battle.numbers
    return numbers.attacks[action] if action in ATTACKS else numbers.remedies[remedy_of(action)]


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


def bar_to(battle: PublicState, action: str) -> Phrase | None:
    """Why the mover cannot do one of the DEEDS now."""
    me, deed = battle.mover, deed_of(battle, action)
    if not knows(me, action):
        if action == "weapon_attack":
            return phrase("energy-refusal-no-weapon")
        return phrase("energy-refusal-unknown-magic", spell=action_name(action))
    if reason := _attack_bar(battle) if action in ATTACKS else _remedy_bar(battle, action):
        return reason
    if deed.tp > me.tp:
        return phrase("energy-refusal-no-tp", cost=deed.tp, tp=me.tp)
    if deed.energy > me.energy:
        return phrase("energy-refusal-no-energy", cost=deed.energy, energy=me.energy)
    return None if targets_of(battle, action) else _why_no_target(battle, action)


def _attack_bar(battle: PublicState) -> Phrase | None:
    return (
        phrase("energy-refusal-tired", tired=battle.numbers.tired) if is_tired(battle, battle.mover) else None
    )


def _remedy_bar(battle: PublicState, action: str) -> Phrase | None:
    me = battle.mover
    if action == "medicine" and not me.medicines:
        return phrase("energy-refusal-no-medicine")
    if action == "herb" and me.cell not in battle.herbs:
        return phrase("energy-refusal-no-herb")
    if remedy_of(action) in me.recovered:
        return phrase("energy-refusal-once-a-turn", remedy=remedy_of(action))
    return None


def _why_no_target(battle: PublicState, action: str) -> Phrase:
    if action not in ATTACKS:
        return phrase("energy-refusal-all-fresh" if action == "energy_magic" else "energy-refusal-all-well")
    if not any(it.side != battle.mover.side and it.on_field for it in battle.fighters):
        return phrase("energy-refusal-no-enemy")
    return phrase("energy-refusal-not-adjacent" if action in BLOWS else "energy-refusal-no-line")


def pay_for(battle: PublicState, action: str) -> None:
    me, deed = battle.mover, deed_of(battle, action)
    me.tp -= deed.tp
    me.energy -= deed.energy
    if action in ATTACKS:
        me.engaged = True
        return
    me.recovered += (remedy_of(action),)
    if action == "medicine":
        me.medicines -= 1
    elif action == "herb":
        battle.herbs.remove(me.cell)
