"""The kits, scenes and house rules of Initiative Stack, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.text import phrase, verbatim
from engine.rules.toolkit.catalogue import compared, kit_card, map_card
from engine.rules.toolkit.params import choices
from engine.rulesets.stack.content import MOST_SEATS, Content, Kit
from engine.rulesets.stack.fighter import FISTS
from engine.rulesets.stack.names import gear

HEALTHS = (10, 20, 30, 50)


def catalogue_of(content: Content) -> Catalogue:
    stats = compared({name: _figures(kit) for name, kit in content.kits.items()})
    kits = [
        kit_card("stack", name, kit, kit.icon, stats[name], gear(kit, content.weapons.get(kit.weapon, FISTS)))
        for name, kit in content.kits.items()
    ]
    maps = [
        map_card(f"stack-scene-{name}", name, stage, MOST_SEATS) for name, stage in content.scenes.items()
    ]
    healths = choices({hp: verbatim(hp) for hp in sorted({*HEALTHS, content.numbers.health})})
    health = Setting("health", phrase("stack-hp"), healths, default=str(content.numbers.health))
    return Catalogue(
        phrase("stack-name"), min_seats=2, teams=True, kits=kits, maps=maps, house_rules=[health]
    )


def _figures(kit: Kit) -> dict[str, int]:
    return {
        "stack-term-attack": kit.attack,
        "stack-term-dodge": kit.dodge,
        "stack-term-block": kit.block,
        "stack-initiative": kit.reaction + kit.wits,
    }
