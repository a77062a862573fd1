"""Where a frame can go, and its going there."""

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.paths import shortest_way
from engine.protocol.events import Cue
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.frame_turn import Turn
from engine.rulesets.frames.geometry import widened
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Loadout, vaults


def reaches(position: Position, frame: Frame, systems: Loadout, most: int) -> list[Area]:
    """For each length of move from 0 up, the cells that it could end on, its own included."""
    field, barricades, *_ = position.ground
    passable = ~_obstacles(position, frame, systems)
    reached = field.bit(frame.cell)
    areas = [reached]
    for _ in range(most):
        reached = widened(field, reached) & passable
        areas.append(reached & ~barricades)
    return areas


def destinations(position: Position, turn: Turn) -> Area:
    areas = reaches(position, position.frame(turn.tag), turn.systems, turn.value("move"))
    return areas[-1] & ~areas[0]


def route(position: Position, turn: Turn, waypoints: list[Cell]) -> list[Cell]:
    """Every step of the move, or a Refusal."""
    frame = position.frame(turn.tag)
    field = position.field
    obstacles = _obstacles(position, frame, turn.systems)
    trail = [frame.cell]
    for cell in waypoints:
        if cell not in field:
            raise Refusal("frames-refusal-off-the-field")
        if field.covers(obstacles, cell):
            raise Refusal("frames-refusal-taken", cell=CellName(cell=cell))
        way = shortest_way(field, trail[-1], cell, obstacles)
        if way is None:
            raise Refusal("frames-refusal-no-way", cell=CellName(cell=cell))
        trail += way
    if trail[-1] in position.ground.strengths:
        raise Refusal("frames-refusal-taken", cell=CellName(cell=trail[-1]))
    if trail[-1] == frame.cell:
        raise Refusal("frames-refusal-already-there")
    if len(trail) - 1 > turn.value("move"):
        raise Refusal("frames-refusal-too-far", cells=len(trail) - 1, move=turn.value("move"))
    return trail[1:]


def walk(position: Position, context: ActionContext, frame: Frame, steps: list[Cell]) -> None:
    cue = Cue(kind="move", unit=frame.tag, origin=frame.cell, cells=steps)
    frame.post = steps[-1]
    journal.say(context, phrase("frames-log-move", frame=frame.name, cell=CellName(cell=frame.cell)), cue)
    review_bases(position, context)


def _obstacles(position: Position, frame: Frame, systems: Loadout) -> Area:
    others = position.occupied & ~position.field.bit(frame.cell)
    return others if vaults(systems) else others | position.ground.barricades
