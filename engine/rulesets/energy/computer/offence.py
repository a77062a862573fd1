"""Whom the computer attacks, and with what."""

from engine.board.paths import shortest_way
from engine.protocol.prompt import Action
from engine.rulesets.energy.actions import attacks
from engine.rulesets.energy.computer.movement import move_to, spare_energy, vantage
from engine.rulesets.energy.content.numbers import ATTACKS, Attack
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.dodging import dodges_of
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import armour_of, drain_of, is_tired, knows
from engine.rulesets.energy.reach import reaches, taken
from engine.rulesets.energy.state import PublicState

THRIFT = 0.5
"""The least that an attack must yield, as a share of what the mover's best one does."""


def aimed(action: str, target: Fighter) -> Action:
    return Action(action=action, args={"target": target.id})


def to_fell(battle: PublicState, target: Fighter) -> int:
    """The damage, before armour, after which they faint. At 0, any hit will do."""
    left = target.hp - battle.critical
    return left + armour_of(battle, target) if left > 0 else 0


def chosen_target(battle: PublicState) -> Fighter | None:
    """The enemy who is the least work, counting a step as a point of health."""
    me = battle.mover

    def work(foe: Fighter) -> int:
        return foe.hp + 2 * max(abs(foe.cell[0] - me.cell[0]), abs(foe.cell[1] - me.cell[1]))

    return min(battle.foes_of(me), key=work, default=None)


def safe_attacks(battle: PublicState, target: Fighter) -> list[Attack]:
    """Those that the mover can walk up and make in this turn, and stay conscious."""
    return [attack for attack in ATTACKS if _steps_for(battle, attack, target) is not None]


def _steps_for(battle: PublicState, attack: Attack, target: Fighter) -> int | None:
    me, deed = battle.mover, battle.numbers.attacks[attack]
    if is_tired(battle, me) or not knows(me, attack):
        return None
    most = min(me.tp - deed.tp, spare_energy(battle) - deed.energy)
    if not me.licensed:
        most = min(most, me.energy - battle.numbers.tired - 1)
    found = vantage(battle, attack, target.cell, most) if most >= 0 else None
    return found[1] if found else None


def go_for(battle: PublicState, attack: Attack, target: Fighter) -> Action:
    """The attack, or the walk that it needs first."""
    found = vantage(battle, attack, target.cell, battle.mover.tp)
    return move_to(found[0]) if found and found[1] else aimed(attack, target)


def attack(battle: PublicState) -> Action | None:
    """The one that does the most for its energy. Only one that should fell is worth getting tired for."""
    if (target := chosen_target(battle)) is None:
        return None
    me, attacks = battle.mover, battle.numbers.attacks
    needed, armour = to_fell(battle, target), armour_of(battle, target)
    spendable = energy_next_turn(battle, me) - battle.numbers.tired - 1
    yields = {
        kind: (attacks[kind].mean - armour) / (attacks[kind].energy + 1)
        for kind in ATTACKS
        if knows(me, kind)
    }
    worths = {}
    for kind, yield_ in yields.items():
        deed, steps = attacks[kind], _steps_for(battle, kind, target)
        if steps is None:
            continue
        is_good = yield_ >= THRIFT * max(yields.values()) and deed.energy + steps <= spendable
        if is_good or deed.mean >= needed:
            worths[kind] = min(deed.mean, max(needed, 1)) / (deed.energy + steps / 2 + 1)
    return go_for(battle, max(worths, key=worths.__getitem__), target) if worths else None


def clear_the_way(battle: PublicState) -> Action | None:
    """Goes for a fainted enemy who lies in the only way to the others."""
    me, field = battle.mover, battle.field
    foes, others = battle.foes_of(me), taken(battle)
    if me.energy * 2 < battle.numbers.energy or any(
        shortest_way(field, me.cell, foe.cell, others) for foe in foes
    ):
        return None
    bodies = {body.cell: body for body in battle.on_field if body.side != me.side and not body.conscious}
    ways = [shortest_way(field, me.cell, foe.cell, others & ~field.area(bodies)) for foe in foes]
    way = min(filter(None, ways), key=len, default=[])
    if (body := next((bodies[cell] for cell in way if cell in bodies), None)) is None:
        return None
    if kinds := safe_attacks(battle, body):
        deeds = battle.numbers.attacks
        return go_for(battle, max(kinds, key=lambda kind: deeds[kind].mean / (deeds[kind].energy + 1)), body)
    steps = way[: way.index(body.cell)][: max(min(me.tp, spare_energy(battle)), 0)]
    return move_to(steps[-1]) if steps else None


def energy_next_turn(battle: PublicState, fighter: Fighter) -> int:
    """What they can count on having by then, if they spend no more."""
    regained = battle.numbers.remedies["energy_magic"].least if knows(fighter, "energy_magic") else 0
    return fighter.energy + regained - drain_of(battle, fighter)


def sure_finish(battle: PublicState) -> Action | None:
    """An attack that cannot fail to fell the last enemy, which is worth a faint."""
    foes = battle.foes_of(battle.mover)
    if len(foes) != 1 or dodges_of(battle, foes[0]) or battle.scene:
        return None
    for kind in ATTACKS:
        is_enough = battle.numbers.attacks[kind].least >= to_fell(battle, foes[0])
        if (
            is_enough
            and not attacks.Attack(kind).why_not(Decision(battle))
            and reaches(battle, kind, battle.mover.cell, foes[0].cell)
        ):
            return aimed(kind, foes[0])
    return None
