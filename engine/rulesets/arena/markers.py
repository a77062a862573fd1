"""How the features of a map, and the score, are shown."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import UNSET

from engine.board.field import Area, Field
from engine.board.grid import Cell
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.protocol.scene import Marker, Track
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.arena.conditions import supplies_from
from engine.rulesets.arena.features import Features, Layout
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.names import item_name
from engine.rulesets.arena.state import State

_MOST_SCORES = 2
"""With more sides than this, only the viewer's and those that have scored are shown."""
_ACTIONS = {
    "door_shut": "open_door",
    "door_open": "close_door",
    "crate": "search",
    "artefact": "take_artefact",
}


def markers_for(known: Knowledge) -> list[Marker]:
    terms, features = known.terms, known.features
    markers = fixtures(terms.field, terms.layout, features.shut, features.crates, features.searched)
    if features.hazards or features.piles or features.traps or features.artefact:
        sides = tuple((seat, friend.side) for seat, friend in known.friends.items())
        markers = markers + _finds(terms.field, terms.supplies, features, sides)
    return markers + _noises(known) if known.observations and known.observations.noises else markers


@lru_cache(maxsize=1024)
def fixtures(field: Field, layout: Layout, shut: Area, crates: Area, searched: Area) -> list[Marker]:
    areas = {
        "door_shut": layout.doors & shut,
        "door_open": layout.doors & ~shut,
        "crate": crates & ~searched,
        "crate_empty": searched,
        "hazard": layout.hazards,
        "exit": layout.exits,
        "objective": field.bit(layout.objective) if layout.objective and not layout.exits else 0,
    }
    markers = (marker for icon, area in areas.items() for marker in _on_each(field, area, icon))
    # In reading order, so that a door which opens changes one of them, and moves none.
    return sorted(markers, key=lambda marker: marker.cell[::-1])


@lru_cache(maxsize=1024)
def _finds(
    field: Field, supplies: str, features: Features, sides: tuple[tuple[int, int], ...]
) -> list[Marker]:
    items, side_of = supplies_from(supplies).items, dict(sides)
    hidden = phrase("arena-marker-hidden_hazard")
    markers = [Marker(cell, "hazard", hidden) for cell in field.cells(features.hazards)]
    for trap in features.traps:
        label = phrase("arena-marker-trap", item=item_name(trap.item, items[trap.item]))
        markers.append(Marker(trap.cell, "trap", label, None if trap.owner is None else side_of[trap.owner]))
    for pile in features.piles:
        item = items[pile.item]
        count = pile.count if pile.count > 1 else None
        take = Action("take_item", {"item": pile.item})
        markers.append(Marker(pile.cell, item.picture, item_name(pile.item, item), value=count, action=take))
    if features.artefact:
        markers += _on_each(field, field.bit(features.artefact), "artefact")
    return markers


def _noises(known: Knowledge) -> list[Marker]:
    """Those that other sides have made within the last round."""
    assert known.observations
    standing = sum(not member.out for member in (known.friends | known.strangers).values())
    markers = {}
    for noise in known.observations.noises:
        if known.turn - noise.turn <= standing and noise.mover not in known.friends:
            kind, bearing = "blast" if noise.is_blast else "shot", phrase(f"arena-bearing-{noise.bearing}")
            label = phrase("arena-marker-noise", kind=kind, bearing=bearing)
            markers[noise.cell, noise.bearing] = Marker(noise.cell, "noise", label, bearing=noise.bearing)
    return [*markers.values()]


def _on_each(field: Field, area: Area, icon: str) -> Iterator[Marker]:
    label, action = phrase(f"arena-marker-{icon}"), Action(_ACTIONS[icon]) if icon in _ACTIONS else UNSET
    return (Marker(cell, icon, label, action=action) for cell in field.cells(area))


def labels_on(state: State, cell: Cell) -> list[Text]:
    """Of all that is truly on a cell besides its terrain, a fighter or a gun."""
    known = knowledge_of(state, GM)
    labels = [marker.label for marker in markers_for(known) if marker.cell == cell]
    smoke = [phrase("arena-marker-smoke")] if known.field.covers(known.features.smoke, cell) else []
    return [*labels, *smoke]


def score_tracks(known: Knowledge) -> list[Track]:
    sides = {seat: member.side for seat, member in sorted((known.friends | known.strangers).items())}
    all_sides, needed = sorted(set(sides.values())), known.terms.gear.numbers.hold_points
    return [
        Track(
            id=f"score{side}",
            label=Series([known.name_of(seat) for seat in sides if sides[seat] == side]),
            value=known.scores.get(side, 0),
            max=needed,
            side=side,
            caption=phrase("arena-points"),
        )
        for side in all_sides
        if len(all_sides) <= _MOST_SCORES or side in known.scores or side == sides.get(known.viewer)
    ]
