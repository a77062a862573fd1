"""The Arena's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue
from engine.protocol.scene import Item
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import compared, kit_card, map_card
from engine.rulesets.arena.content import Content, Kit
from engine.rulesets.arena.house_rules import SETTINGS
from engine.rulesets.arena.names import gun_item, knife_item
from engine.rulesets.arena.opening import guns_of


def catalogue_of(content: Content) -> Catalogue:
    stats = compared({name: _figures(content, kit) for name, kit in content.kits.items()})
    kits = [
        kit_card("arena", name, kit, kit.icon, stats[name], _items(content, name))
        for name, kit in content.kits.items()
    ]
    maps = [
        map_card(f"arena-map-{name}", name, arena, arena.room, arena.field.rows)
        for name, arena in content.maps.items()
    ]
    return Catalogue(
        phrase("arena-name"), min_seats=2, teams=True, kits=kits, maps=maps, house_rules=SETTINGS
    )


def _figures(content: Content, kit: Kit) -> dict[str, int]:
    return {
        "arena-stat-armour": kit.armour,
        "arena-ap": content.numbers.action_points + kit.ap,
        "arena-stat-damage": content.weapons[kit.main].damage,
    }


def _items(content: Content, kit: str) -> list[Item]:
    return [*map(gun_item, guns_of(content, kit)), knife_item(content.kits[kit].knife)]
