"""How the computer looks after itself and its allies."""

from engine.protocol.prompt import Action
from engine.rulesets.energy.actions.remedies import Remedy
from engine.rulesets.energy.computer.movement import move_to, spare_energy, vantage
from engine.rulesets.energy.computer.offence import aimed
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import deed_of, knows, remedy_of
from engine.rulesets.energy.state import PublicState


def wake_an_ally(battle: PublicState) -> Action | None:
    me = battle.mover
    for ally in (
        other for other in battle.fighters if other.side == me.side and not (other.conscious or other.fate)
    ):
        for remedy in _wakers(battle, ally):
            deed = deed_of(battle, remedy)
            steps = min(me.tp - deed.tp, spare_energy(battle) - deed.energy)
            if steps >= 0 and (found := vantage(battle, remedy, ally.cell, steps)):
                return move_to(found[0]) if found[1] else aimed(remedy, ally)
    return None


def _wakers(battle: PublicState, ally: Fighter) -> list[str]:
    """The mover's remedies that are likely to lift the ally above the mark."""
    me, remedies = battle.mover, battle.numbers.remedies
    lifts = {
        "energy_magic": ally.drained
        and ally.energy + remedies["energy_magic"].mean > battle.numbers.exhausted,
        "medicine": ally.stunned
        and ally.hp + remedies["medicine"].mean > battle.critical
        and me.medicines > 0,
        "healing_magic": ally.stunned and ally.hp + remedies["healing_magic"].mean > battle.critical,
    }
    return [
        name
        for name, does in lifts.items()
        if does and knows(me, name) and remedy_of(name) not in me.recovered
    ]


def regain_energy(battle: PublicState) -> Action | None:
    return _remedy(battle, "energy_magic")


def take_medicine(battle: PublicState) -> Action | None:
    return _remedy(battle, "herb") or _remedy(battle, "medicine")


def heal(battle: PublicState) -> Action | None:
    """Unless that would leave the healer too tired to attack."""
    is_fit = battle.mover.energy - deed_of(battle, "healing_magic").energy > battle.numbers.tired
    return _remedy(battle, "healing_magic") if is_fit else None


def _remedy(battle: PublicState, remedy: str) -> Action | None:
    """For whoever lacks the most, unless part of it would be wasted."""
    action, decision, deed = Remedy(remedy), Decision(battle), deed_of(battle, remedy)
    if action.why_not(decision) or (deed.energy and deed.energy > spare_energy(battle)):
        return None
    patient = max(action.patients(decision), key=lambda patient: action.lack(battle, patient))
    return aimed(remedy, patient) if action.lack(battle, patient) >= deed.least else None
