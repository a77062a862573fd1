"""What follows when health or energy moves: faints, deaths and wakings."""

from engine.protocol.events import Cue, Line
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import BY_GM
from engine.rulesets.energy.fighter import Fate, Fighter
from engine.rulesets.energy.state import PublicState


def wound(
    battle: PublicState, context: ActionContext, fighter: Fighter, loss: int, how: Text = BY_GM
) -> None:
    """The loss is what armour has left of it. `how` is for the result, if they fall."""
    fighter.hp = max(fighter.hp - loss, 0)
    if loss:
        # A turn in which they are hurt is not a calm one, though its end will count it.
        fighter.calm_turns = -1 if fighter is battle.mover else 0
        fighter.gravely_hurt |= loss >= battle.numbers.grave_wound
    if fighter.hp <= battle.critical:
        battle.exits[fighter.seat] = how
    if not fighter.hp:
        put_out(context, fighter, "dead", "energy-log-dies")
    elif fighter.hp <= battle.critical:
        if fighter.conscious:
            _fall(context, fighter, "energy-log-faints-from-wounds")
        fighter.stunned = True


def heal(battle: PublicState, context: ActionContext, fighter: Fighter, gain: int) -> None:
    fighter.hp = min(fighter.hp + gain, battle.health_of(fighter))
    # Full health wakes even once the critical mark has risen to meet it.
    if fighter.stunned and (fighter.hp > battle.critical or fighter.hp == battle.health_of(fighter)):
        fighter.stunned = False
        _tell_if_awake(context, fighter)


def refresh(battle: PublicState, context: ActionContext, fighter: Fighter, gain: int) -> None:
    fighter.energy = min(fighter.energy + gain, battle.numbers.energy)
    if fighter.drained and fighter.energy > battle.numbers.exhausted:
        fighter.drained = False
        _tell_if_awake(context, fighter)


def faint_if_drained(battle: PublicState, context: ActionContext, fighter: Fighter) -> None:
    if fighter.energy <= battle.numbers.exhausted and not fighter.drained:
        if fighter.conscious:
            _fall(context, fighter, "energy-log-faints-from-fatigue")
        fighter.drained = True


def put_out(context: ActionContext, fighter: Fighter, fate: Fate, key: str | None) -> None:
    fighter.fate = fate
    _fall(context, fighter, key)


def _fall(context: ActionContext, fighter: Fighter, key: str | None) -> None:
    fighter.tp = 0
    line = Line(text=phrase(key, name=fighter.name), tone="journal") if key else None
    context.tell(context.everyone, line, Cue(kind="fall", unit=fighter.id, cells=[fighter.cell]))


def _tell_if_awake(context: ActionContext, fighter: Fighter) -> None:
    if fighter.conscious:
        context.announce(phrase("energy-log-wakes", name=fighter.name), "journal")
