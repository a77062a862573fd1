"""The Arena's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue
from engine.protocol.scene import Item
from engine.rules.toolkit.catalogue import catalogue, map_cards
from engine.rulesets.arena.content import Content, Kit
from engine.rulesets.arena.house_rules import SETTINGS
from engine.rulesets.arena.names import gun_item, knife_item
from engine.rulesets.arena.opening import guns_of


def catalogue_of(content: Content) -> Catalogue:
    def figures(kit: Kit) -> dict[str, int]:
        ap, damage = content.numbers.action_points + kit.ap, content.weapons[kit.main].damage
        return {"arena-stat-armour": kit.armour, "arena-ap": ap, "arena-stat-damage": damage}

    def items(kit_id: str, kit: Kit) -> list[Item]:
        return [*map(gun_item, guns_of(content, kit_id)), knife_item(kit.knife)]

    return catalogue("arena", content.kits, figures, items, map_cards("arena", content.maps), SETTINGS)
