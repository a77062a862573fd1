"""Energy's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import compared, kit_card, map_card
from engine.rulesets.energy.content import Content, Kit
from engine.rulesets.energy.house_rules import SETTINGS
from engine.rulesets.energy.names import character_of, items_of


def catalogue_of(content: Content) -> Catalogue:
    stats = compared({name: _figures(content, kit) for name, kit in content.kits.items()})
    kits = [
        kit_card(
            "energy", name, kit, kit.icon, stats[name], items_of(character_of(content, name), kit.medicines)
        )
        for name, kit in content.kits.items()
    ]
    maps = [
        map_card(f"energy-map-{name}", name, ground, ground.room, ground.field.rows)
        for name, ground in content.maps.items()
    ]
    return Catalogue(
        phrase("energy-name"), min_seats=2, teams=True, kits=kits, maps=maps, house_rules=SETTINGS
    )


def _figures(content: Content, kit: Kit) -> dict[str, int]:
    return {
        "energy-tp": content.numbers.allowance(kit.level),
        "energy-stat-spells": len(set(kit.magic)),
        "energy-medicines": kit.medicines,
    }
