"""Keeps a side's memory of doors, smoke, crates and lying items up with what it sees."""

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
        noticed = stale & seen | _doors_glimpsed(state, side, stale & ~seen, seen, looking_around)
        changes["shut"] = known.shut ^ noticed
    if known.smoke != truth.smoke:
        in_view = seen | _sight(state, field, side, looking_around).smoke
        changes["smoke"] = known.smoke & ~in_view | truth.smoke & in_view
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


def _doors_glimpsed(state: State, side: int, doors: Area, seen: Area, looking_around: Fighter | None) -> Area:
    """Those whose centre is out of sight, though the side looks through a part of the doorway, or at it."""
    ground, glimpsed = state.terms.field, 0
    for cell in ground.cells(doors):
        if ground.square(cell, 1) & seen:
            otherwise = with_walls(ground, state.features.shut ^ ground.bit(cell))
            actual = _sight(state, state.field, side, looking_around)
            if _sight(state, otherwise, side, looking_around) != actual:
                glimpsed |= ground.bit(cell)
    return glimpsed


def _sight(state: State, field: Field, side: int, looking_around: Fighter | None) -> Sight:
    clear = smoke = 0
    for fighter in state.fighters:
        if fighter.side == side and not fighter.out:
            facing = None if fighter is looking_around else fighter.facing
            sight = through_smoke(field, state.features.smoke, fighter.cell, facing, fighter.is_blinded)
            clear, smoke = clear | sight.clear, smoke | sight.smoke
    return Sight(clear, smoke)
