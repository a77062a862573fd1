"""The companies, fields and house rules, as a lobby shows them."""

from engine.protocol.catalogue import Catalogue, KitCard, Stat
from engine.protocol.scene import Item
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.catalogue import map_card
from engine.rulesets.frames.content import MOST_FRAMES, Content
from engine.rulesets.frames.geometry import as_shown
from engine.rulesets.frames.house_rules import SETTINGS
from engine.rulesets.frames.roster import roster_of, size_of
from engine.rulesets.frames.systems import MOST_SYSTEMS, RANGES, Loadout, count
from engine.rulesets.frames.units import ICONS, items_of


def catalogue_of(content: Content) -> Catalogue:
    kits = [kit_card(content, name) for name in content.kits]
    maps = [
        map_card(f"frames-map-{name}", name, field, field.seats, as_shown(field.rows))
        for name, field in content.maps.items()
    ]
    return Catalogue(
        phrase("frames-name"), min_seats=2, teams=False, kits=kits, maps=maps, house_rules=SETTINGS
    )


def kit_card(content: Content, kit: str) -> KitCard:
    ready = content.kits.get(kit)
    roster = roster_of(content, kit)
    frames, systems = size_of(roster.frames)
    return KitCard(
        id=kit,
        name=roster.name,
        blurb=ready.described(f"frames-kit-{kit}-blurb") if ready else phrase("frames-built-blurb"),
        icon=ready.icon if ready else "mech",
        stats=[
            Stat(label=phrase("frames-stat-frames"), value=frames, max=MOST_FRAMES),
            Stat(label=phrase("frames-stat-systems"), value=systems, max=MOST_FRAMES * MOST_SYSTEMS),
        ],
        items=[Item(make.text, _icon(loadout), described(loadout)) for make, loadout in roster.frames],
    )


def described(loadout: Loadout) -> Text:
    return Series([item.name for item in items_of(loadout)]) if loadout else phrase("frames-no-systems")


def _icon(loadout: Loadout) -> str:
    weapon = max(RANGES, key=lambda band: count(loadout, band))
    return ICONS[weapon] if count(loadout, weapon) else "mech"
