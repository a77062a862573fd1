"""The Arena's kits, maps and house rules, as a lobby shows them."""

from msgspec.structs import replace

from engine.protocol.catalogue import Catalogue, MapCard
from engine.protocol.prompt import Choice
from engine.protocol.scene import Item
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import catalogue, map_cards
from engine.rules.toolkit.shipped import read_sections
from engine.rulesets.arena.content import CRATE, OBJECTIVE, Content, Kit, Map
from engine.rulesets.arena.features import layout_of
from engine.rulesets.arena.house_rules import settings_for
from engine.rulesets.arena.markers import fixtures
from engine.rulesets.arena.names import carried_item, gun_item, knife_item
from engine.rulesets.arena.opening import guns_of

KIT_SETS = {"field": read_sections(Content, "field.toml")}


def catalogue_of(content: Content) -> Catalogue:
    def figures(kit: Kit) -> dict[str, int]:
        worn = [
            (content.items[name], count) for name, count in kit.items.items() if not content.items[name].aim
        ]
        ap = content.numbers.action_points + kit.ap + sum(item.does.ap * count for item, count in worn)
        damage = content.weapons[kit.main].damage
        return {"arena-stat-armour": content.armour_of(kit), "arena-ap": ap, "arena-stat-damage": damage}

    def items(kit_id: str, kit: Kit) -> list[Item]:
        carried = (carried_item(name, content.items[name], count) for name, count in kit.items.items())
        return [*map(gun_item, guns_of(content, kit_id)), knife_item(kit.knife), *carried]

    maps = [_with_features(card, content.maps[card.id]) for card in map_cards("arena", content.maps)]
    kit_sets = [Choice(value=name, label=phrase(f"arena-kit_set-{name}")) for name in KIT_SETS]
    offered = catalogue("arena", content.kits, figures, items, maps, settings_for(content.maps))
    return replace(offered, kit_sets=kit_sets)


def _with_features(card: MapCard, arena: Map) -> MapCard:
    """A place for a hidden hazard shows as floor."""
    layout = layout_of(arena, "hold" if arena.marked(OBJECTIVE) else "last_standing")
    return replace(card, markers=fixtures(arena.field, layout, layout.doors, arena.area_of(CRATE), 0))
