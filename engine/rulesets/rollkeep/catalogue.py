"""The heroes, scenes and house rules of Roll and Keep, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import catalogue, scene_cards
from engine.rules.toolkit.params import choices
from engine.rulesets.rollkeep.cards import TRAITS, items_of
from engine.rulesets.rollkeep.content import Content

_ENDINGS = {ending: phrase(f"rollkeep-house-ending-{ending}") for ending in ("finish", "first_blood")}
_SETTINGS = [Setting("ending", phrase("rollkeep-house-ending"), choices(_ENDINGS), default="finish")]


def catalogue_of(content: Content) -> Catalogue:
    return catalogue(
        "rollkeep",
        content.kits,
        figures=lambda kit: {f"rollkeep-trait-{trait}": kit.rank(trait) for trait in TRAITS},
        items=lambda kit_id, kit: items_of(kit, content.weapons[kit.weapon]),
        maps=scene_cards("rollkeep", content.scenes),
        house_rules=_SETTINGS,
    )
