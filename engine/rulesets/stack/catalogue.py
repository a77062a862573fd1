"""The kits, scenes and house rules of Initiative Stack, as a lobby shows them."""

from collections.abc import Callable

from engine.protocol.catalogue import Catalogue, KitCard, MapCard, Setting, Stat
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase, verbatim
from engine.rulesets.stack.content import MOST_SEATS, Content, Kit
from engine.rulesets.stack.fighter import FISTS
from engine.rulesets.stack.names import gear, kit_name

HEALTHS = (10, 20, 30, 50)

_STATS: dict[str, Callable[[Kit], int]] = {
    "stack-term-attack": lambda kit: kit.attack,
    "stack-term-dodge": lambda kit: kit.dodge,
    "stack-term-block": lambda kit: kit.block,
    "stack-initiative": lambda kit: kit.reaction + kit.wits,
}


def catalogue_of(content: Content) -> Catalogue:
    health = content.numbers.health
    return Catalogue(
        name=phrase("stack-name"),
        min_seats=2,
        teams=True,
        kits=[_kit_card(content, name, kit) for name, kit in content.kits.items()],
        maps=[
            MapCard(
                id=name,
                name=stage.called(f"stack-scene-{name}"),
                blurb=stage.described(f"stack-scene-{name}-blurb"),
                rows=[],
                max_seats=MOST_SEATS,
            )
            for name, stage in content.scenes.items()
        ],
        house_rules=[
            Setting(
                id="health",
                label=phrase("stack-hp"),
                choices=[Choice(value=str(it), label=verbatim(it)) for it in sorted({*HEALTHS, health})],
                default=str(health),
            )
        ],
    )


def _kit_card(content: Content, name: str, kit: Kit) -> KitCard:
    return KitCard(
        id=name,
        name=kit_name(name, kit),
        blurb=kit.described(f"stack-kit-{name}-blurb"),
        icon=kit.icon,
        stats=[
            Stat(label=phrase(key), value=stat(kit), max=max(1, *map(stat, content.kits.values())))
            for key, stat in _STATS.items()
        ],
        items=gear(kit, content.weapons.get(kit.weapon, FISTS)),
    )
