"""The names and descriptions of kits, weapons and directions."""

from functools import lru_cache

from engine.board.grid import STEPS, Direction
from engine.protocol.prompt import Param
from engine.protocol.scene import Gauge, Item
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.content import Named
from engine.rules.toolkit import params
from engine.rulesets.arena.fighter import Fighter, Gun, Look

_COMPASS = {way: phrase(f"grid-direction-{way}") for way in STEPS}


def facing_param(default: Direction | None = None, optional: bool = False) -> Param:
    return params.choice("facing", "arena-param-facing", _COMPASS, optional, default=default, compass=True)


def kit_name(fighter: Fighter) -> Text:
    return called(f"arena-kit-{fighter.kit}", fighter.kit_name)


def gun_name(gun: Gun | Look) -> Text:
    return called(f"arena-weapon-{gun.id}", gun.name)


def ruling_name(seen: bool, player: Text) -> Phrase:
    return phrase("arena-status-revealed" if seen else "arena-status-hidden", name=player)


def gun_item(gun: Gun, in_hand: bool = False) -> Item:
    return Item(
        name=gun_name(gun),
        icon=gun.icon,
        detail=phrase("arena-damage-or-head" if gun.head else "arena-damage", damage=gun.damage),
        charges=Gauge(value=gun.rounds, max=gun.magazine, label=phrase("arena-rounds"), style="pips"),
        in_hand=in_hand,
    )


def knife_item(damage: int) -> Item:
    return Item(name=phrase("arena-knife"), icon="knife", detail=phrase("arena-damage", damage=damage))


@lru_cache(maxsize=1024)
def called(key: str, name: str | None) -> Text:
    return Named(name=name).called(key)
