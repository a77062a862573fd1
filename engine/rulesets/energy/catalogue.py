"""Energy's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue
from engine.protocol.scene import Item
from engine.rules.toolkit.catalogue import catalogue, map_cards
from engine.rulesets.energy.content import Content, Kit
from engine.rulesets.energy.house_rules import SETTINGS
from engine.rulesets.energy.names import character_of, items_of


def catalogue_of(content: Content) -> Catalogue:
    def figures(kit: Kit) -> dict[str, int]:
        tp, spells = content.numbers.allowance(kit.level), len(set(kit.magic))
        return {"energy-tp": tp, "energy-stat-spells": spells, "energy-medicines": kit.medicines}

    def items(kit_id: str, kit: Kit) -> list[Item]:
        return items_of(character_of(content, kit_id), kit.medicines)

    return catalogue("energy", content.kits, figures, items, map_cards("energy", content.maps), SETTINGS)
