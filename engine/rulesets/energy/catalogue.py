"""Energy's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Stat
from engine.protocol.text import phrase
from engine.rulesets.energy.content import Content, Kit
from engine.rulesets.energy.house_rules import SETTINGS
from engine.rulesets.energy.names import character_of, items_of


def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(
        name=phrase("energy-name"),
        min_seats=2,
        teams=True,
        kits=[_kit_card(content, kit) for kit in content.kits],
        maps=[
            MapCard(
                id=name,
                name=ground.called(f"energy-map-{name}"),
                blurb=ground.described(f"energy-map-{name}-blurb"),
                rows=ground.field.rows,
                max_seats=ground.room,
            )
            for name, ground in content.maps.items()
        ],
        house_rules=SETTINGS,
    )


def _kit_card(content: Content, name: str) -> KitCard:
    kit, character = content.kits[name], character_of(content, name)
    rivals = [_figures(content, rival) for rival in content.kits.values()]
    return KitCard(
        id=name,
        name=character.name,
        blurb=kit.described(f"energy-kit-{name}-blurb"),
        icon=kit.icon,
        stats=[
            Stat(label=phrase(key), value=value, max=max(1, *(rival[key] for rival in rivals)))
            for key, value in _figures(content, kit).items()
        ],
        items=items_of(character, kit.medicines),
    )


def _figures(content: Content, kit: Kit) -> dict[str, int]:
    return {
        "energy-tp": content.numbers.allowance(kit.level),
        "energy-stat-spells": len(set(kit.magic)),
        "energy-medicines": kit.medicines,
    }
