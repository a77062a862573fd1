"""The difference between two views or scenes, in the form that docs/api.md describes."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from engine.protocol.events import Cue, Line


def change_between(old: Any, new: Any) -> Any:
    """For two values that differ."""
    if type(old) is not type(new):
        return [new]
    if isinstance(new, Struct):
        names, was, now = new.__struct_fields__, astuple(old), astuple(new)
        return {
            names[at]: change_between(was[at], now[at]) for at in _replaced(was, now) if was[at] != now[at]
        }
    if isinstance(new, list) and old and new:
        return _list_change(old, new)
    if isinstance(new, dict) and list(old) == list(new):
        return {key: change_between(old[key], new[key]) for key in new if old[key] != new[key]}
    return [new]


def patched(old: Any, change: Any) -> Any:
    """For a value and a change that have been through JSON. `old` is left as it was."""
    if isinstance(change, list):
        return change[0] if len(change) == 1 else old[change[0] :] + change[1]
    if isinstance(old, dict):
        return old | {key: patched(old[key], inner) for key, inner in change.items()}
    return [patched(item, change[str(at)]) if str(at) in change else item for at, item in enumerate(old)]


def _list_change(old: list[Any], new: list[Any]) -> Any:
    first = new[0]
    if isinstance(first, str) and len(old) == len(new):
        rows = {at: [new[at]] for at in _replaced(old, new) if old[at] != new[at]}
        return rows if 3 * len(rows) < 2 * len(new) else [new]
    if isinstance(first, (Line, Cue)):
        dropped = first.n - old[0].n
        kept = len(old) - dropped
        if dropped >= 0 and kept > 0 and old[dropped:] == new[:kept]:
            return [dropped, new[kept:]]
    elif isinstance(first, Struct) and len(old) == len(new):
        return {at: change_between(old[at], new[at]) for at in _replaced(old, new) if old[at] != new[at]}
    return [new]


def _replaced(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """The places that hold another object. One view shares most of its parts with the last."""
    return compress(count(), map(is_not, old, new))
