"""Shots, knife blows and ambushes, and what becomes of those who fall."""

from dataclasses import dataclass

from msgspec.structs import replace

from engine.board.sight import is_clear
from engine.protocol.events import GM, Cue, Die, Line
from engine.protocol.text import CellName, Phrase, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import felled_by
from engine.rulesets.arena import journal
from engine.rulesets.arena.conditions import HEADSHOT_FACE
from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.hiding import unveil
from engine.rulesets.arena.noise import make_noise
from engine.rulesets.arena.observations import Alarm
from engine.rulesets.arena.state import Drop, State


@dataclass(frozen=True)
class Blow:
    """An attack whose dice have been rolled."""

    kind: Attack
    attacker: Fighter
    target: Fighter
    dice: list[Die]
    damage: int | None
    """None for a miss. It is never cut down to the hit points left, which are secret."""
    headshot: bool
    from_ambush: bool
    in_burst: bool

    def told_as(self, key: str) -> Phrase:
        if self.damage is None:
            result = phrase("arena-result-miss")
        else:
            result = phrase(
                "arena-result-headshot" if self.headshot else "arena-result-hit", damage=self.damage
            )
        kind = "maul" if self.kind == "knife" and self.attacker.is_monster else self.kind
        told = phrase(
            key,
            kind="ambush" if self.from_ambush else "burst" if self.in_burst else kind,
            attacker=self.attacker.name,
            target=self.target.name,
            result=result,
        )
        # Only an ambush makes a cell public, so no other line may carry one, even unspoken.
        if self.from_ambush:
            return phrase(key, **told.args, cell=CellName(cell=self.target.cell))
        return told


def attack(state: State, context: ActionContext, kind: Attack, attacker: Fighter, target: Fighter) -> bool:
    """Carries out an attack, and says whether it hit."""
    hit = _strike(state, context, kind, attacker, target)
    if state.terms.supplies and kind != "knife":
        _sound_shot(state, context, attacker)
    return hit


def fire_burst(state: State, context: ActionContext, attacker: Fighter, target: Fighter) -> None:
    """It is cut short when the rounds run out or the target falls."""
    for _ in range(min(attacker.held.burst or 0, attacker.held.rounds)):
        if not target.out:
            _strike(state, context, "snap_shot", attacker, target, in_burst=True)
    _sound_shot(state, context, attacker)


def _sound_shot(state: State, context: ActionContext, attacker: Fighter) -> None:
    if not attacker.held.quiet:
        make_noise(state, context, "shot", attacker.cell, state.sides_seeing(attacker))


def _strike(
    state: State,
    context: ActionContext,
    kind: Attack,
    attacker: Fighter,
    target: Fighter,
    in_burst: bool = False,
) -> bool:
    unveil(state, attacker)
    attacker.attack_towards(target.cell, kind)
    blow = _roll(state, context, kind, attacker, target, in_burst)
    attacker.frozen = False
    _report(state, context, blow)
    alarm = Alarm(cell=target.cell, turn=state.turn.number, by_knife=kind == "knife")
    state.observations_of(target.side).alarms[attacker.seat] = alarm
    if blow.damage is None:
        return False
    state.observations_of(attacker.side).note_wound(target.seat, blow.damage)
    attacker.damage_dealt += blow.damage
    how: Text = phrase("arena-exit-knifed" if kind == "knife" else "arena-exit-shot", name=attacker.name)
    if attacker.is_monster:
        how = felled_by(attacker.name)
    hurt(state, context, target, blow.damage, how, seen_by=attacker.side)
    if target.out:
        attacker.kills += 1
    return True


def lurking_enemies(state: State) -> list[Fighter]:
    """The mover's enemies who lie in ambush, in the order of play."""
    mover = state.mover
    fighters = [state.fighters[seat] for seat in state.order]
    return [fighter for fighter in fighters if fighter.frozen and fighter.side != mover.side]


def hurt(
    state: State, context: ActionContext, fighter: Fighter, damage: int, how: Text, seen_by: int | None = None
) -> None:
    """`how` is for the result, if they fall. The side `seen_by` learns of that even through smoke."""
    fighter.hp = max(fighter.hp - damage, 0)
    if fighter.hp:
        return
    witnesses = remove(state, context, fighter, seen_by)
    state.turn.witnesses[fighter.seat] = witnesses
    state.exits[fighter.seat] = how
    text = phrase("arena-log-fall", name=fighter.name)
    # The mover's own fall ends the turn, so the journal tells everybody just as soon.
    told = [] if fighter is state.mover and not state.is_gms_turn else state.seats_of(*witnesses)
    context.tell([*told, GM] if fighter.hidden else told, Line(text=text, tone="alert"))
    if not fighter.hidden:
        journal.note(state, context, text, told=told)


