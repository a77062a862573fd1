"""Picks the use of a margin that leaves the computer best placed for the next round."""

from msgspec.structs import replace

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level
from engine.rulesets.stack.arithmetic import damage_of, price_of
from engine.rulesets.stack.computer.duels import Duel, build_of, extremes
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.knowledge import Knowledge

_USES = ("damage", "carry", "knockdown", "disarm")


def spending(known: Knowledge, loser: Fighter, offered: dict[str, Option], level: Level) -> Action:
    uses = [use for use in ((*_USES, "grapple") if level == "hard" else _USES) if use in offered]
    return Action(action=max(uses, key=lambda use: _chance(known, loser, use)))


def _chance(known: Knowledge, loser: Fighter, use: str) -> float:
    position = known.position
    me = known.me
    margin = known.margin or 0
    numbers = position.terms.numbers
    place = loser.place
    damage = 0 if use == "carry" else damage_of(margin - price_of(position, use), me, loser)
    if damage >= known.health(loser):
        return 1
    if position.round.number == position.terms.last_round:
        return damage / known.health(loser)
    if use == "disarm":
        loser = replace(loser, disarmed=True)
    mine = build_of(position, me, loser, place)
    theirs = build_of(position, loser, me, place)
    duel = Duel(mine, theirs, known.health(me), known.health(loser) - damage)
    penalty = numbers.knockdown_penalty
    my_guards = extremes(
        mine, numbers.stance, penalty if me.falling else 0, mine.tenths, margin if use == "carry" else 0
    )
    tenths = (FISTS if use == "grapple" else loser.wielded).tenths
    answers = extremes(
        theirs, numbers.stance, penalty if loser.falling or use == "knockdown" else 0, tenths, 0
    )
    return max(min(duel.after(guard, answer) for answer in answers) for guard in my_guards[:2])
