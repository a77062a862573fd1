"""Caches a function of structs, which may be changed in place and so cannot be hashed."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import msgspec

from engine.protocol.text import Text

P = ParamSpec("P")
T = TypeVar("T")


def _fields_of(value: object) -> object:
    return value.plain if isinstance(value, Text) else vars(value)


_encode = msgspec.msgpack.Encoder(enc_hook=_fields_of).encode


def cached_by_value(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps up to `size` results by all that the arguments hold, and is emptied when it is full.

    A result is shared, so it must hold no part of the arguments that may change later.
    """

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        results: dict[bytes, T] = {}

        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            key = _encode((args, kwargs))
            result = results.get(key)
            if result is None:
                if len(results) >= size:
                    results.clear()
                result = results[key] = make(*args, **kwargs)
            return result

        return cached

    return decorate
