"""The companies, fields and house rules, as a lobby shows them."""

from engine.board.field import BARRIER
from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Stat
from engine.protocol.scene import Item
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.frames.content import MOST_FRAMES, Content
from engine.rulesets.frames.geometry import ground_of
from engine.rulesets.frames.house_rules import SETTINGS
from engine.rulesets.frames.opening import size_of
from engine.rulesets.frames.roster import roster_of
from engine.rulesets.frames.systems import MOST_SYSTEMS, RANGES, Loadout, count
from engine.rulesets.frames.units import ICONS, items_of


def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(
        name=phrase("frames-name"),
        min_seats=2,
        teams=False,
        kits=[
            kit_card(content, it, kit.described(f"frames-kit-{it}-blurb")) for it, kit in content.kits.items()
        ],
        maps=[
            MapCard(
                id=name,
                name=field.called(f"frames-map-{name}"),
                blurb=field.described(f"frames-map-{name}-blurb"),
                rows=ground_of(" ".join(field.rows).replace(BARRIER, "1")).rows,
                max_seats=field.seats,
            )
            for name, field in content.maps.items()
        ],
        house_rules=SETTINGS,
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
            Item(name=it.make.text, icon=_icon(it.loadout), detail=described(it.loadout))
            for it in roster.frames
        ],
    )


def described(loadout: Loadout) -> Text:
    return Series(items=[item.name for item in items_of(loadout)]) if loadout else phrase("frames-no-systems")


def _icon(loadout: Loadout) -> str:
    weapon = max(RANGES, key=lambda it: count(loadout, it))
    return ICONS[weapon] if count(loadout, weapon) else "mech"
