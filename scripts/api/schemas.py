"""JSON Schemas of the models as they travel: msgspec's for the answers, and pydantic's for the rest."""

import ast
import inspect
import json
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import Any

import msgspec
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from engine.board.grid import Cell
from engine.protocol import prompt, scene, view
from engine.protocol.text import Text
from engine.tournaments import formats
from scripts.api import answers
from scripts.api.routes import CLIENT_FRAMES, ROUTES

Schema = dict[str, Any]

REFERENCE = "#/components/schemas/{name}"
NAMES = {
    view.LobbyView: "Lobby",
    formats.Result: "MatchResult",
    formats.Standing: "TournamentStanding",
}
"""The others go by their classes' names."""
OPTIONAL = {
    # The Mini App shows a replay's viewpoints, and other bare values with labels, as choices too.
    prompt.Choice: {"hint", "odds", "damage", "confirm"},
    scene.Preview: {"then"},
    answers.Frame: {"changes"},
    answers.Failure: {"consent"},
    answers.ErrorFrame: {"consent"},
    answers.SceneChanges: set(answers.SceneChanges.__struct_fields__),
}


def reference(model: type) -> Schema:
    return {"$ref": REFERENCE.format(name=_name(model))}


def answer_schemas() -> dict[str, Schema]:
    roots = [*_answers(msgspec.Struct), *answers.SERVER_FRAMES, answers.Failure]
    models = list(
        dict.fromkeys(model for root in msgspec.inspect.multi_type_info(roots) for model in _within(root))
    )
    references, schemas = msgspec.json.schema_components(
        models, schema_hook=_as_string, ref_template="{name}"
    )
    by_key = {own["$ref"]: model for own, model in zip(references, models, strict=True)}

    def with_our_reference(node: Schema) -> Schema:
        return node | reference(by_key[node["$ref"]]) if "$ref" in node else node

    schemas = json.loads(json.dumps(schemas), object_hook=with_our_reference)
    named = {_name(model): _as_sent(model, schemas[key]) for key, model in by_key.items()}
    assert len(named) == len(by_key), "Two models have the same name. Give one another in NAMES."
    return dict(sorted((named | {"Cell": msgspec.json.schema(Cell)}).items()))


def pydantic_schemas() -> dict[str, Schema]:
    taken = [*(route.body for route in ROUTES if route.body), *CLIENT_FRAMES]
    models = [*taken, *_answers(BaseModel)]
    _, whole = models_json_schema(
        [(model, "validation") for model in models], ref_template=REFERENCE.format(name="{model}")
    )
    for model in models:
        _describe_fields(model, whole["$defs"][model.__name__])
    return whole["$defs"]


def _name(model: type) -> str:
    return NAMES.get(model, model.__name__)


def _answers(kind: type) -> list[type]:
    models = (route.answer for route in ROUTES if isinstance(route.answer, type))
    return [model for model in models if issubclass(model, kind)]


def _within(node: object) -> list[type]:
    """The structs and named tuples that a type is made of, with itself."""
    if isinstance(node, tuple):
        return [model for part in node for model in _within(part)]
    if not isinstance(node, msgspec.inspect.Type | msgspec.inspect.Field):
        return []
    is_model = isinstance(node, msgspec.inspect.StructType | msgspec.inspect.NamedTupleType)
    return ([node.cls] if is_model else []) + _within(msgspec.structs.astuple(node))


def _as_string(kind: type) -> Schema:
    """A text is put into its reader's words before it is sent."""
    if issubclass(kind, Text):
        return {"type": "string"}
    raise NotImplementedError(kind)


def _as_sent(model: type, schema: Schema) -> Schema:
    """msgspec describes what may be read, in which a field with a default is optional. All set are sent."""
    schema["title"] = _name(model)
    if "properties" in schema:
        for field in schema["properties"].values():
            field.pop("default", None)
        unset = (field.name for field in msgspec.structs.fields(model) if field.default is msgspec.UNSET)
        optional = {*OPTIONAL.get(model, ()), *unset}
        schema["required"] = [name for name in schema["properties"] if name not in optional]
        schema.pop("additionalProperties", None)
        _describe_fields(model, schema)
    return schema


def _describe_fields(model: type, schema: Schema) -> None:
    for owner in reversed(model.__mro__):
        for name, description in _field_docstrings(owner.__module__).get(owner.__name__, {}).items():
            if name in schema["properties"]:
                schema["properties"][name]["description"] = description


@cache
def _field_docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Python does not keep them, so they are read from the source."""
    if module.partition(".")[0] not in ("engine", "scripts", "webapp"):
        return {}
    found: dict[str, dict[str, str]] = {}
    for node in ast.parse(inspect.getsource(import_module(module))).body:
        for pair in pairwise(node.body if isinstance(node, ast.ClassDef) else []):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found.setdefault(node.name, {})[name] = inspect.cleandoc(text)
    return found
