"""The kits, scenes and house rules of Initiative Stack, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.scene import Item
from engine.protocol.text import phrase, verbatim
from engine.rules.toolkit.catalogue import catalogue, scene_cards
from engine.rules.toolkit.params import choices
from engine.rulesets.stack.content import Content, Kit
from engine.rulesets.stack.fighter import FISTS
from engine.rulesets.stack.names import gear

HEALTHS = (10, 20, 30, 50)


def catalogue_of(content: Content) -> Catalogue:
    def items(kit_id: str, kit: Kit) -> list[Item]:
        return gear(kit, content.weapons.get(kit.weapon, FISTS))

    maps = scene_cards("stack", content.scenes)
    healths = choices({hp: verbatim(hp) for hp in sorted({*HEALTHS, content.numbers.health})})
    health = Setting("health", phrase("stack-hp"), healths, default=str(content.numbers.health))
    return catalogue("stack", content.kits, _figures, items, maps, [health])


def _figures(kit: Kit) -> dict[str, int]:
    skills = {f"stack-term-{skill}": getattr(kit, skill) for skill in ("attack", "dodge", "block")}
    return skills | {"stack-initiative": kit.reaction + kit.wits}
