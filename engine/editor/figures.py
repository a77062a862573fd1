"""Makes the form of what holds for a whole set of kits: the ruleset's numbers, and its switches."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from pydantic import BaseModel

from engine.editor.forms import FormField, field_for
from engine.protocol.text import Text, phrase
from engine.rules.content import NUMBERS
from engine.rules.contract import AnyRuleset
from engine.uploads.schemas import Schema, resolved, schema_of

_BESIDE_NUMBERS = {"noise": None, "loot": "items"}
"""With the section whose entries each names."""
_BY_ACTION = ("costs", "to_hit", "prices", "attacks", "remedies", "dodges")


class Figures(Struct, frozen=True):
    path: list[str]
    """Where its fields' keys are in the content."""
    label: Text
    fields: list[FormField]


def figures_for(rules: AnyRuleset) -> list[Figures]:
    """A field's default is what it is when it is left empty."""
    model: type[BaseModel] = type(rules.content)
    whole, shipped = schema_of(model), rules.content.model_dump(mode="json")
    switches = [
        replace(
            field_for(whole, key, whole["properties"][key], among=among),
            label=_label(rules.id, [key]),
            default=None if among else shipped[key],
        )
        for key, among in _BESIDE_NUMBERS.items()
        if key in shipped
    ]
    numbers = _tables(rules.id, whole, whole["properties"][NUMBERS], shipped[NUMBERS], [NUMBERS])
    return [*([Figures([], phrase("editor-figure-switches"), switches)] if switches else []), *numbers]


def _label(ruleset: str, path: list[str]) -> Text:
    if len(path) > 1 and path[-2] in _BY_ACTION:
        return phrase(f"{ruleset}-action-{path[-1]}")
    return phrase(f"editor-figure-{path[-1]}")


def _tables(
    ruleset: str, whole: Schema, given: Schema, shipped: dict[str, Any], path: list[str]
) -> Iterator[Figures]:
    table = resolved(whole, given)
    schemas = {key: table.get("properties", {}).get(key) or table["additionalProperties"] for key in shipped}
    fields = [
        replace(field_for(whole, key, schemas[key]), label=_label(ruleset, [*path, key]), default=value)
        for key, value in shipped.items()
        if not isinstance(value, dict)
    ]
    if fields:
        yield Figures(path, _label(ruleset, path), fields)
    for key, value in shipped.items():
        if isinstance(value, dict):
            yield from _tables(ruleset, whole, schemas[key], value, [*path, key])
