"""How the computer looks after itself and its allies."""

from engine.protocol.prompt import Action
from engine.rulesets.energy.computer.footwork import move_to, spare_energy, vantage
from engine.rulesets.energy.computer.offence import aimed
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import bar_to, deed_of, knows, remedy_of
from engine.rulesets.energy.reach import targets_of
from engine.rulesets.energy.state import Bout


def wake_an_ally(bout: Bout) -> Action | None:
    me = bout.mover
    for ally in (it for it in bout.fighters if it.side == me.side and not (it.conscious or it.fate)):
        for remedy in _wakers(bout, ally):
            deed = deed_of(bout, remedy)
            steps = min(me.tp - deed.tp, spare_energy(bout) - deed.energy)
            if steps >= 0 and (found := vantage(bout, remedy, ally.cell, steps)):
                return move_to(found[0]) if found[1] else aimed(remedy, ally)
    return None


def _wakers(bout: Bout, ally: Fighter) -> list[str]:
    """The mover's remedies that are likely to lift the ally above the mark."""
    me, remedies = bout.mover, bout.numbers.remedies
    lifts = {
        "energy_magic": ally.drained and ally.energy + remedies["energy_magic"].mean > bout.numbers.exhausted,
        "medicine": ally.stunned and ally.hp + remedies["medicine"].mean > bout.critical and me.medicines > 0,
        "healing_magic": ally.stunned and ally.hp + remedies["healing_magic"].mean > bout.critical,
    }
    return [it for it, does in lifts.items() if does and knows(me, it) and remedy_of(it) not in me.recovered]


def regain_energy(bout: Bout) -> Action | None:
    return _remedy(bout, "energy_magic")


def take_medicine(bout: Bout) -> Action | None:
    return _remedy(bout, "herb") or _remedy(bout, "medicine")


def heal(bout: Bout) -> Action | None:
    """Unless that would leave the healer too tired to attack."""
    is_fit = bout.mover.energy - deed_of(bout, "healing_magic").energy > bout.numbers.tired
    return _remedy(bout, "healing_magic") if is_fit else None


def _remedy(bout: Bout, remedy: str) -> Action | None:
    """For whoever lacks the most, unless part of it would be wasted."""
    numbers, deed = bout.numbers, deed_of(bout, remedy)
    if bar_to(bout, remedy) or (deed.energy and deed.energy > spare_energy(bout)):
        return None

    def lack(fighter: Fighter) -> int:
        return numbers.energy - fighter.energy if remedy == "energy_magic" else numbers.health - fighter.hp

    patient = max(targets_of(bout, remedy), key=lack)
    return aimed(remedy, patient) if lack(patient) >= deed.least else None
