"""Makes the editor's forms from the models that check content, so that the two cannot differ."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from pydantic import BaseModel

from engine.editor.draft import Kind
from engine.encounters.model import LAST_ARRIVAL, ON_CALL, Enemy
from engine.protocol.prompt import Choice
from engine.protocol.text import Text, phrase
from engine.rules.contract import AnyRuleset
from engine.uploads.schemas import Schema, resolved, schema_of

SECTIONS: dict[Kind, tuple[str, ...]] = {
    "map": (),
    "kits": ("kits", "frames", "weapons", "items"),
    "encounter": ("monsters", "extras", "squads", "frames", "weapons", "items"),
}
"""Those that a draft may add to, where its ruleset has them."""

_NAMES_ONE_OF = {
    **dict.fromkeys(("main", "second", "weapon", "against"), "weapons"),
    **{key: key for key in ("items", "frames", "loot", "place")},
    "kit": "cast",
}
_SET_ON_THE_MAP = ("cell", "facing", "route")
_DEEPEST = 2
"""An effect may hold a trap, whose effects hold none."""


class FormField(Struct, frozen=True, kw_only=True):
    key: str
    label: Text
    kind: Literal["text", "number", "switch", "choice", "picture", "list", "counts", "group"]
    required: bool = False
    default: Any = None
    least: float | None = None
    most: float | None = None
    """The greatest number, or the greatest length."""
    whole: bool = True
    choices: list[Choice] = []
    among: str | None = None
    """The list in a review's `names` that has its choices."""
    numeric: bool = False
    """A value made of digits is sent as a number."""
    parts: list[dict[str, Any]] = []
    """Fields like this one: those of a group, or the one that a list or a set of counts repeats."""


class Form(Struct, frozen=True):
    section: str
    label: Text
    fields: list[FormField]


def forms_for(kind: Kind, rules: AnyRuleset) -> list[Form]:
    model = type(rules.content)
    return [_form(model, section) for section in SECTIONS[kind] if section in model.model_fields]


def enemy_fields(rules: AnyRuleset) -> list[FormField]:
    """But for those that are set on the map."""
    whole = schema_of(Enemy)
    rounds = (
        Choice(value=str(number), label=phrase("editor-arrives-round", round=number))
        for number in range(1, LAST_ARRIVAL + 1)
    )
    on_call = Choice(value=ON_CALL, label=phrase("editor-arrives-call"))
    first, *later = rounds
    changes: dict[str, dict[str, Any]] = {
        "arrives": {"kind": "choice", "choices": [first, on_call, *later], "numeric": True},
        "name": {"label": field_label("callsign")},
        "place": {"kind": "choice", "among": "place", "numeric": True},
    }
    left_out = (*_SET_ON_THE_MAP, *(["place"] if rules.marks else []))
    return [
        replace(field, **changes.get(field.key, {})) for field in _fields(whole, whole, 0, left_out=left_out)
    ]


def field_label(key: str) -> Text:
    return phrase(f"editor-field-{key}")


def field_for(whole: Schema, key: str, given: Schema, among: str | None = None) -> FormField:
    """`among` is the section whose entries a list names."""
    return replace(_field(whole, among or key, given, 0), key=key)


def _form(model: type[BaseModel], section: str) -> Form:
    whole = schema_of(model)
    entry = resolved(whole, whole["properties"][section]["additionalProperties"])
    return Form(section, phrase(f"editor-section-{section}"), _fields(whole, entry, 0))


def _fields(whole: Schema, model: Schema, depth: int, left_out: tuple[str, ...] = ()) -> list[FormField]:
    return [
        replace(_field(whole, key, schema, depth), required=key in model.get("required", ()))
        for key, schema in model["properties"].items()
        if key not in left_out and (depth < _DEEPEST or resolved(whole, schema).get("type") != "array")
    ]


def _field(whole: Schema, key: str, given: Schema, depth: int) -> FormField:
    schema = resolved(whole, given)
    field = FormField(key=key, label=field_label(key), kind="text", default=given.get("default"))
    is_dice = {option.get("type") for option in given.get("anyOf", ())} >= {"integer", "string"}
    match schema:
        case {"enum": values} if key == "icon":
            return replace(field, kind="picture", choices=[*map(_picture, enumerate(values, 1))])
        case {"enum": values}:
            choices = [Choice(value=value, label=phrase(f"editor-value-{value}")) for value in values]
            return replace(field, kind="choice", choices=choices)
        case {"type": "boolean"}:
            return replace(field, kind="switch")
        case {"type": "integer" | "number"} if not is_dice:
            least, most = schema.get("minimum"), schema.get("maximum")
            return replace(field, kind="number", least=least, most=most, whole=schema["type"] == "integer")
        case {"type": "array", "items": item}:
            part = _field(whole, key, item, depth)
            return replace(field, kind="list", most=schema.get("maxItems"), parts=[_plain(part)])
        case {"properties": _}:
            return replace(field, kind="group", parts=[*map(_plain, _fields(whole, schema, depth + 1))])
        case {"additionalProperties": count}:
            part, most = _field(whole, key, count, depth), schema.get("maxProperties")
            return replace(field, kind="counts", among=_NAMES_ONE_OF[key], most=most, parts=[_plain(part)])
        case _ if key in _NAMES_ONE_OF:
            return replace(field, kind="choice", among=_NAMES_ONE_OF[key])
    return replace(field, most=schema.get("maxLength"), numeric=is_dice)


def _picture(numbered: tuple[int, str]) -> Choice:
    return Choice(value=numbered[1], label=phrase("editor-picture", number=numbered[0]))


def _plain(field: FormField) -> dict[str, Any]:
    """The API's description cannot hold a model within itself."""
    return {name: getattr(field, name) for name in field.__struct_fields__}
