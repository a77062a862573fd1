"""Picks the use of a margin that leaves the computer best placed for the next round."""

from msgspec.structs import replace

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level
from engine.rulesets.stack.arithmetic import price_of
from engine.rulesets.stack.computer.duels import Duel, build_of, duel_of, extremes, rearmed
from engine.rulesets.stack.computer.foresight import uses_of
from engine.rulesets.stack.decisions import Decision

_USES = ("damage", "carry", "knockdown", "disarm")


def spending(decision: Decision, offered: dict[str, Option], level: Level) -> Action:
    position, me = decision.position, decision.me
    if level == "hard" and position.round.number != position.terms.last_round:
        duel = duel_of(decision.known, rearmed(me), rearmed(decision.other))
        chances = uses_of(duel, position.terms.numbers, decision.margin, me.wielded.tenths)
    else:
        chances = {use: _chance(decision, use) for use in _USES if use in offered}
    return Action(action=max((use for use in chances if use in offered), key=chances.__getitem__))


def _chance(decision: Decision, use: str) -> float:
    known, position, me, loser = decision.known, decision.position, decision.me, decision.other
    numbers, place = position.terms.numbers, loser.place
    damage = 0 if use == "carry" else decision.damage(price_of(position, use))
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
    carried = decision.margin if use == "carry" else 0
    my_guards = extremes(mine, numbers.stance, penalty if me.falling else 0, mine.tenths, carried)
    falls = loser.falling or use == "knockdown"
    answers = extremes(theirs, numbers.stance, penalty if falls else 0, loser.wielded.tenths, 0)
    return max(min(duel.after(guard, answer) for answer in answers) for guard in my_guards[:2])
