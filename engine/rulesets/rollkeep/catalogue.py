"""The heroes, scenes and house rules of Roll and Keep, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import compared, kit_card, map_card
from engine.rules.toolkit.params import choices
from engine.rulesets.rollkeep.cards import TRAITS, items_of
from engine.rulesets.rollkeep.content import Content, Kit

_ENDINGS = {ending: phrase(f"rollkeep-house-ending-{ending}") for ending in ("finish", "first_blood")}
_SETTINGS = [Setting("ending", phrase("rollkeep-house-ending"), choices(_ENDINGS), default="finish")]


def catalogue_of(content: Content) -> Catalogue:
    stats = compared({name: _figures(kit) for name, kit in content.kits.items()})
    kits = [
        kit_card("rollkeep", name, kit, kit.icon, stats[name], items_of(kit, content.weapons[kit.weapon]))
        for name, kit in content.kits.items()
    ]
    maps = [
        map_card(f"rollkeep-scene-{name}", name, stage, stage.seats) for name, stage in content.scenes.items()
    ]
    return Catalogue(
        phrase("rollkeep-name"), min_seats=2, teams=True, kits=kits, maps=maps, house_rules=_SETTINGS
    )


def _figures(kit: Kit) -> dict[str, int]:
    return {f"rollkeep-trait-{trait}": kit.rank(trait) for trait in TRAITS}
