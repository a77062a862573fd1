"""The difference between two JSON values, so that a film holds each thing once.

A change is `[value]` to put that value in place, or an object of the changes to some keys or indexes.
"""

from typing import Any

_SMALL_MASK_ROWS = 16


def change_between(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: change_between(old[key], new[key]) for key in new if old[key] != new[key]}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        changed = [index for index in range(len(new)) if old[index] != new[index]]
        # A cell or a small mask packs better whole, as the same one tends to come again.
        if len(new) > _SMALL_MASK_ROWS or all(isinstance(new[index], dict) for index in changed):
            return {str(index): change_between(old[index], new[index]) for index in changed}
    return [new]


def patched(old: Any, change: Any) -> Any:
    """`old` is left as it was."""
    if isinstance(change, list):
        return change[0]
    if isinstance(old, dict):
        return old | {key: patched(old[key], inner) for key, inner in change.items()}
    return [patched(it, change[str(index)]) if str(index) in change else it for index, it in enumerate(old)]
