"""The names and descriptions of kits, weapons, items and directions."""

from functools import lru_cache

from msgspec import UNSET

from engine.board.grid import STEPS, Direction
from engine.protocol.prompt import Param
from engine.protocol.scene import Gauge, Item
from engine.protocol.text import Phrase, Series, Text, phrase
from engine.rules.content import Named
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import phrase_if
from engine.rulesets.arena.content import items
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
    detail: Text = phrase("arena-damage-or-head" if gun.head else "arena-damage", damage=gun.damage)
    traits = [
        phrase_if(gun.burst, "arena-trait-burst", shots=gun.burst or 0),
        phrase_if(gun.range, "arena-trait-range", range=gun.range or 0),
        phrase_if(gun.quiet, "arena-trait-quiet"),
    ]
    return Item(
        name=gun_name(gun),
        icon=gun.icon,
        detail=Series([detail, *filter(None, traits)]) if any(traits) else detail,
        charges=Gauge(value=gun.rounds, max=gun.magazine, label=phrase("arena-rounds"), style="pips"),
        in_hand=in_hand,
    )


def knife_item(damage: int) -> Item:
    return Item(name=phrase("arena-knife"), icon="knife", detail=phrase("arena-damage", damage=damage))


def item_name(item_id: str, item: items.Item) -> Text:
    return called(f"arena-item-{item_id}", item.name)


def status_name(status: items.Status) -> Phrase:
    return phrase("arena-affliction", status=status)


def carried_item(item_id: str, item: items.Item, count: int) -> Item:
    action = items.use_of(item_id) if item.aim else UNSET
    return Item(item_name(item_id, item), item.picture, item_detail(item), count=count, action=action)


@lru_cache(maxsize=512)
def item_detail(item: items.Item) -> Text:
    """How it is aimed, and what it does."""
    aim = "lob" if item.lob and item.aim == "cell" else item.aim or "worn"
    how = [
        phrase("arena-aim", aim=aim, range=item.range),
        phrase_if(item.to_hit, "arena-aim-to-hit", roll=item.to_hit or 0),
        phrase_if(item.radius, "arena-aim-radius", radius=item.radius),
    ]
    return phrase("arena-item-detail", how=Series([*filter(None, how)]), what=effects_in_words(item.does))


def effects_in_words(does: items.Effects) -> Text:
    words = [
        does.damage and phrase("arena-damage", damage=str(does.damage)),
        does.heal and phrase("arena-effect-heal", amount=str(does.heal)),
        does.ap and phrase("arena-effect-ap", ap=f"{does.ap:+}".replace("-", "−")),
        does.armour and phrase("arena-effect-armour", armour=does.armour),
        *(phrase("arena-effect-status", status=status_name(name), turns=n) for name, n in does.statuses),
        *(phrase("arena-effect-cure", status=status) for status in does.cures),
        does.smoke and phrase("arena-effect-smoke", rounds=does.smoke),
        does.detect and phrase("arena-effect-detect", steps=does.detect),
        does.trap and phrase("arena-effect-trap", effects=effects_in_words(does.trap)),
    ]
    return Series([word for word in words if isinstance(word, Text)])


@lru_cache(maxsize=1024)
def called(key: str, name: str | None) -> Text:
    return Named(name=name).called(key)
