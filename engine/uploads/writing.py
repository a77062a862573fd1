"""Writes content out as files that can be read back."""

from collections.abc import Callable
from typing import Any, NamedTuple

import tomli_w

from engine.protocol.text import Text
from engine.rules.content import GROUNDS, KITS, NUMBERS, Sections
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset


class File(NamedTuple):
    name: str
    text: str


def kits_file(rules: AnyRuleset, name: str, advice: str) -> File:
    """The usual kits with all that they draw on. `advice` goes at the top, as a comment."""
    return _kits_file(rules, f"{rules.id}-kits.toml", name, advice, {})


def kit_set_file(rules: AnyRuleset, kit_set: str, name: str, advice: str, say: Callable[[Text], str]) -> File:
    """Its kits are given their names, since they are not among the usual ones, which have theirs anyway."""
    whole = extended(rules, rules.kit_sets[kit_set])
    cards = {card.id: card for card in whole.catalogue.kits}
    kits = {
        kit_id: {"name": say(cards[kit_id].name), "blurb": say(cards[kit_id].blurb)} | kit
        for kit_id, kit in rules.kit_sets[kit_set][KITS].items()
    }
    return _kits_file(whole, f"{rules.id}-{kit_set}.toml", name, advice, {KITS: kits})


def _kits_file(rules: AnyRuleset, file_name: str, name: str, advice: str, instead: Sections) -> File:
    content = rules.content_for(rules.catalogue.maps[0].id) | instead
    sections = {key: section for key, section in content.items() if key not in (NUMBERS, *GROUNDS)}
    comment = "".join(f"# {line}\n" for line in advice.splitlines())
    return File(file_name, f"{comment}\n{as_toml(rules.id, name, sections)}")


def map_file(rules: AnyRuleset, map_id: str, name: str) -> File:
    content = _plain(rules)
    section = next(section for section in GROUNDS if map_id in content.get(section, {}))
    entry = content[section][map_id]
    if rules.marks:
        return File(f"{rules.id}-{map_id}.txt", "\n".join([name, "", *entry["rows"], ""]))
    return File(
        f"{rules.id}-{map_id}.toml", as_toml(rules.id, name, {section: {map_id: {"name": name} | entry}})
    )


def as_toml(ruleset: str, name: str, sections: Sections) -> str:
    return tomli_w.dumps({"rules": ruleset, "name": name, **without_blanks(sections)})


def _plain(rules: AnyRuleset) -> Sections:
    plain: Sections = without_blanks(rules.content.model_dump(mode="json"))
    return plain


def without_blanks(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: without_blanks(value) for key, value in data.items() if value not in (None, "")}
    return [without_blanks(value) for value in data] if isinstance(data, list) else data
