"""Tells a GM who sees a cell."""

from engine.battle.scene_cache import FinalScenes, Scenes
from engine.board.grid import Cell
from engine.protocol.events import GM
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, Series, Text, phrase


def who_sees(scenes: Scenes | FinalScenes, cell: Cell) -> Text:
    """Whoever has the cell in sight; or, if a unit stands there, whoever sees that unit."""
    whole = scenes.seen_by(GM)
    rows = whole.board.rows if whole.board else []
    if not (0 <= cell[1] < len(rows) and 0 <= cell[0] < len(rows[0])):
        raise Refusal("refusal-bad-argument", kind="cell")
    occupied = any(unit.cell == cell for unit in whole.units)

    def sees(scene: Scene) -> bool:
        if occupied:
            return any(unit.cell == cell for unit in scene.units)
        return scene.board is not None and scene.board.visible[cell[1]][cell[0]] == "1"

    standing = {place.seat: place.name for place in whole.order if not place.out and scenes.has(place.seat)}
    names = [name for seat, name in standing.items() if sees(scenes.seen_by(seat))]
    where = CellName(cell=cell)
    return (
        phrase("gm-seen-by", cell=where, names=Series(items=names))
        if names
        else phrase("gm-seen-by-none", cell=where)
    )
