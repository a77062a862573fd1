"""Where a frame can go, and its going there."""

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.paths import reach_by_steps
from engine.protocol.events import Cue
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import cells
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Loadout, vaults


def reaches(position: Position, frame: Frame, systems: Loadout, most: int) -> list[Area]:
    """For each length of move from 0 up, the cells that it could end on, its own included."""
    field, barricades, _ = position.ground
    areas = reach_by_steps(field, frame.cell, most, _obstacles(position, frame, systems))
    return [area & ~barricades | field.bit(frame.cell) for area in areas]


def destinations(position: Position) -> Area:
    """Those of the frame whose turn it is."""
    areas = reaches(position, position.actor, position.turn.systems, position.turn.value("move"))
    return areas[-1] & ~areas[0]


def route(position: Position, waypoints: list[Cell]) -> list[Cell]:
    """Every step of that frame's move, or a Refusal."""
    if not waypoints:
        return []
    frame = position.actor
    turn = position.turn
    obstacles = _obstacles(position, frame, turn.systems)
    steps = cells.route("frames", position.field, frame.cell, waypoints, obstacles)
    if steps[-1] in position.ground.strengths:
        raise Refusal("frames-refusal-taken", cell=CellName(steps[-1]))
    if steps[-1] == frame.cell:
        raise Refusal("frames-refusal-already-there")
    if len(steps) > turn.value("move"):
        raise Refusal("frames-refusal-too-far", cells=len(steps), move=turn.value("move"))
    return steps


def walk(position: Position, context: ActionContext, frame: Frame, steps: list[Cell], key: str) -> None:
    cue = Cue("move", frame.tag, origin=frame.cell, cells=steps)
    frame.post = steps[-1]
    context.announce(phrase(key, frame=frame.name, cell=CellName(frame.cell)), cue=cue)
    review_bases(position, context)


def _obstacles(position: Position, frame: Frame, systems: Loadout) -> Area:
    others = position.occupied & ~position.field.bit(frame.cell)
    return others if vaults(systems) else others | position.ground.barricades
