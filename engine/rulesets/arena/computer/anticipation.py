"""Where an enemy who has been fired at would look first: it puts itself in their place, and searches."""

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.rules.computer import RandomSource
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.danger import Glimpse
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.searching import best_look
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.observations import Alarm, Observations
from engine.rulesets.arena.state import Trace


def search_by(known: Knowledge, enemy: Seat, rng: RandomSource) -> list[Glimpse]:
    """Of one who is located. It goes on for as long as it would if it found nobody."""
    imagined = _in_place_of(known, enemy)
    them, observations = imagined.me, imagined.observations
    assert observations
    glimpses = [Glimpse(known.field.bit(them.cell), imagined.sight, imagined.ap)]
    observations.sweep(imagined.turn, imagined.sight)
    while way := best_look(assessment := Assessment(imagined, DIFFICULTIES["normal"], rng)):
        for step in way:
            glimpses.append(Glimpse(step.bit, assessment.view(step), imagined.ap - step.cost))
            observations.sweep(imagined.turn, glimpses[-1].sight)
        them.cell, them.facing = way[-1].cell, way[-1].facing
        imagined = replace(imagined, field=way[-1].field, sight=glimpses[-1].sight, ap=glimpses[-1].ap)
    return glimpses


def _in_place_of(known: Knowledge, enemy: Seat) -> Knowledge:
    """Their kit is secret, so they are given the viewer's guns, loaded, and the usual action points."""
    me, stranger, ap = known.me, known.strangers[enemy], known.terms.numbers.action_points
    assert stranger.trace
    cell, facing = stranger.trace.cell, stranger.trace.facing
    guns = [replace(gun, rounds=gun.magazine) for gun in me.guns]
    them = replace(me, seat=enemy, side=stranger.side, cell=cell, facing=facing, guns=guns, hand=0)
    them = replace(them, hp=me.max_hp, max_ap=ap, items={}, statuses={}, bearer=False)
    sight = them.cone(known.field, known.features.smoke)
    trace = Trace(me.cell, me.facing, known.turn) if known.field.covers(sight, me.cell) else None
    return replace(
        known,
        viewer=enemy,
        turn=known.turn + 1,
        friends={enemy: them},
        strangers={me.seat: Stranger(me.seat, me.side, trace=trace)},
        sight=sight,
        ap=ap,
        observations=Observations(alarms={me.seat: Alarm(cell, known.turn)}),
        features=replace(known.features, traps=(), hazards=0),
    )
