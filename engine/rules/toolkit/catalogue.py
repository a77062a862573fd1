"""The cards and house rules that a ruleset shows in a lobby."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Setting, Stat
from engine.protocol.scene import Item
from engine.protocol.text import Text, phrase
from engine.rules.content import Named
from engine.rules.toolkit.maps import MapWithStarts
from engine.rules.toolkit.params import choices


def map_card(key: str, map_id: str, entry: Named, seats: int, rows: Sequence[str] = ()) -> MapCard:
    """A shipped map's name is the locale's `key`, and its blurb KEY-blurb."""
    blurb = entry.described(f"{key}-blurb")
    return MapCard(id=map_id, name=entry.called(key), blurb=blurb, rows=list(rows), max_seats=seats)


def catalogue(
    ruleset: str,
    kits: Mapping[str, Any],
    figures: Callable[[Any], Mapping[str, int]],
    items: Callable[[str, Any], Iterable[Item]],
    maps: list[MapCard],
    house_rules: list[Setting],
) -> Catalogue:
    """`kits` are Named, with an `icon`. A kit's `figures`, by their labels' keys, are shown as bars."""
    stats = compared({kit_id: figures(kit) for kit_id, kit in kits.items()})
    cards = [
        kit_card(ruleset, kit_id, kit, kit.icon, stats[kit_id], items(kit_id, kit))
        for kit_id, kit in kits.items()
    ]
    name = phrase(f"{ruleset}-name")
    return Catalogue(name, min_seats=2, teams=True, kits=cards, maps=maps, house_rules=house_rules)


def scene_cards(ruleset: str, scenes: Mapping[str, Any]) -> list[MapCard]:
    """For a ruleset with no board. `scenes` are Named, with `seats`."""
    return [map_card(f"{ruleset}-scene-{name}", name, scene, scene.seats) for name, scene in scenes.items()]


def map_cards(ruleset: str, maps: Mapping[str, MapWithStarts]) -> list[MapCard]:
    return [
        map_card(f"{ruleset}-map-{map_id}", map_id, entry, entry.room, entry.field.rows)
        for map_id, entry in maps.items()
    ]


def kit_card(
    ruleset: str, kit_id: str, kit: Named, icon: str, stats: list[Stat], items: Iterable[Item]
) -> KitCard:
    key = f"{ruleset}-kit-{kit_id}"
    blurb = kit.described(f"{key}-blurb")
    return KitCard(id=kit_id, name=kit.called(key), blurb=blurb, icon=icon, stats=stats, items=list(items))


def compared(figures: Mapping[str, Mapping[str, int]]) -> dict[str, list[Stat]]:
    """Turns each kit's figures, by their labels' keys, into bars that are full for the best kit."""
    return {
        kit_id: [
            Stat(label=phrase(key), value=value, max=max(1, *(rival[key] for rival in figures.values())))
            for key, value in own.items()
        ]
        for kit_id, own in figures.items()
    }


def house_rule(
    ruleset: str,
    rules: type[Struct],
    name: str,
    labels: Mapping[int, Text] | None = None,
    versus_only: bool = False,
) -> Setting:
    """Offers a struct's field and its default. A Literal lists its own values; a number needs `labels`."""
    field = next(field for field in fields(rules) if field.name == name)
    word = name.replace("_", "-")
    values = labels or {value: phrase(f"{ruleset}-house-{word}-{value}") for value in get_args(field.type)}
    label = phrase(f"{ruleset}-house-{word}")
    return Setting(name, label, choices(values), default=str(field.default), versus_only=versus_only)
