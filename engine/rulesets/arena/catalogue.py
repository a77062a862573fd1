"""The Arena's kits, maps and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Stat
from engine.protocol.text import phrase
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.house_rules import SETTINGS
from engine.rulesets.arena.names import gun_item, knife_item
from engine.rulesets.arena.opening import guns_of


def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(
        name=phrase("arena-name"),
        min_seats=2,
        teams=True,
        kits=[_kit_card(content, kit) for kit in content.kits],
        maps=[
            MapCard(
                id=name,
                name=arena.called(f"arena-map-{name}"),
                blurb=arena.described(f"arena-map-{name}-blurb"),
                rows=arena.field.rows,
                max_seats=arena.room,
            )
            for name, arena in content.maps.items()
        ],
        house_rules=SETTINGS,
    )


def _kit_card(content: Content, name: str) -> KitCard:
    kit, rivals, base_ap = content.kits[name], content.kits.values(), content.numbers.action_points
    return KitCard(
        id=name,
        name=kit.called(f"arena-kit-{name}"),
        blurb=kit.described(f"arena-kit-{name}-blurb"),
        icon=kit.icon,
        stats=[
            Stat(
                label=phrase("arena-stat-armour"), value=kit.armour, max=max(1, *(it.armour for it in rivals))
            ),
            Stat(label=phrase("arena-ap"), value=base_ap + kit.ap, max=base_ap + max(it.ap for it in rivals)),
            Stat(
                label=phrase("arena-stat-damage"),
                value=content.weapons[kit.main].damage,
                max=max(content.weapons[it.main].damage for it in rivals),
            ),
        ],
        items=[*map(gun_item, guns_of(content, name)), knife_item(kit.knife)],
    )
