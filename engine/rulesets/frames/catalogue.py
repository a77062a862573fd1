"""The companies, fields and house rules, as a lobby shows them."""

from engine.board.field import BARRIER
from engine.protocol.catalogue import Catalogue, KitCard, Stat
from engine.protocol.scene import Item
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.catalogue import map_card
from engine.rulesets.frames.content import MOST_FRAMES, Content
from engine.rulesets.frames.geometry import ground_of
from engine.rulesets.frames.house_rules import SETTINGS
from engine.rulesets.frames.opening import size_of
from engine.rulesets.frames.roster import roster_of
from engine.rulesets.frames.systems import MOST_SYSTEMS, RANGES, Loadout, count
from engine.rulesets.frames.units import ICONS, items_of


def catalogue_of(content: Content) -> Catalogue:
    kits = [
        kit_card(content, name, kit.described(f"frames-kit-{name}-blurb"))
        for name, kit in content.kits.items()
    ]
    maps = [
        map_card(f"frames-map-{name}", name, field, field.seats, _as_shown(field.rows))
        for name, field in content.maps.items()
    ]
    return Catalogue(
        phrase("frames-name"), min_seats=2, teams=False, kits=kits, maps=maps, house_rules=SETTINGS
    )


def kit_card(content: Content, kit: str, blurb: Text) -> KitCard:
    roster = roster_of(content, kit)
    frames, systems = size_of(roster.frames)
    return KitCard(
        id=kit,
        name=roster.name,
        blurb=blurb,
        icon=content.kits[kit].icon if kit in content.kits else "mech",
        stats=[
            Stat(label=phrase("frames-stat-frames"), value=frames, max=MOST_FRAMES),
            Stat(label=phrase("frames-stat-systems"), value=systems, max=MOST_FRAMES * MOST_SYSTEMS),
        ],
        items=[
            Item(name=frame.make.text, icon=_icon(frame.loadout), detail=described(frame.loadout))
            for frame in roster.frames
        ],
    )


def described(loadout: Loadout) -> Text:
    return Series([item.name for item in items_of(loadout)]) if loadout else phrase("frames-no-systems")


def _as_shown(rows: list[str]) -> list[str]:
    return ground_of(" ".join(rows).replace(BARRIER, "1")).rows


def _icon(loadout: Loadout) -> str:
    weapon = max(RANGES, key=lambda band: count(loadout, band))
    return ICONS[weapon] if count(loadout, weapon) else "mech"
