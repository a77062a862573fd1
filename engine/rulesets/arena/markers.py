"""How the features of a map, and the score, are shown."""

from collections.abc import Iterator
from functools import lru_cache

from engine.board.field import Area, Field
from engine.protocol.scene import Marker, Track
from engine.protocol.text import Series, phrase
from engine.rulesets.arena.conditions import supplies_from
from engine.rulesets.arena.features import Features, Layout
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.names import item_name

_MOST_SCORES = 2
"""With more sides than this, only the viewer's and those that have scored are shown."""


def markers_for(known: Knowledge) -> list[Marker]:
    terms, features = known.terms, known.features
    markers = fixtures(terms.field, terms.layout, features.shut, features.crates, features.searched)
    if features.hazards or features.piles or features.traps or features.artefact:
        sides = tuple((seat, friend.side) for seat, friend in known.friends.items())
        return markers + _finds(terms.field, terms.supplies, features, sides)
    return markers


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
    markers = [*_on_each(field, features.hazards, "hazard")]
    for trap in features.traps:
        label = phrase("arena-marker-trap", item=item_name(trap.item, items[trap.item]))
        markers.append(Marker(trap.cell, "trap", label, None if trap.owner is None else side_of[trap.owner]))
    for pile in features.piles:
        item = items[pile.item]
        count = pile.count if pile.count > 1 else None
        markers.append(Marker(pile.cell, item.picture, item_name(pile.item, item), value=count))
    if features.artefact:
        markers.append(Marker(features.artefact, "artefact", phrase("arena-marker-artefact")))
    return markers


def _on_each(field: Field, area: Area, icon: str) -> Iterator[Marker]:
    return (Marker(cell, icon, phrase(f"arena-marker-{icon}")) for cell in field.cells(area))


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
