"""An enemy that guards or patrols until it is roused. It goes by its own scene and nothing else."""

from collections.abc import Iterator
from itertools import pairwise

from engine.board.field import Field, field_of
from engine.board.grid import Cell, distance
from engine.board.paths import shortest_way
from engine.protocol.prompt import Action, Prompt
from engine.protocol.scene import Preview, Scene, Unit
from engine.rules.encounter import Enemy

ROUSED_WITHIN = 5
"""Cells, in rules where everybody sees everybody."""
PATROL_PACE = 4
"""Cells in a round."""


def is_hurt_or_approached(scene: Scene) -> bool:
    """With no board, everybody is near."""
    me = _acting(scene)
    if me is None or me.cell is None or ("hp" in me.gauges and me.gauges["hp"].value < me.gauges["hp"].max):
        return True
    hostile = (unit.cell for unit in scene.units if unit.cell and not (unit.friendly or unit.out))
    return any(distance(me.cell, cell) <= ROUSED_WITHIN for cell in hostile)


def walks_of_duty(scene: Scene, role: Enemy) -> Iterator[Action]:
    """Towards its post, or to where its patrol is due, the longest first. There are none once it is there."""
    me, prompt = _acting(scene), scene.prompt
    if not (me and me.cell and role.cell and scene.board and prompt):
        return
    field = field_of(" ".join(scene.board.rows))
    beat = _beat(field, [role.cell, *role.route]) if role.conduct == "patrol" else [role.cell]
    round_ = next((track.value for track in scene.tracks if track.id == "round"), 0)
    others = field.area(unit.cell for unit in scene.units if unit.cell and not unit.out) & ~field.bit(me.cell)
    goal = beat[round_ % len(beat)]
    way = shortest_way(field, me.cell, goal, others) or shortest_way(field, me.cell, goal) or []
    yield from _steps_along(scene, prompt, way)


def is_sound(foreseen: Preview) -> bool:
    return not (foreseen.refusal or foreseen.confirm)


def _acting(scene: Scene) -> Unit | None:
    mine = [unit for unit in scene.units if unit.mine]
    return mine[0] if len(mine) == 1 else next((unit for unit in mine if unit.active), None)


def _beat(field: Field, stops: list[Cell]) -> list[Cell]:
    """Where a patrol ends each round, from its first stop and back. It halts at every stop."""
    beat = []
    for here, there in pairwise([*stops, stops[0]]):
        way = shortest_way(field, here, there) or []
        beat += [here, *way[PATROL_PACE - 1 : -1 : PATROL_PACE]]
    return beat


def _steps_along(scene: Scene, prompt: Prompt, way: list[Cell]) -> Iterator[Action]:
    """The longest walk first, and last whatever opens a door in the way."""
    for option in prompt.options:
        path = next((param for param in option.params if param.kind == "path"), None)
        if path and option.enabled and len(option.params) == 1:
            reach = {*path.values()}
            yield from (Action(option.action, {path.name: [cell]}) for cell in reversed(way) if cell in reach)
            doors = (
                marker.action
                for marker in scene.markers
                if marker.cell in way[:1] and marker.cell not in reach
            )
            yield from (action for action in doors if action)
