"""Adds to the public scene all that a broadcast may show besides: who stands where, and the doors."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.board.paths import shortest_way
from engine.protocol.events import PUBLIC, Cue, Event
from engine.protocol.scene import Marker, Scene
from engine.protocol.text import Text
from engine.rules.contract import Unfogged
from engine.rulesets.arena.blows import ATTACK, blows_in, entry_in
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.markers import fixtures
from engine.rulesets.arena.state import PARTY, State

DOORS = ("door_shut", "door_open")
FIXTURES = (*DOORS, "crate", "hazard", "exit", "objective", "artefact")


def unfogged(before: State, state: State, public: Scene, told: Sequence[Event]) -> Unfogged:
    earlier, known = _known(before), _known(state)
    units = []
    for unit in public.units:
        fighter = known[unit.id]
        pose = {} if fighter.out else {"cell": fighter.cell, "facing": fighter.facing}
        units.append(replace(unit, out=fighter.out, **pose))
    scene = replace(public, units=units, markers=_with_doors(state, public.markers))
    lines = _written(before, state, told)
    named = {fighter.name: fighter for fighter in known.values()}
    walks = [*_walks(state, earlier, known)]
    blows = [cue for event in lines for cue in _blow_cues(event, named)]
    falls = [
        Cue("fall", unit, cells=[known[unit].cell])
        for unit, was in earlier.items()
        if known[unit].out and not was.out
    ]
    return Unfogged(scene, [*lines, *(Event([PUBLIC], cue=cue) for cue in (*walks, *blows, *falls))])


def _known(state: State) -> dict[str, Fighter]:
    return {fighter.id: fighter for fighter in state.fighters if not fighter.hidden}


def _with_doors(state: State, markers: list[Marker]) -> list[Marker]:
    """In a scene they are as the party last saw them, or one that opened would tell of a hidden enemy."""
    terms = state.terms
    if not terms.layout.doors:
        return markers
    shut = (state.memories[PARTY].features if terms.scene else state.features).shut
    doors = [marker for marker in fixtures(terms.field, terms.layout, shut, 0, 0) if marker.icon in DOORS]
    return [*doors, *(marker for marker in markers if marker.icon not in DOORS)]


def _written(before: State, state: State, told: Sequence[Event]) -> list[Event]:
    """The journal's lines as they are written, and not at the turn's end, so that they fit the picture."""
    lines = [*told, *(event for event in state.turn.unpublished if PUBLIC in event.audience)]
    for old in (event.line for event in before.turn.unpublished if PUBLIC in event.audience):
        if repeated := next((event for event in lines if event.line == old), None):
            lines.remove(repeated)
    return lines


def _walks(state: State, earlier: dict[str, Fighter], known: dict[str, Fighter]) -> Iterator[Cue]:
    """By the shortest way. The true one may go round a trap that has not been sprung."""
    for unit, was in earlier.items():
        cell = known[unit].cell
        if cell != was.cell and not was.out:
            way = shortest_way(state.terms.field, was.cell, cell)
            yield Cue("move", unit, origin=was.cell, cells=way or [cell])


def _blow_cues(event: Event, named: dict[Text, Fighter]) -> Iterator[Cue]:
    told, dice = entry_in(event), event.line.dice if event.line else []
    way = told.args["kind"] if told and told.key == ATTACK else None
    for blow in blows_in(event):
        attacker = named.get(blow.attacker) if blow.attacker and way else None
        for target in (named[name] for name in blow.harm if name in named):
            cue = Cue("harm", target=target.id, cells=[target.cell], amount=blow.harm[target.name] or None)
            if attacker is None:
                yield cue
            else:
                kind = "strike" if way in ("knife", "maul") else "shot"
                yield replace(cue, kind=kind, unit=attacker.id, origin=attacker.cell, dice=dice)
