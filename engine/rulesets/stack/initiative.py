"""The roll that makes the stack."""

from collections.abc import Sequence

from engine.protocol.events import Die, Seat
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.sides import names_of
from engine.rulesets.stack.arithmetic import DICE
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.lines import added_up


def throw(context: ActionContext) -> list[Die]:
    return [context.die() for _ in range(DICE)]


def roll_initiative(context: ActionContext, fighters: Sequence[Fighter]) -> list[Seat]:
    """Gives the stack from the top. Those who are out do not roll, and lie at the bottom."""
    standing = [fighter for fighter in fighters if not fighter.out]
    dice = {fighter.seat: throw(context) for fighter in standing}
    for fighter in standing:
        fighter.throws = [[die.value for die in dice[fighter.seat]]]
    while tied := [fighter for fighter in standing if [*map(rank, standing)].count(rank(fighter)) > 1]:
        for fighter in tied:
            fighter.throws.append([die.value for die in throw(context)])
    stack = sorted(standing, key=rank, reverse=True)
    sums = []
    for fighter in stack:
        terms = {"reaction": fighter.kit.reaction, "wits": fighter.kit.wits}
        sums.append(added_up(fighter.name, dice[fighter.seat], terms, wins=fighter is stack[0]))
    text = phrase("stack-log-initiative", names=names_of(stack))
    context.announce(text, "journal", sums=sums)
    return [fighter.seat for fighter in (*stack, *(other for other in fighters if other.out))]


def rank(fighter: Fighter) -> tuple[int, ...]:
    return fighter.initiative, fighter.kit.reaction, fighter.kit.wits, *map(sum, fighter.throws[1:])
