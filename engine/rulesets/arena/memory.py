"""Keeps each side's memory up with what it sees, and tells it whom it has just found."""

from msgspec.structs import replace

from engine.board.field import Area
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.fighter import Fighter, unit_id
from engine.rulesets.arena.state import SeenDrop, State, Trace


def remember(state: State, side: int, seen: Area) -> list[Fighter]:
    """Notes what is in the area, and returns the enemies there whom the side had not yet seen this turn."""
    memory, turn, bit = state.memories[side], state.turn.number, state.field.bit
    if side == state.mover.side:
        state.observations_of(side).sweep(turn, seen)
    found = []
    for enemy in state.enemies_in(seen, side):
        if enemy.seat not in memory.traces or not memory.traces[enemy.seat].holds_on(turn):
            found.append(enemy)
        memory.traces[enemy.seat] = Trace(cell=enemy.cell, facing=enemy.facing, turn=turn)
    drops = [drop for drop in memory.drops if not seen & bit(drop.cell)]
    drops += [SeenDrop(cell=drop.cell, look=drop.gun.look) for drop in state.drops if seen & bit(drop.cell)]
    # Sorted, or their order would tell which fell first.
    memory.drops = sorted(drops, key=lambda drop: (drop.cell, drop.look.id))
    return found


def remember_all(state: State) -> None:
    """Starts a turn: whoever is in sight counts as seen during it, and is no news."""
    for side in state.sides_standing:
        remember(state, side, state.sight(side))


def update_memories(state: State, context: ActionContext, but: int | None = None) -> None:
    """Lets every side, or every side but one, take in what has changed before its eyes."""
    for side in state.sides_standing:
        if side != but:
            for enemy in remember(state, side, state.sight(side)):
                context.tell(state.seats_of(side), spotted_line(enemy), spotted_cue(enemy))


def lose_track(state: State, side: int, enemy: Fighter) -> None:
    """The side remembers where it saw the enemy, but must find them again to attack."""
    traces = state.memories[side].traces
    if enemy.seat in traces:
        traces[enemy.seat] = replace(traces[enemy.seat], lost=True)


def spotted_line(enemy: Fighter) -> Line:
    text = phrase("arena-log-spotted", enemy=enemy.name, cell=CellName(cell=enemy.cell))
    return Line(text=text, tone="alert")


def spotted_cue(enemy: Fighter) -> Cue:
    return Cue(kind="spot", unit=unit_id(enemy.seat), cells=[enemy.cell])
