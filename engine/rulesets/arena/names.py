"""The names and descriptions of kits and weapons."""

from functools import lru_cache

from engine.protocol.scene import Gauge, Item
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.content import Named
from engine.rulesets.arena.fighter import Fighter, Gun, Look


def kit_name(fighter: Fighter) -> Text:
    return _called(f"arena-kit-{fighter.kit}", fighter.kit_name)


def gun_name(gun: Gun | Look) -> Text:
    return _called(f"arena-weapon-{gun.id}", gun.name)


def ruling_name(seen: bool, player: Text) -> Phrase:
    return phrase("arena-status-revealed" if seen else "arena-status-hidden", name=player)


def gun_item(gun: Gun, in_hand: bool = False) -> Item:
    return _gun_item(gun.id, gun.name, gun.icon, gun.damage, gun.head, gun.rounds, gun.magazine, in_hand)


@lru_cache(maxsize=1024)
def _gun_item(
    gun: str, name: str | None, icon: str, damage: int, head: bool, rounds: int, magazine: int, in_hand: bool
) -> Item:
    return Item(
        name=_called(f"arena-weapon-{gun}", name),
        icon=icon,
        detail=phrase("arena-damage-or-head" if head else "arena-damage", damage=damage),
        charges=Gauge(value=rounds, max=magazine, label=phrase("arena-rounds"), style="pips"),
        in_hand=in_hand,
    )


@lru_cache(maxsize=1024)
def knife_item(damage: int) -> Item:
    return Item(name=phrase("arena-knife"), icon="knife", detail=phrase("arena-damage", damage=damage))


@lru_cache(maxsize=1024)
def _called(key: str, name: str | None) -> Text:
    return Named(name=name).called(key)
