"""The difference between two views, in the form that docs/api.md describes."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from engine.protocol.events import Cue, Line


def change_between(old: Any, new: Any) -> Any:
    """For two values that differ."""
    if isinstance(new, Struct) and type(old) is type(new):
        fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
        return {name: change_between(was, now) for name, was, now in fields if was is not now and was != now}
    if isinstance(new, dict) and isinstance(old, dict) and list(old) == list(new):
        return {key: change_between(old[key], new[key]) for key in new if old[key] != new[key]}
    if isinstance(new, list) and isinstance(old, list) and old and new:
        return _list_change(old, new)
    return [new]


def _list_change(old: list[Any], new: list[Any]) -> Any:
    if isinstance(new[0], Line | Cue):
        dropped = new[0].n - old[0].n
        kept = len(old) - dropped
        if dropped >= 0 and kept > 0 and old[dropped:] == new[:kept]:
            return [dropped, new[kept:]]
    elif len(old) == len(new) and isinstance(new[0], Struct | str):
        pairs = enumerate(zip(old, new, strict=True))
        changed = {
            index: change_between(was, now) for index, (was, now) in pairs if was is not now and was != now
        }
        if isinstance(new[0], Struct) or 3 * len(changed) < 2 * len(new):
            return changed
    return [new]
