"""Looks up which keys and which figures a ruleset's content allows at some place in a file."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]


def keys_at(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    return list(_schema_at(model, path).get("properties", ()))


def range_at(model: type[BaseModel], path: Sequence[str | int]) -> tuple[float, float] | None:
    """None unless it is bounded at both ends."""
    schema = _schema_at(model, path)
    return (schema["minimum"], schema["maximum"]) if schema.keys() >= {"minimum", "maximum"} else None


def _schema_at(model: type[BaseModel], path: Sequence[str | int]) -> Schema:
    whole = schema = schema_of(model)
    for step in path:
        inner = (
            schema.get("properties", {}).get(step)
            or schema.get("additionalProperties")
            or schema.get("items")
        )
        schema = resolved(whole, inner or {})
    return schema


def resolved(whole: Schema, schema: Schema) -> Schema:
    """What a reference stands for. Of several kinds of value, the first."""
    if "anyOf" in schema:
        return schema | resolved(whole, schema["anyOf"][0])
    if "$ref" in schema:
        return resolved(whole, whole["$defs"][schema["$ref"].rpartition("/")[2]])
    return schema


@cache
def schema_of(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()
