"""The heroes, scenes and house rules of Roll and Keep, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Setting, Stat
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase
from engine.rulesets.rollkeep.cards import TRAITS, items_of
from engine.rulesets.rollkeep.content import Content

_ENDING = Setting(
    id="ending",
    label=phrase("rollkeep-house-ending"),
    choices=[
        Choice(value=it, label=phrase(f"rollkeep-house-ending-{it}")) for it in ("finish", "first_blood")
    ],
    default="finish",
)


def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(
        name=phrase("rollkeep-name"),
        min_seats=2,
        teams=True,
        kits=[_kit_card(content, kit) for kit in content.kits],
        maps=[
            MapCard(
                id=name,
                name=stage.called(f"rollkeep-scene-{name}"),
                blurb=stage.described(f"rollkeep-scene-{name}-blurb"),
                rows=[],
                max_seats=stage.seats,
            )
            for name, stage in content.scenes.items()
        ],
        house_rules=[_ENDING],
    )


def _kit_card(content: Content, name: str) -> KitCard:
    kit = content.kits[name]
    return KitCard(
        id=name,
        name=kit.called(f"rollkeep-kit-{name}"),
        blurb=kit.described(f"rollkeep-kit-{name}-blurb"),
        icon=kit.icon,
        stats=[
            Stat(
                label=phrase(f"rollkeep-trait-{trait}"),
                value=kit.rank(trait),
                max=max(rival.rank(trait) for rival in content.kits.values()),
            )
            for trait in TRAITS
        ],
        items=[*items_of(kit, content.weapons[kit.weapon])],
    )
