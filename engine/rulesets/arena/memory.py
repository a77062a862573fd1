"""Keeps each side's memory up with what it sees, and tells it whom it has just found."""

from msgspec.structs import replace

from engine.board.field import Area
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.hiding import unveil
from engine.rulesets.arena.noticing import notice_features
from engine.rulesets.arena.state import Memory, SeenDrop, State, Trace


def remember(state: State, side: int, seen: Area, looking_around: Fighter | None = None) -> list[Fighter]:
    """Notes what is in the area, and returns the enemies there whom the side had not yet seen this turn."""
    memory, turn = state.memories[side], state.turn.number
    if side == state.mover.side:
        state.observations_of(side).sweep(turn, seen)
    found = []
    for enemy in state.enemies_in(seen, side):
        if enemy.hidden:
            unveil(state, enemy)
        if enemy.seat not in memory.traces or not memory.traces[enemy.seat].holds_on(turn):
            found.append(enemy)
        memory.traces[enemy.seat] = Trace(cell=enemy.cell, facing=enemy.facing, turn=turn)
    if state.drops or memory.drops:
        _remember_drops(state, memory, seen)
    if state.terms.supplies:
        notice_features(state, side, seen, looking_around)
    return found


def _remember_drops(state: State, memory: Memory, seen: Area) -> None:
    bit = state.field.bit
    in_sight = [SeenDrop(cell=drop.cell, look=drop.gun.look) for drop in state.drops if seen & bit(drop.cell)]
    unseen = [drop for drop in memory.drops if not seen & bit(drop.cell)]
    if in_sight or len(unseen) < len(memory.drops):
        # Sorted, or their order would tell which fell first.
        memory.drops = sorted(unseen + in_sight, key=lambda drop: (drop.cell, drop.look.id))


def remember_all(state: State) -> None:
    """Starts a turn: whoever is in sight counts as seen during it, and is no news."""
    for side, sight in state.sights().items():
        remember(state, side, sight)


def update_memories(state: State, context: ActionContext) -> None:
    """Lets every side take in what has changed before its eyes."""
    for side, sight in state.sights().items():
        update_memory(state, context, side, sight)


def update_memory(state: State, context: ActionContext, side: int, sight: Area) -> list[Fighter]:
    """Returns the enemies whom the side has just found, and been told of."""
    found = remember(state, side, sight)
    for enemy in found:
        context.tell(state.seats_of(side), spotted_line(enemy), spotted_cue(enemy))
    return found


def lose_track(state: State, side: int, enemy: Fighter) -> None:
    """The side remembers where it saw the enemy, but must find them again to attack."""
    traces = state.memories[side].traces
    if enemy.seat in traces:
        traces[enemy.seat] = replace(traces[enemy.seat], lost=True)


def spotted_line(enemy: Fighter) -> Line:
    text = phrase("arena-log-spotted", enemy=enemy.name, cell=CellName(cell=enemy.cell))
    return Line(text=text, tone="alert")


def spotted_cue(enemy: Fighter) -> Cue:
    return Cue(kind="spot", unit=enemy.id, cells=[enemy.cell])
