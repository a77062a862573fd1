"""Keeps a side's memory of doors, smoke, crates and lying items up with what it sees."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.board.field import Area, Field, with_walls
from engine.board.sight import Sight, through_smoke
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.state import State


def notice_features(state: State, side: int, seen: Area, looking_around: Fighter | None) -> None:
    """Traps and hidden hazards are never seen."""
    memory, field = state.memories[side], state.field
    known, truth = memory.features, state.features
    changes: dict[str, object] = {}
    if stale := known.shut ^ truth.shut:
        glimpsed = _glimpsed(field, stale & ~seen, lambda doors: _sight(state, side, looking_around, doors))
        changes["shut"] = known.shut ^ (stale & seen | glimpsed)
    if stale := known.smoke ^ truth.smoke:
        in_view = seen | _sight(state, side, looking_around).smoke
        glimpsed = _glimpsed(
            field, stale & ~in_view, lambda cells: _sight(state, side, looking_around, 0, cells)
        )
        changes["smoke"] = known.smoke ^ (stale & in_view | glimpsed)
    if (known.crates ^ truth.crates | known.searched ^ truth.searched) & seen:
        changes["crates"] = known.crates & ~seen | truth.crates & seen
        changes["searched"] = known.searched & ~seen | truth.searched & seen
    if known.piles != truth.piles:
        unseen = [pile for pile in known.piles if not field.covers(seen, pile.cell)]
        in_sight = [pile for pile in truth.piles if field.covers(seen, pile.cell)]
        changes["piles"] = tuple(sorted(unseen + in_sight))
    if known.artefact != truth.artefact:
        if truth.artefact and field.covers(seen, truth.artefact):
            changes["artefact"] = truth.artefact
        elif known.artefact and field.covers(seen, known.artefact):
            changes["artefact"] = None
    if changes:
        memory.features = replace(known, **changes)


def learn_doors(state: State, side: int, doors: Area) -> None:
    memory = state.memories[side]
    known = memory.features
    memory.features = replace(known, shut=known.shut & ~doors | state.features.shut & doors)


def _glimpsed(field: Field, stale: Area, sight_if_changed: Callable[[Area], Sight]) -> Area:
    """Of the stale cells, whose centres are out of sight, those that make a difference to what is seen."""
    if not stale or sight_if_changed(stale) == (actual := sight_if_changed(0)):
        return 0
    return field.area(cell for cell in field.cells(stale) if sight_if_changed(field.bit(cell)) != actual)


def _sight(
    state: State, side: int, looking_around: Fighter | None, swung: Area = 0, misted: Area = 0
) -> Sight:
    """As it would be with those doors the other way, and the smoke in those cells come or gone."""
    field = with_walls(state.terms.field, state.features.shut ^ swung)
    clear = faces = 0
    for fighter in state.fighters:
        if fighter.side == side and not fighter.out:
            facing = None if fighter is looking_around else fighter.facing
            sight = through_smoke(
                field, state.features.smoke ^ misted, fighter.cell, facing, fighter.is_blinded
            )
            clear, faces = clear | sight.clear, faces | sight.smoke
    return Sight(clear, faces)
