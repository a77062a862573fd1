"""The heroes, scenes and house rules of Roll and Keep, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.scene import Item
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import catalogue, map_card
from engine.rules.toolkit.params import choices
from engine.rulesets.rollkeep.cards import TRAITS, items_of
from engine.rulesets.rollkeep.content import Content, Kit

_ENDINGS = {ending: phrase(f"rollkeep-house-ending-{ending}") for ending in ("finish", "first_blood")}
_SETTINGS = [Setting("ending", phrase("rollkeep-house-ending"), choices(_ENDINGS), default="finish")]


def catalogue_of(content: Content) -> Catalogue:
    def items(kit_id: str, kit: Kit) -> tuple[Item, Item]:
        return items_of(kit, content.weapons[kit.weapon])

    maps = [
        map_card(f"rollkeep-scene-{name}", name, stage, stage.seats) for name, stage in content.scenes.items()
    ]
    return catalogue("rollkeep", content.kits, _figures, items, maps, _SETTINGS)


def _figures(kit: Kit) -> dict[str, int]:
    return {f"rollkeep-trait-{trait}": kit.rank(trait) for trait in TRAITS}
