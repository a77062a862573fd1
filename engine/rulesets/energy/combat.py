"""How an attack lands once its target has answered, and how an amount is rolled."""

from engine.protocol.events import Cue, Die, Sum, Term
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import felled_by
from engine.rulesets.energy.content.numbers import BLOWS, Deed
from engine.rulesets.energy.health import wound
from engine.rulesets.energy.names import action_name
from engine.rulesets.energy.outcome import end_if_won
from engine.rulesets.energy.prices import armour_of
from engine.rulesets.energy.state import PublicState, State, Threat
from engine.rulesets.energy.turns import drop_rest


def land_attack(state: State, context: ActionContext, dodge: Sum | None) -> None:
    """An order stops when its target goes down, lest it kill somebody who was only meant to be beaten."""
    target = state.asked
    before = target.conscious, target.on_field
    _resolve(state, context, dodge)
    if (target.conscious, target.on_field) != before and not end_if_won(state):
        context.interrupted = True
        drop_rest(state, context, phrase("energy-dropped-target"))


def _resolve(battle: PublicState, context: ActionContext, dodge: Sum | None) -> None:
    """Ends the attack that waits. Its damage is rolled only if there was no dodge, or the dodge failed."""
    threat, target, ruled = battle.threat, battle.asked, battle.ruled_damage
    assert threat
    battle.threat = None
    battle.ruled_damage = None
    sums = [dodge] if dodge else []
    if dodge and dodge.wins:
        _tell_attack(battle, context, threat, phrase("energy-result-dodged"), sums, None)
        return
    damage = _damage(battle, context, threat, ruled)
    key = "energy-result-caught" if sums else "energy-result-hit"
    result = phrase(key, damage=damage.total, hp=max(target.hp - damage.total, 0))
    _tell_attack(battle, context, threat, result, [*sums, damage], damage.total)
    battle.mover.damage_dealt += min(damage.total, target.hp)
    wound(battle, context, target, damage.total, felled_by(battle.mover.name))


def _damage(battle: PublicState, context: ActionContext, threat: Threat, ruled: int | None) -> Sum:
    if ruled is None:
        amount, dice, terms = roll_amount(context, battle.numbers.attacks[threat.attack])
    else:
        amount, dice, terms = ruled, [], [Term(label=phrase("energy-term-gm"), value=ruled)]
    if stopped := min(armour_of(battle, battle.fighters[threat.target]), amount):
        terms.append(Term(label=phrase("energy-term-armour"), value=-stopped))
    return Sum(label=phrase("energy-sum-damage"), dice=dice, terms=terms, total=amount - stopped)


def roll_amount(context: ActionContext, deed: Deed) -> tuple[int, list[Die], list[Term]]:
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
    context.announce(text, cue=cue, sums=sums)
