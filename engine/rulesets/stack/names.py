"""The names and descriptions of kits, weapons, places and declarations."""

from engine.protocol.scene import Item
from engine.protocol.text import Phrase, Text, phrase, verbatim
from engine.rulesets.stack.content import Kit, Weapon
from engine.rulesets.stack.position import Declaration, Position, Terms


def kit_name(kit_id: str, kit: Kit) -> Text:
    return kit.called(f"stack-kit-{kit_id}")


def weapon_name(weapon_id: str, weapon: Weapon) -> Text:
    return weapon.called(f"stack-weapon-{weapon_id}")


def multiplier(weapon: Weapon) -> Phrase:
    whole, tenths = divmod(weapon.tenths, 10)
    return phrase("stack-multiplier", whole=whole, tenths=tenths)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def gear(kit: Kit, weapon: Weapon, in_hand: bool = False) -> list[Item]:
    detail = phrase("stack-weapon-detail", multiplier=multiplier(weapon))
    items = [Item(name=weapon_name(kit.weapon, weapon), icon=weapon.icon, detail=detail, in_hand=in_hand)]
    if kit.shield:
        items.append(Item(name=phrase("stack-shield"), icon="shield"))
    if kit.armour:
        worn = phrase("stack-worn-detail", armour=kit.armour)
        items.append(Item(name=phrase("stack-worn"), icon="armour", detail=worn))
    return items


def place_name(terms: Terms, place: int) -> Text:
    name = terms.stage.places[place - 1].name
    if name is not None:
        return verbatim(name)
    if terms.stage.name is not None:
        return phrase("stack-unnamed-place", number=place)
    return phrase(f"stack-place-{terms.stage_id}-{place}")


def terrain_name(terms: Terms, place: int) -> Phrase:
    terrain = phrase(f"stack-terrain-{terms.stage.places[place - 1].terrain}")
    return phrase("stack-with-exit", terrain=terrain) if place == terms.stage.exit else terrain


def place_title(terms: Terms, place: int) -> Phrase:
    return phrase("stack-located", place=place_name(terms, place), terrain=terrain_name(terms, place))


def particulars(position: Position, declaration: Declaration) -> dict[str, int | str | Text]:
    """What a message about a declaration may mention."""
    target = declaration.target
    place = declaration.place
    return {
        "stance": declaration.stance,
        "target": "" if target is None else position.fighters[target].name,
        "place": "" if place is None else place_name(position.terms, place),
    }
