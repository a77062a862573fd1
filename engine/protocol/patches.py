"""The difference between two views or scenes, in the form that docs/api.md describes."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from engine.protocol.events import Cue, Line


def change_between(old: Any, new: Any) -> Any:
    """For two values that differ."""
    kind = type(new)
    if type(old) is not kind:
        return [new]
    if kind is list:
        return _list_change(old, new) if old and new else [new]
    if kind is dict:
        return _changes(new, old.values(), new.values()) if [*old] == [*new] else [new]
    if isinstance(new, Struct):
        return _changes(new.__struct_fields__, astuple(old), astuple(new)) or [new]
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
    if type(first) in (Line, Cue):
        dropped = first.n - old[0].n
        kept = len(old) - dropped
        if dropped >= 0 and kept > 0 and old[dropped:] == new[:kept]:
            return [dropped, new[kept:]]
    elif len(old) == len(new):
        if type(first) is str:
            rows = {at: [row] for at, row in enumerate(new) if row != old[at]}
            return rows if 3 * len(rows) < 2 * len(new) else [new]
        if isinstance(first, Struct):
            return _changes(range(len(new)), old, new)
    return [new]


def _changes(keys: Iterable[Any], old: Iterable[Any], new: Iterable[Any]) -> dict[Any, Any]:
    """One view shares most of its parts with the last, so most are told by identity.

    Empty if a field comes or goes, which only the whole of the new value can say.
    """
    changes = {}
    for key, was, now in zip(keys, old, new):  # noqa: B905
        if was is not now and was != now:
            if was is UNSET or now is UNSET:
                return {}
            changes[key] = change_between(was, now)
    return changes
