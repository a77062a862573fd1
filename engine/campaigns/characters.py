"""What a character has, how that may change, and the words for a change."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.campaigns.state import Character
from engine.protocol.refusal import Refusal, TooMany
from engine.protocol.scene import Gauge
from engine.protocol.text import Series, Text, phrase, verbatim
from engine.rules.contract import AnyRuleset
from engine.rules.sheets import MOST_LEVEL, nonzero

EXPERIENCE_A_LEVEL = 100
MOST_EXPERIENCE = 99_999
MOST_KINDS = 24
"""Of things on one sheet."""
MOST_OF_A_WEAPON = 4
MOST_OF_A_KEEPSAKE = 99_999


class Thing(NamedTuple):
    kind: Literal["weapon", "item", "keepsake"]
    id: str
    """A keepsake's is its name."""


def catalogue_of_things(rules: AnyRuleset) -> dict[Thing, Text]:
    weapons = {Thing("weapon", weapon): name for weapon, name in rules.sheets.weapons.items()}
    return weapons | {Thing("item", item): supply.name for item, supply in rules.sheets.supplies.items()}


def name_of(thing: Thing, rules: AnyRuleset) -> Text:
    return catalogue_of_things(rules).get(thing) or verbatim(thing.id)


def belongings(who: Character) -> dict[Thing, int]:
    return {
        **{Thing("weapon", weapon): count for weapon, count in Counter(who.sheet.weapons).items()},
        **{Thing("item", item): count for item, count in who.sheet.items.items()},
        **{Thing("keepsake", name): count for name, count in who.keepsakes.items()},
    }


def gauges_of(who: Character, rules: AnyRuleset) -> dict[str, Gauge]:
    return rules.sheets.gauges(who.kit, who.sheet) if who.kit else {}


def kit_name(kit: str, rules: AnyRuleset) -> Text:
    return next((card.name for card in rules.catalogue.kits if card.id == kit), verbatim(kit))


def outfit(who: Character, kit: str, rules: AnyRuleset) -> None:
    """Gives them the kit's start, with the levels that their experience has earned."""
    issued = rules.sheets.issued(kit)
    level = min(issued.level + who.experience // EXPERIENCE_A_LEVEL, MOST_LEVEL)
    who.kit, who.sheet = kit, replace(issued, level=level, portrait=who.sheet.portrait)


def gain(who: Character, experience: int) -> None:
    """A level comes with each full hundred, and goes with it."""
    total = min(max(who.experience + experience, 0), MOST_EXPERIENCE)
    levels = total // EXPERIENCE_A_LEVEL - who.experience // EXPERIENCE_A_LEVEL
    who.experience = total
    who.sheet = replace(who.sheet, level=min(max(who.sheet.level + levels, 1), MOST_LEVEL))


def carry(who: Character, thing: Thing, change: int, rules: AnyRuleset) -> None:
    """Gives them so many more of it, or fewer."""
    check_has_kit(who)
    owned, name, sheet = belongings(who), name_of(thing, rules), who.sheet
    count = owned.get(thing, 0) + change
    if count < 0:
        raise Refusal("campaign-refusal-has-fewer", name=who.called, thing=name, count=count - change)
    if change > 0 and count > (most := _most_of(thing, rules)):
        raise TooMany("campaign-refusal-carries-most", name=who.called, thing=name, most=most)
    if thing not in owned and len(owned) >= MOST_KINDS:
        raise TooMany("campaign-refusal-many-things", name=who.called, most=MOST_KINDS)
    if thing.kind == "keepsake":
        who.keepsakes = nonzero(who.keepsakes | {thing.id: count})
    elif thing.kind == "item":
        who.sheet = replace(sheet, items=nonzero(sheet.items | {thing.id: count}))
    else:
        last_first = [*reversed(sheet.weapons)]
        for _ in range(-change):
            last_first.remove(thing.id)
        who.sheet = replace(sheet, weapons=[*reversed(last_first), *[thing.id] * change])
        if change < 0 and len(who.sheet.weapons) < rules.sheets.fewest_weapons:
            raise Refusal("campaign-refusal-last-weapon", name=who.called, count=rules.sheets.fewest_weapons)
    who.has_started = True


def check_has_kit(who: Character) -> None:
    if who.kit is None:
        raise Refusal("campaign-refusal-no-kit", name=who.called)


def difference(old: Character, new: Character, rules: AnyRuleset) -> Text | None:
    """Everybody may read it, so of names and notes it says only that they changed."""
    parts = [*_differences(old, new, rules)]
    return phrase("campaign-changes", name=new.called, changes=Series(parts)) if parts else None


def _differences(old: Character, new: Character, rules: AnyRuleset) -> Iterator[Text]:
    if old.sheet.fallen != new.sheet.fallen:
        yield phrase("campaign-change-fell" if new.sheet.fallen else "campaign-change-rose")
    if new.kit and old.kit != new.kit:
        yield phrase("campaign-change-kit", kit=kit_name(new.kit, rules))
    before, after = _figures(old, rules), _figures(new, rules)
    for what in after | before:
        if before.get(what, 0) != after.get(what, 0):
            yield phrase("campaign-change", what=what, old=before.get(what, 0), new=after.get(what, 0))
    for field in ("name", "notes"):
        if getattr(old, field) != getattr(new, field):
            yield phrase(f"campaign-change-of-{field}")
    if old.sheet.portrait != new.sheet.portrait:
        yield phrase("campaign-change-of-portrait")


def _figures(who: Character, rules: AnyRuleset) -> dict[Text, int]:
    return {
        **{gauge.label: gauge.value for gauge in gauges_of(who, rules).values()},
        **{name_of(thing, rules): count for thing, count in belongings(who).items()},
        phrase("campaign-experience"): who.experience,
        phrase("campaign-level"): who.sheet.level,
    }


def _most_of(thing: Thing, rules: AnyRuleset) -> int:
    if thing.kind == "weapon":
        return MOST_OF_A_WEAPON
    supply = rules.sheets.supplies.get(thing.id) if thing.kind == "item" else None
    return supply.most if supply else MOST_OF_A_KEEPSAKE
