"""Turns structs into JSON and back, with the texts and the content models that they hold."""

import weakref
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import ne
from typing import Any, TypeVar

import msgspec
from pydantic import BaseModel

from engine.protocol.text import Text, text_from_plain

T = TypeVar("T")

_NESTED = (list, msgspec.Struct)
_shared_json: dict[int, msgspec.Raw] = {}
"""By the identity of each shared model that is still in use."""


def _encode_other(value: object) -> Any:
    if isinstance(value, Text):
        return value.plain
    if isinstance(value, BaseModel):
        return _shared_json.get(id(value)) or value.model_dump(mode="json")
    if isinstance(value, Sequence):
        return [*value]
    raise NotImplementedError(type(value))


def _decode_other(kind: type, plain: object) -> Any:
    if issubclass(kind, Text):
        return text_from_plain(plain)
    if issubclass(kind, BaseModel):
        return _shared_model(kind, msgspec.json.encode(plain))
    raise NotImplementedError(kind)


@lru_cache(maxsize=1024)
def _shared_model(kind: type[BaseModel], data: bytes) -> BaseModel:
    """Content never changes, so all states may share it, and then compare it by identity."""
    model = kind.model_validate_json(data)
    _shared_json[id(model)] = msgspec.Raw(to_json(model))
    weakref.finalize(model, _shared_json.pop, id(model))
    return model


to_json: Callable[[object], bytes] = msgspec.json.Encoder(enc_hook=_encode_other).encode


@cache
def _decoder(kind: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(kind, dec_hook=_decode_other)


def from_json(data: bytes | str | msgspec.Raw, kind: type[T]) -> T:
    """Raises msgspec.DecodeError."""
    value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    return value


def to_plain(value: object) -> Any:
    """The value as dictionaries, lists, strings and numbers."""
    return msgspec.json.decode(to_json(value))


def from_plain(plain: object, kind: type[T]) -> T:
    """Raises msgspec.ValidationError."""
    return msgspec.convert(plain, kind, str_keys=True, dec_hook=_decode_other)


def deep_copy(value: T) -> T:
    return from_json(to_json(value), type(value))


def compact_json(value: object) -> bytes:
    """Leaves out each field of a struct that has its default value."""
    return to_json(_pruned(value))


def without_defaults(value: object) -> Any:
    return msgspec.json.decode(compact_json(value))


def _pruned(value: Any) -> object:
    if isinstance(value, list):
        return [*map(_pruned, value)] if value and isinstance(value[0], msgspec.Struct) else value
    if not isinstance(value, msgspec.Struct):
        return value
    names, fields = value.__struct_fields__, msgspec.structs.astuple(value)
    differing = compress(zip(names, fields, strict=True), map(ne, fields, _defaults(type(value))))
    return {name: _pruned(field) if isinstance(field, _NESTED) else field for name, field in differing}


@cache
def _defaults(kind: type[msgspec.Struct]) -> list[object]:
    return [
        field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        for field in msgspec.structs.fields(kind)
    ]
