"""The words and pictures for actions, kits and what a fighter carries."""

from functools import lru_cache

from engine.protocol.scene import Gauge, Item
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content import Content
from engine.rulesets.energy.fighter import Arm, Character

ICONS = {
    "move": "move",
    "ordinary_attack": "fist",
    "advanced_attack": "boot",
    "weapon_attack": "sword",
    "weak_magic": "magic",
    "medium_magic": "bolt",
    "strong_magic": "fire",
    "medicine": "potion",
    "herb": "herb",
    "healing_magic": "heal",
    "energy_magic": "energy",
    "end_turn": "end_turn",
    "dodge": "dodge",
    "magic_dodge": "magic",
    "take_hit": "shield",
}


def action_label(action: str) -> Phrase:
    """Short enough for a button."""
    return phrase(f"energy-action-{action}")


def action_name(action: str) -> Phrase:
    """In full, for the middle of a sentence."""
    return phrase(f"energy-deed-{action}")


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}–{most}"


def character_of(content: Content, kit_id: str) -> Character:
    kit, arm = content.cast[kit_id], None
    if kit.weapon is not None:
        weapon = content.weapons[kit.weapon]
        arm = Arm(name=weapon.called(f"energy-weapon-{kit.weapon}"), icon=weapon.icon)
    name, magic = kit.called(f"energy-kit-{kit_id}"), tuple(dict.fromkeys(kit.magic))
    return Character(name=name, icon=kit.icon, weapon=arm, armour=kit.armour, magic=magic)


@lru_cache(maxsize=256)
def items_of(kit: Character, medicines: int) -> list[Item]:
    items = [Item(name=kit.weapon.name, icon=kit.weapon.icon, in_hand=True)] if kit.weapon else []
    if kit.armour != "none":
        items.append(Item(name=phrase(f"energy-armour-{kit.armour}"), icon="shield"))
    items += [Item(name=phrase(f"energy-spell-{spell}"), icon=ICONS[spell]) for spell in kit.magic]
    if medicines:
        name = phrase("energy-medicines")
        doses = Gauge(value=medicines, max=medicines, label=name, style="pips")
        items.append(Item(name=name, icon=ICONS["medicine"], charges=doses))
    return items
