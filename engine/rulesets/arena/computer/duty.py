"""The GM's fighters in the Arena: what rouses one, how a guard keeps watch, and how a beast hunts."""

from msgspec.structs import replace

from engine.board.grid import distance
from engine.board.sight import is_clear
from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rules.encounter import Enemy
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.searching import search
from engine.rulesets.arena.knowledge import Knowledge

EARSHOT = 3
"""A foe whom a friend has found so near rouses it even through a wall."""


def is_roused(known: Knowledge) -> bool:
    """Its side shares what it sees, but a fight that is out of its own line is none of its business."""
    me, alarms = known.me, known.observations.alarms.values() if known.observations else ()
    was_attacked = any(
        alarm.cell == me.cell and known.turn - alarm.turn <= len(known.order) for alarm in alarms
    )
    return (
        me.hp < me.max_hp
        or was_attacked
        or any(
            distance(me.cell, cell) <= EARSHOT or is_clear(known.field, me.cell, cell)
            for cell in known.located.values()
        )
    )


def watch(known: Knowledge, role: Enemy) -> list[Action]:
    """The best first: a guard at its post lies in ambush if it can, and else faces as it was set to."""
    facing = role.facing or known.me.facing
    if role.conduct != "guard" or known.me.cell != role.cell:
        return []
    turns = [Action("turn", {"facing": facing})] if facing != known.me.facing else []
    return [Action("freeze", {"facing": facing}), *turns]


def prowl(known: Knowledge, level: Level, rng: RandomSource) -> Action | None:
    """A search is weighed by the shot that it leaves, so a beast searches as if its teeth were a gun."""
    me = known.me
    if not me.is_monster or me.held.magazine:
        return None
    gun = replace(me.held, damage=me.knife, magazine=1, rounds=1)
    armed = replace(me, guns=[gun] * len(me.guns))
    return search(
        Assessment(replace(known, friends=known.friends | {me.seat: armed}), DIFFICULTIES[level], rng)
    )
