"""Writes content out as files that can be read back."""

from typing import Any, NamedTuple

import tomli_w

from engine.rules.content import GROUNDS, NUMBERS, Sections
from engine.rules.contract import AnyRuleset


class File(NamedTuple):
    name: str
    text: str


def kits_file(rules: AnyRuleset, name: str, advice: str) -> File:
    """The shipped kits with all that they draw on. `advice` goes at the top, as a comment."""
    sections = {key: section for key, section in _plain(rules).items() if key not in (NUMBERS, *GROUNDS)}
    comment = "".join(f"# {line}\n" for line in advice.splitlines())
    return File(f"{rules.id}-kits.toml", f"{comment}\n{as_toml(rules.id, name, sections)}")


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
    return tomli_w.dumps({"rules": ruleset, "name": name, **_without_blanks(sections)})


def _plain(rules: AnyRuleset) -> Sections:
    plain: Sections = _without_blanks(rules.content.model_dump(mode="json"))
    return plain


def _without_blanks(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_blanks(value) for key, value in data.items() if value not in (None, "")}
    return [_without_blanks(value) for value in data] if isinstance(data, list) else data