def remove(state: State, context: ActionContext, fighter: Fighter, seen_by: int | None = None) -> list[int]:
    """Takes a fighter off the field, leaving their gun and their items, and returns the sides that saw it."""
    witnesses = state.sides_seeing(fighter)
    if seen_by is not None and seen_by not in witnesses:
        witnesses.append(seen_by)
    fall = Cue(kind="fall", unit=fighter.id, cells=[fighter.cell])
    context.tell(state.seats_of(*witnesses), cue=fall)
    if fighter.loot or fighter.loot_guns:
        _drop_loot(state, fighter)
    if fighter.hand is not None and not fighter.is_monster:
        state.drops.append(Drop(cell=fighter.cell, gun=fighter.guns.pop(fighter.hand)))
    if fighter.items:
        state.features = state.features.with_items(fighter.cell, fighter.items)
    if fighter.bearer:
        state.features = replace(state.features, artefact=fighter.cell)
    fighter.items, fighter.statuses = {}, {}
    fighter.out_on = state.turn.number
    fighter.hand = None
    fighter.frozen = False
    state.rulings = [ruling for ruling in state.rulings if fighter.seat not in (ruling.unit, ruling.player)]
    return witnesses


def _drop_loot(state: State, fighter: Fighter) -> None:
    """A battle without gear has no items."""
    state.drops += [Drop(fighter.cell, gun) for gun in fighter.loot_guns]
    if state.terms.supplies:
        state.features = state.features.with_items(fighter.cell, fighter.loot)
    fighter.loot, fighter.loot_guns = {}, []


def has_in_sights(state: State, fighter: Fighter, enemy: Fighter) -> bool:
    ruling = state.ruling_on(enemy, fighter.side)
    if (ruling and not ruling.seen) or not fighter.held.reaches(fighter.cell, enemy.cell):
        return False
    if ruling and ruling.player == fighter.seat:
        return is_clear(state.field, fighter.cell, enemy.cell)
    return state.field.covers(fighter.cone(state.field, state.features.smoke), enemy.cell)


def _roll(
    state: State, context: ActionContext, kind: Attack, attacker: Fighter, target: Fighter, in_burst: bool
) -> Blow:
    dice = [context.die(), context.die()]
    damage, headshot = None, False
    if sum(die.value for die in dice) >= state.terms.to_hit(kind):
        damage = attacker.knife if kind == "knife" else attacker.held.damage
        if kind == "aimed_shot":
            extra = context.die()
            dice.append(Die(value=extra.value, mark=extra.mark or "red"))
            headshot = dice[-1].value == HEADSHOT_FACE and attacker.held.head
    if headshot:
        damage = state.terms.numbers.headshot_damage
    return Blow(
        kind, attacker, target, dice, damage, headshot, from_ambush=attacker.frozen, in_burst=in_burst
    )


def _report(state: State, context: ActionContext, blow: Blow) -> None:
    """The two sides learn of an attack at once, and everybody else from the journal."""
    attacker, target, hit = blow.attacker, blow.target, blow.damage is not None
    cue = Cue(
        kind="strike" if blow.kind == "knife" else "shot",
        unit=attacker.id,
        target=target.id,
        cells=[target.cell],
        dice=blow.dice,
        amount=blow.damage,
    )
    public = blow.told_as("arena-log-attack")
    for fighter, key in ((attacker, "arena-log-attack-by-you"), (target, "arena-log-attack-on-you")):
        sees_attacker = state.sees(fighter.side, attacker)
        shown = replace(cue, origin=attacker.cell) if sees_attacker else cue
        if fighter is attacker:
            line = Line(text=public, dice=blow.dice, tone="good" if hit else "plain")
        else:
            line = Line(text=public, dice=blow.dice, tone="bad" if hit else "alert")
        context.tell([fighter.seat], replace(line, text=blow.told_as(key)), shown)
        context.tell(set(state.seats_of(fighter.side)) - {fighter.seat}, line, shown)
    journal.note(state, context, public, blow.dice, told=state.seats_of(attacker.side, target.side))
