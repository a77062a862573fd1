"""Steps, attacks and remedies, carried out and told."""

from typing import cast

from engine.board.grid import Cell
from engine.protocol.events import Cue, Die, Line, Sum, Term
from engine.protocol.text import CellName, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.content.numbers import BLOWS, DODGE_DIE, Attack, Deed
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import heal, refresh, wound
from engine.rulesets.energy.names import action_name
from engine.rulesets.energy.prices import armour_of, deed_of, pay_for
from engine.rulesets.energy.state import Answer, PublicState, Threat


def take_steps(battle: PublicState, steps: list[Cell]) -> None:
    me = battle.mover
    me.cell = steps[-1]
    me.tp -= len(steps)
    me.energy -= len(steps)


def walk(battle: PublicState, context: ActionContext, steps: list[Cell]) -> None:
    me = battle.mover
    text = phrase("energy-log-move", name=me.name, cell=CellName(cell=steps[-1]), steps=len(steps))
    context.tell(context.everyone, Line(text=text), Cue(kind="move", unit=me.id, origin=me.cell, cells=steps))
    take_steps(battle, steps)


def apply_remedy(battle: PublicState, context: ActionContext, action: str, patient: Fighter) -> None:
    pay_for(battle, action)
    me, numbers, is_energy = battle.mover, battle.numbers, action == "energy_magic"
    amount, dice, terms = _rolled(context, deed_of(battle, action))
    gain = min(amount, numbers.energy - patient.energy if is_energy else numbers.health - patient.hp)
    effect = phrase("energy-gain-energy" if is_energy else "energy-gain-hp", amount=gain)
    key = "energy-log-remedy" if patient is me else "energy-log-remedy-for"
    text = phrase(key, name=me.name, patient=patient.name, remedy=action_name(action), effect=effect)
    sums = [Sum(label=phrase("energy-sum-gain"), dice=dice, terms=terms, total=amount)] if dice else []
    context.tell(context.everyone, Line(text=text, sums=sums))
    (refresh if is_energy else heal)(battle, context, patient, gain)


def threaten(battle: PublicState, action: str, target: Fighter) -> None:
    pay_for(battle, action)
    target.engaged = True
    battle.attacks_made += 1
    battle.threat = Threat(attack=cast(Attack, action), target=target.seat)


def resolve(battle: PublicState, context: ActionContext, threat: Threat, answer: Answer) -> None:
    """The dodge is rolled first, and the damage only if it fails."""
    target, ruled = battle.fighters[threat.target], battle.ruled_damage
    battle.threat = battle.ruled_damage = None
    sums = []
    if answer != "take_hit":
        price, die = battle.numbers.dodges[answer], context.die(DODGE_DIE)
        target.tp -= price.tp
        target.energy -= price.energy
        label = phrase("energy-sum-dodge", dodge=answer, needs=price.needs)
        sums.append(Sum(label=label, dice=[die], total=die.value, wins=die.value >= price.needs))
        if sums[0].wins:
            _tell_attack(battle, context, threat, phrase("energy-result-dodged"), sums, None)
            return
    damage = _damage(battle, context, threat, ruled)
    key = "energy-result-caught" if sums else "energy-result-hit"
    result = phrase(key, damage=damage.total, hp=max(target.hp - damage.total, 0))
    _tell_attack(battle, context, threat, result, [*sums, damage], damage.total)
    battle.mover.damage_dealt += min(damage.total, target.hp)
    wound(battle, context, target, damage.total)


def _damage(battle: PublicState, context: ActionContext, threat: Threat, ruled: int | None) -> Sum:
    if ruled is None:
        amount, dice, terms = _rolled(context, battle.numbers.attacks[threat.attack])
    else:
        amount, dice, terms = ruled, [], [Term(label=phrase("energy-term-gm"), value=ruled)]
    if stopped := min(armour_of(battle, battle.fighters[threat.target]), amount):
        terms.append(Term(label=phrase("energy-term-armour"), value=-stopped))
    return Sum(label=phrase("energy-sum-damage"), dice=dice, terms=terms, total=amount - stopped)


def _rolled(context: ActionContext, deed: Deed) -> tuple[int, list[Die], list[Term]]:
    """An even roll over a range is one die with a face for each figure, and what lifts it to the range."""
    dice = [context.die(deed.most - deed.least + 1)] if deed.most > deed.least else []
    base = deed.least - len(dice)
    terms = [Term(label=phrase("energy-term-base"), value=base)] if base else []
    return base + sum(die.value for die in dice), dice, terms


def _tell_attack(
    battle: PublicState,
    context: ActionContext,
    threat: Threat,
    result: Text,
    sums: list[Sum],
    harm: int | None,
) -> None:
    me, target, attack = battle.mover, battle.fighters[threat.target], action_name(threat.attack)
    text = phrase("energy-log-attack", name=me.name, target=target.name, attack=attack, result=result)
    cue = Cue(
        kind="strike" if threat.attack in BLOWS else "shot",
        unit=me.id,
        target=target.id,
        origin=me.cell,
        cells=[target.cell],
        dice=[die for part in sums for die in part.dice],
        amount=harm,
    )
    context.tell(context.everyone, Line(text=text, sums=sums), cue)
